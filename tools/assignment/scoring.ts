// From one student's results to a score. Nothing here reads a file or runs any code.
import { type KataResult, type SpecResult, tally } from '../runner';
import type { Lateness } from './late';
import type { Marking } from './marked';
import type { Adjustment, Settings } from './settings';
import type { StyleProblem } from './style/problem';
import { countedTracks, shareOfMarked, shareOfSpecs, shareOfTrack, specsOfTrack } from './shares';
import { isCore, weightsOf } from './steps';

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
  /** From 0 to 100. `null` for work that is not graded or not yet marked, unless a score was set. */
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
  /** Set when an adjustment takes points off, and the score is at the cap of 100 all the same. */
  readonly idleDeduction?: true;
}

type Parts = Pick<Score, 'specs' | 'style' | 'tests' | 'design' | 'marked' | 'extraCredit'>;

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
  { ids = [], lateness, marking }: Circumstances = {},
): Score {
  const adjustments = settings.adjustments.filter(({ student }) => ids.includes(student));
  const parts = marks && partsOf(marks, settings, marking);
  // A member's own score comes before their group's.
  const [set] = ids.flatMap(
    (id) =>
      adjustments.findLast(({ student, score }) => student === id && score !== undefined)?.score ??
      [],
  );
  const start = set ?? (parts && Math.min(100, sum(Object.values(parts))));
  if (start === undefined) return { total: null, adjustments };

  const adjusted = withoutNoise(start + sum(adjustments.map(({ points }) => points)));
  const capped = Math.max(0, Math.min(100, adjusted));
  const penalty = set === undefined ? (lateness?.penalty ?? 0) : 0;
  const exact = withoutNoise(Math.max(0, capped - penalty));
  const isAwaited = set === undefined && shareOfMarked(settings) > 0 && parts?.marked === undefined;
  const hasDeduction = adjustments.some(({ points = 0 }) => points < 0);
  return {
    ...(isAwaited ? { total: null, soFar: round(exact) } : { total: round(exact), exact }),
    ...Object.fromEntries(Object.entries(parts ?? {}).map(([name, part]) => [name, round(part)])),
    ...(penalty > 0 && { late: round(capped - exact) }),
    adjustments,
    ...(hasDeduction && adjusted >= 100 && { idleDeduction: true }),
  };
}

/** From 0 to 100: the pass rate of the assigned steps, by their weights. */
export function rateOfSpecs(katas: readonly KataResult[], settings: Settings): number {
  return round(100 * rateOf(katas, settings));
}

/** Not rounded. */
function partsOf(marks: Marks, settings: Settings, marking?: Marking): Parts {
  const { style, extraCredit } = settings;
  // A stretch step that is among the steps, or has been given a weight, is no longer extra.
  const extras = marks.katas.flatMap(({ id, specs }) => {
    const weights = weightsOf(settings, id);
    return specs.filter(
      ({ step, tier }) => tier === 'stretch' && !isCore(settings, id, step, tier) && !weights[step],
    );
  });
  const rate = rateOf(marks.katas, settings);
  const trackParts = countedTracks(settings).map((track) => [
    track,
    shareOfTrack(settings, track) * shareOf(specsOfTrack(marks.katas, track)),
  ]);
  const marked = shareOfMarked(settings);
  return {
    specs: rate * shareOfSpecs(settings),
    // Stubs are tidy, so style is earned only in step with the specs: tidy code keeps its rate.
    ...(style.share > 0 && { style: rate * style.share * tidiness(marks, settings) }),
    ...Object.fromEntries(trackParts),
    ...(marked > 0 && marking?.earned !== undefined && { marked: marked * marking.earned }),
    ...(extraCredit > 0 && { extraCredit: extraCredit * shareOf(extras) }),
  };
}

/** From 0 to 1. */
function rateOf(katas: readonly KataResult[], settings: Settings): number {
  const core = katas.flatMap(({ id, specs }) =>
    specs.filter(({ step, tier }) => isCore(settings, id, step, tier)),
  );
  const steps = katas
    .flatMap(({ id, specs }) =>
      Object.entries(weightsOf(settings, id)).map(([step, weight]) => ({
        weight,
        specs: specs.filter((spec) => spec.step === Number(step)),
      })),
    )
    .filter(({ specs }) => specs.length > 0);
  const whole = sum(steps.map(({ weight }) => weight));
  if (whole === 0) return shareOf(core);
  return sum(steps.map(({ weight, specs }) => weight * shareOf(specs))) / whole;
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
  return Math.round(withoutNoise(points * 100)) / 100;
}

/** Binary fractions must not decide which way a half is rounded, or whether 100 is reached. */
function withoutNoise(value: number): number {
  return Number(value.toFixed(10));
}
