import type { ChessPiece } from './chess-piece';
import { OffBoardError } from './errors';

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
 * @given
 */
export function squareName(square: Square): string {
  return `${FILES[square.column]}${BOARD_SIZE - square.row}`;
}

/**
 * The opposite of `squareName`.
 *
 * @param name A name from `'a1'` to `'h8'`.
 * @returns That square.
 * @internal
 */
export function squareNamed(name: string): Square {
  return { row: BOARD_SIZE - Number(name[1]), column: FILES.indexOf(name[0]) };
}

/**
 * The numbers of the rows, and of the columns.
 *
 * @internal
 */
export const COORDINATES: readonly number[] = [...Array(BOARD_SIZE).keys()];

/**
 * All 64 squares.
 *
 * @internal
 */
export const SQUARES: readonly Square[] = COORDINATES.flatMap((row) =>
  COORDINATES.map((column) => ({ row, column })),
);

/**
 * Checks a pair of numbers that came from outside.
 *
 * @param row Any number.
 * @param column Any number.
 * @returns The square that they name.
 * @throws {@link OffBoardError} If there is none.
 * @internal
 */
export function squareAt(row: number, column: number): Square {
  if (!COORDINATES.includes(row) || !COORDINATES.includes(column)) {
    throw new OffBoardError(row, column);
  }
  return { row, column };
}

/**
 * Compares two squares by value.
 *
 * @param one A square.
 * @param other Another.
 * @returns Whether they are the same place.
 * @internal
 */
export function isSameSquare(one: Square, other: Square): boolean {
  return one.row === other.row && one.column === other.column;
}

/**
 * Looks along the rank, file or diagonal that joins two squares.
 *
 * @param board The board to look at.
 * @param from One end.
 * @param to The other end.
 * @returns Whether nothing stands between them. Squares that share no line have nothing between.
 * @internal
 */
export function isPathClear(board: Board, from: Square, to: Square): boolean {
  const rows = to.row - from.row;
  const columns = to.column - from.column;
  const isOnALine = rows === 0 || columns === 0 || Math.abs(rows) === Math.abs(columns);
  if (!isOnALine) return true;

  const distance = Math.max(Math.abs(rows), Math.abs(columns));
  for (let step = 1; step < distance; step++) {
    if (board[from.row + step * Math.sign(rows)][from.column + step * Math.sign(columns)]) {
      return false;
    }
  }
  return true;
}

/**
 * Finds one side's pieces.
 *
 * @param board The board to search.
 * @param color The side.
 * @returns Its pieces.
 * @internal
 */
export function piecesOf(board: Board, color: Color): ChessPiece[] {
  const contents = SQUARES.map(({ row, column }) => board[row][column]);
  return contents.filter((piece): piece is ChessPiece => piece?.color === color);
}

/**
 * Notes where every piece stands, so that moves can be taken back.
 *
 * @param board The board to remember.
 * @returns A function that puts the very same pieces back on those squares.
 * @internal
 */
export function remember(board: Board): () => void {
  const before = board.map((pieces) => [...pieces]);
  return () => {
    for (const square of SQUARES) {
      board[square.row][square.column] = null;
      before[square.row][square.column]?.standOn(square);
    }
  };
}
