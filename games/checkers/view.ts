// What passes between table-top.ts and board.tsx. A symbol is one of `. r b R B`, as in the brief.
import type { Move, Square } from '@kata/checkers/move';

export interface CheckersView {
  /** The symbols, from row 0 down. */
  readonly cells?: readonly (readonly string[])[];
  /** The paths to show with dots. */
  readonly offers?: readonly Move[];
  readonly last?: Move;
  /** A `Board` can place and remove. A `Checkers` can also move. */
  readonly tray?: 'board' | 'set';
  readonly isOver?: boolean;
}

/** From the tray. To put `.` is to remove. */
export interface Put {
  readonly put: string;
  readonly on: Square;
}

export type CheckersMove = { readonly path: Move } | Put;
