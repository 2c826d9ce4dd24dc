import { hashOf } from '../../assignment/hash';
import type { Student } from '../../intake';
import { FEEDBACK } from './out-folder';

const WINDOWS_DEVICE = /^(con|prn|aux|nul|com.|lpt.)$/;

/** A file for each id. A name has only letters, digits and hyphens, and is unique in any case. */
export function feedbackNames(students: readonly Pick<Student, 'id' | 'name'>[]): string[] {
  const stems = students.map(({ id, name }) =>
    [...new Set([slugOf(name), slugOf(id)])].filter(Boolean).join('-'),
  );
  const uses = new Map<string, number>();
  for (const stem of stems) uses.set(stem.toUpperCase(), (uses.get(stem.toUpperCase()) ?? 0) + 1);
  return stems.map((stem, index) => {
    const isPlain = stem && uses.get(stem.toUpperCase()) === 1 && !WINDOWS_DEVICE.test(stem);
    const suffix = isPlain ? '' : `_${hashOf(students[index].id).slice(0, 12)}`;
    return `${FEEDBACK}/${stem}${suffix}.txt`;
  });
}

function slugOf(text: string): string {
  const words = text
    .normalize('NFC')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu);
  // Two of these fit in 255 bytes in any script.
  return [...(words ?? []).join('-')].slice(0, 28).join('');
}
