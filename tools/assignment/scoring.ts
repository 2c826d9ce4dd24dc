// From one student's results to a score. Nothing here reads a file or runs any code.
import { coreTally, type KataResult, passRate, type SpecResult, tally } from '../runner';
import type { Lateness } from './late';
import type { Marking } from './marked';
import type { Adjustment, Settings } from './settings';
import type { StyleProblem } from './style/problem';
import { countedTracks, shareOfTrack, specsOfTrack } from './shares';

/** A style check is worth nothing once it has found this many problems. */
export const PROBLEMS_FOR_NO_STYLE = 10;

/** Everything that was measured about one student's work. */
export interface Marks {
  readonly katas: readonly KataResult[];
  /** Needed when style has a share of the score. */
  readonly styleProblems?: readonly StyleProblem[];
}

/** Each part is in points out of 100. A part that the settings do not ask for is left out. */
export interface Score {
  /** From 0 to 100. `null` when there were no marks, and no score was set by hand. */
  readonly total: number | null;
  /** The total before it is rounded, for a gradebook that is not out of 100. */
  readonly exact?: number;
  /** While a marker's points are awaited, `total` is `null`, and this is what the rest has earned. */
  readonly soFar?: number;
  readonly marked?: number;
  /** The points that lateness took off. */
  readonly late?: number;
  readonly specs?: number;
  readonly style?: number;
  readonly tests?: number;
  readonly design?: number;
  readonly extraCredit?: number;
  readonly adjustments: readonly Adjustment[];
}

/** What counts besides the work. */
export interface Circumstances {
  /** Those that an adjustment may name: the student's own, and their group's. */
  readonly ids?: readonly string[];
  readonly lateness?: Lateness;
  readonly marking?: Marking;
}

/** With the default settings, the total is the core pass rate that `boardwork check` shows. */
export function scoreOf(
  marks: Marks | undefined,
  settings: Settings,
  { ids = [] }: Circumstances = {},
): Score {
  const adjustments = settings.adjustments.filter(({ student }) => ids.includes(student));
  const parts = marks && partsOf(marks, settings);
  const earned = parts && Math.min(100, sum(Object.values(parts)));
  const start = adjustments.findLast(({ score }) => score !== undefined)?.score ?? earned;
  if (start === undefined) return { total: null, adjustments };
  const total = start + sum(adjustments.map(({ points }) => points));
  return { total: round(Math.max(0, Math.min(100, total))), ...parts, adjustments };
}

function partsOf(marks: Marks, settings: Settings): Omit<Score, 'total' | 'adjustments'> {
  const { style, extraCredit, stepWeights } = settings;
  const rate = weightedRate(marks.katas, settings) ?? passRate(coreTally(marks.katas));
  // A stretch step that has been given a weight is no longer extra.
  const extras = marks.katas.flatMap(({ id, specs }) =>
    specs.filter(({ tier, step }) => tier === 'stretch' && !stepWeights[id]?.[step]),
  );
  const tracks = countedTracks(settings);
  const beside = sum(tracks.map((track) => shareOfTrack(settings, track)));
  const specs = round(rate * Math.max(0, 1 - (style.share + beside) / 100));
  const withStyle = round(rate * (1 - beside / 100));
  const trackParts = tracks.map((track) => [
    track,
    round(shareOfTrack(settings, track) * shareOf(specsOfTrack(marks.katas, track))),
  ]);
  return {
    specs,
    // Stubs are tidy, so style is earned only in step with the specs: tidy code keeps its rate.
    ...(style.share > 0 && { style: round((withStyle - specs) * tidiness(marks, settings)) }),
    ...Object.fromEntries(trackParts),
    ...(extraCredit > 0 && { extraCredit: round(extraCredit * shareOf(extras)) }),
  };
}

function weightedRate(katas: readonly KataResult[], { stepWeights }: Settings): number | undefined {
  const steps = katas
    .flatMap(({ id, specs }) =>
      Object.entries(stepWeights[id] ?? {}).map(([step, weight]) => ({
        weight,
        specs: specs.filter((spec) => spec.step === Number(step)),
      })),
    )
    .filter(({ specs }) => specs.length > 0);
  const whole = sum(steps.map(({ weight }) => weight));
  if (whole === 0) return undefined;
  return (100 * sum(steps.map(({ weight, specs }) => weight * shareOf(specs)))) / whole;
}

/** From 0 to 1. The checks count equally. */
function tidiness({ styleProblems }: Marks, { style: { checks } }: Settings): number {
  if (!styleProblems) throw new Error('Style has a share of the score, but was not checked.');
  const kept = checks.map((check) => {
    const found = styleProblems.filter((problem) => problem.check === check).length;
    return Math.max(0, 1 - found / PROBLEMS_FOR_NO_STYLE);
  });
  return sum(kept) / checks.length;
}

function shareOf(specs: readonly SpecResult[]): number {
  return specs.length === 0 ? 0 : tally(specs).passed / specs.length;
}

function sum(values: readonly (number | undefined)[]): number {
  return values.reduce<number>((total, value = 0) => total + value, 0);
}

function round(points: number): number {
  return Math.round(points * 100) / 100;
}
