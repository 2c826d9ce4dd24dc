// What `games/<kata>/table-top.ts` exports as `webGame`, so that the web view can show a real board.
// That file runs beside the student's classes. `board.tsx` beside it draws in the browser.

/** Why a call into the student's code gave no result. */
export interface Trouble {
  /** `error` is a throw of their own. `stopped` is a loop, a crash or a file that cannot load. */
  readonly kind: 'unwritten' | 'error' | 'stopped';
  /** The class of their error. */
  readonly name?: string;
  readonly message: string;
  /** For `unwritten`. */
  readonly step?: number;
  readonly location?: { readonly file: string; readonly line: number; readonly source?: string };
  /** Their own calls down to it, outermost first. */
  readonly chain?: readonly {
    readonly name: string;
    readonly file: string;
    readonly line: number;
  }[];
}

export interface Tools {
  /**
   * Gives `undefined` if the student's code throws or is not written, so that the rest of the board
   * still works. The page lists what is missing: `attempt('Finding the winner', () => …)`.
   */
  attempt<Value>(what: string, action: () => Value): Value | undefined;
  /** Whether a step has no `todo` left. */
  isWritten(step: number): boolean;
  /** A copy in a new order. The same game gives the same orders. */
  shuffle<Item>(items: readonly Item[]): Item[];
}

export interface Status {
  /** Whose turn it is and what they may do, or how the game ended. */
  readonly text: string;
  readonly isOver?: boolean;
  /** Whether it is over, and a person has won it. */
  readonly isWon?: boolean;
}

/** One game in progress. `View` and `Move` are plain JSON. */
export interface TableTop<View, Move> {
  /** The student's objects, by the names that the object diagram gives them. */
  readonly objects: Readonly<Record<string, unknown>>;
  /** The position as the student's classes report it. */
  view(): View;
  status(): Status;
  /** Hands the move to the student's classes. What they throw is shown as their refusal. */
  play(move: Move): void;
  /** The rival's move, when it is the rival's turn. It comes back through `play`. */
  reply?(): Move | undefined;
}

export interface Mode {
  readonly id: string;
  readonly title: string;
  /** One or two sentences on how to play. */
  readonly help: string;
  /** The steps that it needs in full. The page starts with the last mode that has them. */
  readonly needs: readonly number[];
}

export interface WebGame<View = unknown, Move = unknown> {
  /** From the one that needs the least. */
  readonly modes: readonly Mode[];
  start(mode: string, tools: Tools): TableTop<View, Move>;
}

/** What `Board` in `board.tsx` is given. */
export interface BoardProps<View, Move> {
  /**
   * There is none if the game could not start: draw an empty board. It is the same object until
   * the position changes.
   */
  readonly view?: View;
  readonly onMove: (move: Move) => void;
}
