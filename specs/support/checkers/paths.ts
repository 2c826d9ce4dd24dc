// Specs write a square as its row digit and then its column digit, so the move
// from row 2, column 1 to row 3, column 0 is '21-30'.
import type { Move } from '@kata/checkers/move';

/** The move that a text such as `'21-30'` stands for. */
export function path(text: string): Move {
  return text.split('-').map(([row, col]) => ({ row: Number(row), col: Number(col) }));
}

/** The opposite of `path`. */
export function textOf(move: Move): string {
  return move.map(({ row, col }) => `${row}${col}`).join('-');
}
