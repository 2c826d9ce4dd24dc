// What the Play screen and the child tell each other. The page holds the game, and sends it whole.
import type { Mode, Status, Trouble } from '../../../games/table-top';
import type { ObjectGraph } from '../stage/protocol';

export interface Played {
  readonly move: unknown;
  readonly isRivals?: boolean;
  /** It was refused, and changed the position all the same. So a replay has to repeat it. */
  readonly isRefused?: boolean;
}

export interface GameRecord {
  /** Without one, it is the last mode whose steps are written. */
  readonly mode?: string;
  readonly seed: number;
  readonly moves: readonly Played[];
}

export interface Request extends GameRecord {
  readonly next?: { readonly move: unknown } | 'rival';
}

export interface Offer extends Mode {
  readonly isTerminal: boolean;
  /** Those of its `needs` that still have a `todo`. */
  readonly unwritten: readonly number[];
}

/** An `attempt` that failed. */
export interface Wait {
  readonly what: string;
  readonly trouble: Trouble;
}

export interface Sight {
  readonly view: unknown;
  readonly status: Status;
  readonly waits: readonly Wait[];
  readonly hasRival: boolean;
}

export interface Setback {
  /** With `replay`, it was the first move that the report leaves out. */
  readonly during: 'start' | 'replay' | 'move' | 'rival';
  readonly trouble: Trouble;
  readonly hasChangedBoard?: boolean;
}

export interface Report {
  readonly offers: readonly Offer[];
  readonly mode: string;
  readonly seed: number;
  /** The mode that a new visitor would get. */
  readonly bestMode: string;
  /** The moves that stand. */
  readonly moves: readonly Played[];
  /** There is none if the game cannot start, or cannot be looked at. */
  readonly sight?: Sight;
  readonly setback?: Setback;
}

/** The game's objects, now and before the last move. */
export interface Objects {
  readonly graph: ObjectGraph;
  readonly before?: ObjectGraph;
}

/** The `View` of a terminal game. Its `Move` is a line. */
export interface Transcript {
  readonly entries: readonly { readonly text: string; readonly answer?: string }[];
  /** There is none once the game is over. */
  readonly prompt?: string;
}
