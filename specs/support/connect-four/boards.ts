// The specs draw positions as pictures, top row first, with a dot for an empty slot. Rows that are
// left out at the top are empty. A small x or o marks the disc that was dropped last.
import { C4Board } from '@kata/connect-four/c4-board';

export const ALL_COLUMNS = [0, 1, 2, 3, 4, 5, 6];
export const ALL_ROWS = [0, 1, 2, 3, 4, 5];

/** A full board on which nobody has four in a line. */
export const DRAWN_GAME = `
  O X O X O X O
  X X O X X O X
  O O X O O X O
  X X O X X O O
  O O X O O X X
  X O X X X O O
`;

/** The columns of a game that O wins with the 42nd disc. */
export const LAST_DISC_WINS = '100020305461234566543216543211234566543210';

/** The columns in a text such as `'0 1 0'` or `'010'`. */
export function columnsIn(moves: string): number[] {
  return [...moves.replaceAll(' ', '')].map(Number);
}

/** A new board, after these columns have been played on it. */
export function boardAfter(moves: string): C4Board {
  const board = new C4Board();
  for (const column of columnsIn(moves)) board.drop(column);
  return board;
}

/** A new board, played until it looks like the picture. */
export function boardLike(picture: string): C4Board {
  return boardAfter(movesFor(picture));
}

/** The picture's six rows of seven marks, bottom row first. */
export function gridOf(picture: string): string[][] {
  const rows = picture.match(/\S.*\S/g)?.reverse() ?? [];
  return ALL_ROWS.map((row) => rows[row]?.split(' ') ?? ALL_COLUMNS.map(() => '.'));
}

/** Columns that lead to the picture, with X and O taking turns. */
export function movesFor(picture: string): string {
  const grid = gridOf(picture);
  const total = grid.flat().filter((mark) => mark !== '.').length;
  const deadEnds = new Set<string>();

  const playOn = (moves: string, heights: readonly number[]): string | undefined => {
    if (moves.length === total) return moves;
    if (deadEnds.has(heights.join())) return undefined;
    const disc = moves.length % 2 === 0 ? 'X' : 'O';
    const playable = moves.length === total - 1 ? [disc, disc.toLowerCase()] : [disc];
    for (const [column, height] of heights.entries()) {
      if (!playable.includes(grid[height]?.[column])) continue;
      const found = playOn(`${moves}${column}`, heights.with(column, height + 1));
      if (found !== undefined) return found;
    }
    deadEnds.add(heights.join());
    return undefined;
  };

  const moves = playOn('', [0, 0, 0, 0, 0, 0, 0]);
  if (moves === undefined) throw new Error(`No game leads to this picture:\n${picture}`);
  return moves;
}

/** What a board says that it holds, in the shape that `gridOf` gives. `?` is any odd value. */
export function gridOn(board: C4Board): string[][] {
  const markOf = (slot: unknown): string => {
    if (slot === 'X' || slot === 'O') return slot;
    return slot === ' ' ? '.' : '?';
  };
  return ALL_ROWS.map((row) => ALL_COLUMNS.map((column) => markOf(board.getDisc(column, row))));
}

/** Grids side by side, with row and column numbers, for a failure message. */
export function drawGrids(...grids: string[][][]): string {
  const rows = ALL_ROWS.toReversed().map((row) =>
    grids.map((grid) => `${row}  ${grid[row].join(' ')}`),
  );
  const numbers = grids.map(() => `   ${ALL_COLUMNS.join(' ')}`);
  return [...rows, numbers].map((parts) => parts.join('    ')).join('\n');
}
