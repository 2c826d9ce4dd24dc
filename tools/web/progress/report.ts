// What the Progress screen is told. Each part is a topic of its own, which is sent only if it changed.
import type { Location, Track } from '../../course';
import type { Part, Tally, TestProblem, TypeProblem } from '../../runner';
import type { Hunt } from '../../student/bugs';
import type { News, Offer } from '../../student/watch/news';
import type { Mark } from '../../student/watch/session';

export type { Mark, News, Offer };
export type TrackName = Track | 'steps';

export interface Spot {
  readonly kataId: string;
  readonly track: TrackName;
  /** There is none until the first failure has been found. */
  readonly step?: number;
}

/** A page hears of moves on two connections, and this puts them in order. */
export interface Moves {
  /** Goes up each time that a page moves the session, and with each start of the server. */
  readonly moves: number;
}

export interface StepMark {
  readonly number: number;
  readonly title: string;
  /** Such as `stretch`. */
  readonly note: string;
  readonly mark: Mark;
  /** The mark is that of an earlier save. */
  readonly isOld: boolean;
}

/** Until the run is over, `score`, `news` and `next` are those of the save before. */
export interface Outline extends Spot {
  readonly run: number;
  readonly isOver: boolean;
  readonly tracks: readonly TrackName[];
  readonly steps: readonly StepMark[];
  readonly score?: { readonly core: Tally; readonly stretch: Tally; readonly rate?: number };
  readonly news: readonly News[];
  readonly next?: { readonly to: Spot; readonly label: string };
  readonly slow?: { readonly step: number; readonly title: string; readonly seconds: number };
  readonly fault?: string;
  /** Each kata's pass rate, where it is known. */
  readonly rates: Readonly<Record<string, string>>;
  readonly hintsAsked: number;
  /** How this system spells `npx`. */
  readonly npx: string;
}

export interface Rule {
  readonly id: string;
  readonly group: string;
  readonly title: string;
  readonly mark: Mark;
}

/** Of one step. */
export interface Verdict extends Spot {
  readonly run: number;
  /** `waiting` while some of its rules have yet to run. */
  readonly mark: Mark;
  readonly rules: readonly Rule[];
  readonly failure?: Failure;
  /** In the tests track, in place of the rules. */
  readonly hunt?: Hunt;
}

export interface Failure extends Rule {
  readonly blocks: readonly Block[];
  readonly definedAt: string;
}

/** One of the sections of runner/sections.ts, with the student's code where it first names a line. */
export type Block =
  | Part
  | { readonly heading: string; readonly lines: readonly string[] }
  | { readonly heading?: string; readonly places: readonly Line[] }
  | { readonly mistake: string; readonly href: string; readonly place: Line }
  | { readonly heading: string; readonly excerpt: Excerpt };

export type Line = Location & { readonly note?: string; readonly excerpt?: Excerpt };

export interface Excerpt {
  readonly file: string;
  /** The number of the first line. */
  readonly first: number;
  /** HTML, for each line. */
  readonly html: readonly string[];
  readonly marked?: number;
  readonly isWhole: boolean;
}

/** What is worth knowing beside the verdict. */
export interface Notes {
  readonly typeErrors: readonly TypeProblem[] | 'unknown';
  readonly testProblems: readonly TestProblem[];
  /** How many there are in all, since only the first few are listed. */
  readonly counts: { readonly typeErrors: number; readonly testProblems: number };
  readonly logs: readonly { readonly where: string; readonly text: string }[];
}
