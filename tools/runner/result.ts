// The one result that the terminal, watch mode, the web view, grading and Gradescope all render.
import type { Location, Tier, Track } from '../course';
import type { Diagnosis } from '../diagnosis/finding';
import type { Board } from '../shared/boards';

export type { Board, Diagnosis, Location };

/** `todo` means that the spec reached an unwritten stub. */
export type Status = 'passed' | 'failed' | 'todo' | 'timeout' | 'crashed';

/** A spec as it is known before any student code runs. */
export interface PlannedSpec {
  readonly id: string;
  readonly step: number;
  readonly tier: Tier;
  readonly title: string;
  /** The `describe` titles around it, joined by ` > `. */
  readonly group: string;
  /** Where it is written: `specs/chess/04-the-rook.spec.ts:14`. */
  readonly definedAt: string;
  /** Set on an instructor's own specs. */
  readonly hidden?: true;
}

/** One of the student's functions, at the line where it called the next. */
export interface Frame extends Location {
  /** Such as `C4Col.drop`. Empty for code outside any function. */
  readonly name: string;
}

/** A stretch of a message: words, or boards that belong side by side. */
export type Part = { readonly text: string } | { readonly boards: readonly Board[] };

/** Every text here may hold the student's own: escape it for each output. */
export interface Verdict {
  readonly status: Status;
  /** Empty for a pass. */
  readonly message: string;
  readonly location?: Location;
  /** The start of what the student's code logged. */
  readonly logs?: string;
  /** `message` in pieces, if it draws a board. Read it with `partsOf`. */
  readonly parts?: readonly Part[];
  /** The statement of the spec that failed. Its file is given as in `definedAt`. */
  readonly specLine?: Location;
  /** The last calls into the student's code, with their inputs and results. `…` is a gap. */
  readonly calls?: readonly string[];
  /** The student's own calls down to a throw, outermost first. */
  readonly chain?: readonly Frame[];
  /** Mistakes with a name in the code that this spec ran, likeliest cause first. */
  readonly diagnoses?: readonly Diagnosis[];
  /** By file that was loaded, the first line of each function that ran. `diagnosed` uses it up. */
  readonly reached?: Readonly<Record<string, readonly number[]>>;
}

export type SpecResult = PlannedSpec & Verdict;

export interface Tally {
  readonly passed: number;
  readonly total: number;
}

export interface TypeProblem extends Location {
  readonly message: string;
}

/** One of the student's own tests that earns nothing, and why. */
export interface TestProblem extends Location {
  readonly title: string;
  readonly message: string;
}

export interface KataResult {
  readonly id: string;
  readonly core: Tally;
  readonly stretch: Tally;
  /** In step order, whatever order they ran in. */
  readonly specs: readonly SpecResult[];
  /** Present where types were checked. They never change a spec's status. */
  readonly typeErrors?: readonly TypeProblem[];
  /** In the result of a tests track, where each spec stands for a hidden bug. */
  readonly testProblems?: readonly TestProblem[];
  /** Present where the tracks were run. */
  readonly tracks?: Partial<Record<Track, TrackResult>>;
}

export type TrackResult = Tally & Pick<KataResult, 'specs' | 'testProblems'>;

export function trackResult({ core, specs, testProblems }: KataResult): TrackResult {
  return { ...core, specs, testProblems };
}

/** What to show of a message. Jest's opening line only repeats the spec's own. */
export function partsOf({ parts, message, specLine }: Verdict): readonly Part[] {
  return parts ?? [{ text: specLine ? message.replace(/^expect\(.*\n\n/, '') : message }];
}

export function tally(specs: readonly SpecResult[]): Tally {
  return { passed: specs.filter((spec) => spec.status === 'passed').length, total: specs.length };
}

export function kataResult(id: string, specs: readonly SpecResult[]): KataResult {
  const of = (tier: Tier): Tally => tally(specs.filter((spec) => spec.tier === tier));
  return { id, core: of('core'), stretch: of('stretch'), specs };
}

/** The core specs of several katas, counted together. */
export function coreTally(katas: readonly KataResult[]): Tally {
  return tally(katas.flatMap((kata) => kata.specs).filter((spec) => spec.tier === 'core'));
}

/** From 0 to 100, to two decimal places. Everything that shows a pass rate gets it from here. */
export function passRate({ passed, total }: Tally): number {
  return total === 0 ? 0 : Math.round((10_000 * passed) / total) / 100;
}
