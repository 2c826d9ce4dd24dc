// The parts of the assignment: each step that was assigned, and each track that counts.
import { countedTracks, TRACK_TITLES } from '../../assignment/shares';
import type { Settings } from '../../assignment/settings';
import { assignedTrack, isAssigned, isCore } from '../../assignment/steps';
import type { Kata, Step, Track } from '../../course';
import type { KataResult, SpecResult, Status, Tally } from '../../runner';
import type { Row } from '../row';

export interface Unit {
  /** `tiles-3` or `tiles-design`. */
  readonly key: string;
  readonly kata: Kata;
  readonly step?: Step;
  readonly track?: Track;
  /** Whether it is a step that a full score does not need. */
  readonly isStretch?: boolean;
  /** `3` or `D`. */
  readonly label: string;
  readonly title: string;
  /** `Step 3: Values and counts`, with the kata in front if there are several. */
  readonly name: string;
  tallyOf(row: Row): Tally | undefined;
  specsOf(results: readonly KataResult[]): readonly SpecResult[];
}

export function unitsOf(katas: readonly Kata[], settings: Settings): Unit[] {
  return katas.flatMap((kata, kataIndex) => {
    const lead = katas.length > 1 ? `${kata.title} › ` : '';
    const resultIn = (results: readonly KataResult[]): KataResult | undefined =>
      results.find(({ id }) => id === kata.id);
    const steps = kata.steps.map((step, index): Unit => ({
      ...{ key: `${kata.id}-${step.number}`, kata, step },
      ...{ label: String(step.number), title: step.title },
      isStretch: !isCore(settings, kata.id, step.number, step.tier),
      name: `${lead}Step ${step.number}: ${step.title}`,
      tallyOf: (row) => row.katas[kataIndex]?.steps[index],
      specsOf: (results) =>
        resultIn(results)?.specs.filter((spec) => spec.step === step.number) ?? [],
    }));
    const tracks = countedTracks(settings)
      .filter((track) => assignedTrack(settings, kata, track))
      .map((track): Unit => ({
        ...{ key: `${kata.id}-${track}`, kata, track },
        ...{ label: TRACK_TITLES[track][0], title: `${TRACK_TITLES[track]} track` },
        name: `${lead}${TRACK_TITLES[track]} track`,
        tallyOf: (row) => row.katas[kataIndex]?.tracks[track],
        specsOf: (results) => resultIn(results)?.tracks?.[track]?.specs ?? [],
      }));
    return [
      ...steps.filter((_, at) => isAssigned(settings, kata.id, kata.steps[at].number)),
      ...tracks,
    ];
  });
}

/** How many students pass every spec of it, of those who were graded. */
export function finishers(unit: Unit, rows: readonly Row[]): Tally {
  const tallies = rows.flatMap((row) => unit.tallyOf(row) ?? []);
  const done = tallies.filter(({ passed, total }) => total > 0 && passed === total);
  return { passed: done.length, total: tallies.length };
}

const STATUSES: Record<Status, string> = {
  passed: 'Passed',
  failed: 'Failed',
  timeout: 'Timed out',
  crashed: 'Crashed',
  todo: 'Not written',
};

/** On the tests track, each spec stands for a planted bug. */
export function statusText(status: Status, { track }: Unit): string {
  if (track !== 'tests' || (status !== 'failed' && status !== 'todo')) return STATUSES[status];
  return status === 'failed' ? 'Not caught' : 'Not tried';
}
