// What the screen, grades.csv and the report are all made from.
import { lateWarnings } from '../../assignment/late';
import type { Kata } from '../../course';
import type { Copying } from '../copying';
import type { Filled } from '../gradebook';
import { plural } from '../../shared/text';
import { MARKS } from '../marking';
import { idsOf, type Row } from '../row';
import type { Protection } from '../running/isolation';
import type { Conditions } from '../running/measure';
import type { Settings } from '../../assignment/settings';
import type { Move } from './last-run';

export interface ClassSummary {
  /** The name of the class's folder or archive. */
  readonly source: string;
  readonly katas: readonly Kata[];
  readonly settings: Settings;
  readonly conditions: Conditions;
  readonly protection: Protection;
  readonly rows: readonly Row[];
  readonly copying: Copying;
  /** Left out on the first run. */
  readonly moves?: readonly Move[];
  /** What may be wrong for the class as a whole. */
  readonly warnings: readonly string[];
  readonly gradebook?: Omit<Filled, 'bytes'> & { readonly column: string };
}

/** Lowest first. Those who have no score are left out, and never count as 0. */
export function scoresOf(rows: readonly Row[]): number[] {
  return rows.flatMap(({ score }) => score.total ?? []).sort((a, b) => a - b);
}

/** For at least one score, lowest first. */
export function averagesOf(scores: readonly number[]): { median: number; mean: number } {
  const middle = (scores.length - 1) / 2;
  const median = (scores[Math.floor(middle)] + scores[Math.ceil(middle)]) / 2;
  const mean = scores.reduce((sum, score) => sum + score) / scores.length;
  return { median: Number(median.toFixed(1)), mean: Number(mean.toFixed(1)) };
}

/** Why an instructor should look at this student. Empty when there is no need. */
export function reasonsToLook({ outcome, score, notes, concerns }: Row): readonly string[] {
  // A score set by hand means that someone has read the notes.
  if (outcome === 'graded' || score.total !== null) return concerns;
  return notes.length + concerns.length > 0 ? [...notes, ...concerns] : ['No work was found.'];
}

export function classWarnings(
  rows: readonly Row[],
  katas: readonly Kata[],
  settings: Settings,
): string[] {
  const works = rows.filter(({ outcome }) => outcome === 'graded');
  const timings = works.map((row) => ({ ids: idsOf(row), timing: row.timing }));
  const unmarked = rows.filter(({ score }) => score.soFar !== undefined).length;
  const waiting = `Marks are awaited for ${plural(unmarked, 'student')}, with no score until then. Fill in ${MARKS}, and grade again.`;
  return [
    ...idleKataWarnings(rows, katas),
    ...lateWarnings(timings, settings.late),
    ...(unmarked > 0 ? [waiting] : []),
  ];
}

/** A kata that was never assigned would drag every score down. */
export function idleKataWarnings(rows: readonly Row[], katas: readonly Kata[]): string[] {
  const graded = rows.filter(({ outcome }) => outcome === 'graded');
  const idle = katas.filter((_, index) => {
    const busy = graded.filter((row) => row.katas[index].core.passed > 0);
    return busy.length < graded.length / 2;
  });
  if (idle.length === 0 || katas.length === 1) return [];
  const names = idle.map(({ id }) => id).join(', ');
  return [
    `Most students pass no spec of ${names}, and that counts in every score. ` +
      'To grade only what you assigned, name each kata with --kata.',
  ];
}
