import { MAX_FILE_BYTES } from '../course/work-files';
import { decodeText } from '../shared/text';
import { Refusal } from './limits';
import type { Entry } from './platforms';

/**
 * Cuts Blackboard's `<assignment>_<username>` down to the username. An attempt's `.txt` states it.
 * Without one, the assignment is the start that all the names share.
 */
export function withUsernames(entries: readonly Entry[]): Entry[] {
  const ours = entries.filter(({ label }) => label.platform === 'blackboard');
  const stated = new Map(ours.flatMap(receiptOf));
  const [known] = stated;
  const assignment = known
    ? known[0].slice(0, -known[1].id.length)
    : sharedStart(ours.map(({ label }) => label.id));
  return entries.map(({ label, item }) => {
    if (label.platform !== 'blackboard') return { label, item };
    const id = label.id.startsWith(assignment) ? label.id.slice(assignment.length) : label.id;
    return { label: { ...label, id, name: id, ...stated.get(label.id) }, item };
  });
}

function receiptOf({ label, item }: Entry): [string, { id: string; name: string }][] {
  if (label.file !== '' || item.kind !== 'file' || item.size > MAX_FILE_BYTES) return [];
  try {
    const firstLine = decodeText(item.read()).slice(0, 500).split('\n')[0];
    const [, name, id] = /^[^:]+: *(.+) \((.+)\) *$/.exec(firstLine) ?? [];
    return id && label.id.endsWith(`_${id}`) ? [[label.id, { id, name }]] : [];
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
}

/** Up to and including an underscore. */
function sharedStart(names: readonly string[]): string {
  const [first = ''] = names;
  const starts = [...first.matchAll(/_(?=.)/g)].map(({ index }) => first.slice(0, index + 1));
  return starts.findLast((start) => names.every((name) => name.startsWith(start))) ?? '';
}
