// What passes between table-top.ts and board.tsx. A square is its name, such as `e2`. A symbol is
// a piece's letter, in capitals for White, or `.` for an empty square.
import type { Promotion } from '@kata/chess/types';

export interface ChessView {
  /** The symbols, from rank 8 down. */
  readonly cells: readonly (readonly string[])[];
  /** The moves that the student's code offers, such as `e2e4`. */
  readonly offers: readonly string[];
  /** Those that ask what the piece is to become. */
  readonly promotions?: readonly string[];
  readonly last?: Carry;
  /** The square of a king that is under attack. */
  readonly check?: string;
  /** A sentence on a piece that disagrees with its board. */
  readonly warning?: string;
  readonly hasTray?: boolean;
  readonly isOver?: boolean;
}

export interface Carry {
  readonly from: string;
  readonly to: string;
  readonly promotion?: Promotion;
}

/** From the tray of the free board. */
export interface Put {
  readonly put: string;
  readonly on: string;
}

export type ChessMove = Carry | Put;
