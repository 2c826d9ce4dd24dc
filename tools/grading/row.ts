import type { Lateness } from '../assignment/late';
import type { Marking } from '../assignment/marked';
import type { Track } from '../course';
import type { Tally } from '../runner';
import { plainText, truncate } from '../shared/text';
import type { Outcome } from './feedback';
import type { Score } from '../assignment/scoring';
import type { Student } from '../intake';

export interface KataTallies {
  readonly core: Tally;
  readonly stretch: Tally;
  /** In step order. */
  readonly steps: readonly Tally[];
  /** Those that have a share. */
  readonly tracks: Partial<Record<Track, Tally>>;
}

/** The little that stays in memory about each student. */
export interface Row extends Student {
  readonly outcome: Outcome;
  readonly score: Score;
  readonly lateness?: Lateness;
  readonly marking?: Marking;
  /** Concerns that an adjustment has dealt with. They are no longer among `concerns`. */
  readonly settled?: readonly string[];
  /** In the order of the graded katas. Empty unless the outcome is `graded`. */
  readonly katas: readonly KataTallies[];
  /** From the --out folder. */
  readonly feedbackFile: string;
}

/** Someone's text, as one line with no controls in it. */
export function oneLine(text: string, length = 500): string {
  return truncate(plainText(text).replace(/\s+/g, ' ').trim(), length);
}

/** What a setting may call this student. */
export function idsOf({ id, platform, origin, group }: Student): string[] {
  // Version 0.1.0 knew Gradescope's students by their folders, and settings may still do so.
  const folder = platform === 'gradescope' && origin ? [origin.id] : [];
  return [id, ...folder, ...(group ? [group.id, ...(group.aliases ?? [])] : [])];
}

export function nameAndId({ id, name }: Pick<Student, 'id' | 'name'>): string {
  return oneLine(name === id ? id : `${name} (${id})`, 120);
}
