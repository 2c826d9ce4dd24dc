import type { ChessPiece } from './chess-piece';

/** The number of rows on the board, and of columns. */
export const BOARD_SIZE = 8;

/** The two sides. */
export type Color = 'white' | 'black';

/** Eight rows of eight squares, read as `board[row][column]`. An empty square holds `null`. */
export type Board = (ChessPiece | null)[][];

/** A place on the board. Row 0 is rank 8, and column 0 is file a. */
export interface Square {
  readonly row: number;
  readonly column: number;
}

/** The letters of the files, from column 0 to column 7. */
export const FILES = 'abcdefgh';

/**
 * Names a square as chess players do.
 *
 * @param square A square on the board.
 * @returns Its file and rank: `'e2'` for row 6, column 4.
 */
export function squareName(square: Square): string {
  return `${FILES[square.column]}${BOARD_SIZE - square.row}`;
}
