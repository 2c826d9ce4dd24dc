// A square is typed as its row digit and then its column digit, so 21 is row 2, column 1.
import type { Move } from '@kata/checkers/move';

/** The path in a line such as `21-30`, `21 30` or `2,1 3,0`, or `null` if it holds none. */
export function readPath(line: string): Move | null {
  const digits = line.replace(/[\s,()x-]/gi, '');
  if (!/^(\d\d){2,13}$/.test(digits)) return null;
  return (digits.match(/../g) ?? []).map(([row, col]) => ({ row: Number(row), col: Number(col) }));
}

/** A path as a player would type it. */
export function writePath(move: Move): string {
  return move.map(({ row, col }) => `${row}${col}`).join('-');
}

/** Whether the player has typed the word that ends the game. */
export function isQuit(line: string): boolean {
  return /^\s*q(uit)?\s*$/i.test(line);
}
