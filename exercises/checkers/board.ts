import { todo } from '@boardwork/given';

/**
 * A square grid on which each square is empty or holds one piece. It knows the rules of no game.
 * Rows and columns count from 0. A call that throws changes nothing.
 */
export class Board {
  /** The most rows that a board can have. */
  static readonly MAX_SIZE = 100;

  /**
   * Makes an empty board (step 2), or a copy that shares nothing with its original (step 4).
   *
   * @param source The number of rows and of columns, or the board to copy.
   * @throws `InvalidSizeError` unless a size is a whole number from 1 to `MAX_SIZE`.
   */
  constructor(source: number | Board) {
    todo('checkers', 2);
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
    return todo('checkers', 2);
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
   */
  place(piece: number, row: number, col: number): void {
    todo('checkers', 3);
  }

  /**
   * Takes the piece off a square.
   *
   * @param row The square's row.
   * @param col The square's column.
   * @throws `OutOfBoundsError` if the board has no such square.
   * @throws `EmptySquareError` if the square has no piece.
   */
  remove(row: number, col: number): void {
    todo('checkers', 3);
  }

  /**
   * Compares by value. It never throws.
   *
   * @param other Anything at all.
   * @returns Whether `other` is a board of the same size with the same code on every square.
   */
  equals(other: unknown): boolean {
    return todo('checkers', 4);
  }
}
