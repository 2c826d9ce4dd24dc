import { EmptySquareError } from './empty-square-error';
import { InvalidPieceError } from './invalid-piece-error';
import { InvalidSizeError } from './invalid-size-error';
import { OccupiedSquareError } from './occupied-square-error';
import { OutOfBoundsError } from './out-of-bounds-error';
import { BLACK, BLACK_KING, EMPTY, RED, RED_KING } from './pieces';

const PIECES: readonly number[] = [RED, BLACK, RED_KING, BLACK_KING];

/**
 * A square grid on which each square is empty or holds one piece. It knows the rules of no game.
 * Rows and columns count from 0. A call that throws changes nothing.
 *
 * @step 2
 */
export class Board {
  /** The most rows that a board can have. */
  static readonly MAX_SIZE = 100;

  private readonly squares: number[][];

  /**
   * Makes an empty board (step 2), or a copy that shares nothing with its original (step 4).
   *
   * @param source The number of rows and of columns, or the board to copy.
   * @throws `InvalidSizeError` unless a size is a whole number from 1 to `MAX_SIZE`.
   */
  constructor(source: number | Board) {
    this.squares =
      source instanceof Board ? source.squares.map((row) => [...row]) : emptySquares(source);
  }

  /**
   * Tells what is on a square.
   *
   * @param row The square's row.
   * @param col The square's column.
   * @returns The code of the piece there, or `EMPTY`.
   * @throws `OutOfBoundsError` if the board has no such square.
   */
  show(row: number, col: number): number {
    if (!this.hasIndex(row) || !this.hasIndex(col)) throw new OutOfBoundsError(row, col);
    return this.squares[row][col];
  }

  /**
   * Puts a piece on an empty square.
   *
   * @param piece `RED`, `BLACK`, `RED_KING` or `BLACK_KING`.
   * @param row The square's row.
   * @param col The square's column.
   * @throws `InvalidPieceError` for any other code, `EMPTY` included.
   * @throws `OutOfBoundsError` if the board has no such square.
   * @throws `OccupiedSquareError` if the square already has a piece.
   * @step 3
   */
  place(piece: number, row: number, col: number): void {
    if (!PIECES.includes(piece)) throw new InvalidPieceError(piece);
    if (this.show(row, col) !== EMPTY) throw new OccupiedSquareError(row, col);
    this.squares[row][col] = piece;
  }

  /**
   * Takes the piece off a square.
   *
   * @param row The square's row.
   * @param col The square's column.
   * @throws `OutOfBoundsError` if the board has no such square.
   * @throws `EmptySquareError` if the square has no piece.
   * @step 3
   */
  remove(row: number, col: number): void {
    if (this.show(row, col) === EMPTY) throw new EmptySquareError(row, col);
    this.squares[row][col] = EMPTY;
  }

  /**
   * Compares by value. It never throws.
   *
   * @param other Anything at all.
   * @returns Whether `other` is a board of the same size with the same code on every square.
   * @step 4
   */
  equals(other: unknown): boolean {
    return (
      other instanceof Board &&
      other.squares.length === this.squares.length &&
      this.squares.every((codes, row) => codes.every((code, col) => code === other.show(row, col)))
    );
  }

  private hasIndex(index: number): boolean {
    return Number.isInteger(index) && index >= 0 && index < this.squares.length;
  }
}

function emptySquares(size: number): number[][] {
  if (!Number.isInteger(size) || size < 1 || size > Board.MAX_SIZE) {
    throw new InvalidSizeError(size);
  }
  return Array.from({ length: size }, () => Array.from({ length: size }, () => EMPTY));
}
