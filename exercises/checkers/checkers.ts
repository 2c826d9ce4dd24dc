import { todo } from '@boardwork/given';
import { Game } from './game';

/**
 * A checkers set: the board and its pieces, with no referee. It inherits `equals` from `Game`.
 */
export class Checkers extends Game {
  /** The number of rows, and of columns. */
  static readonly SIZE = 8;

  /**
   * Sets up the starting position, or copies the position of another game.
   *
   * @param original The game to copy, if any.
   */
  constructor(original?: Checkers) {
    super(todo('checkers', 6));
    todo('checkers', 6);
  }

  /**
   * Has the board put a piece on a square, and lets the board's errors through.
   *
   * @param piece The code of the piece.
   * @param row The square's row.
   * @param col The square's column.
   */
  override place(piece: number, row: number, col: number): void {
    todo('checkers', 6);
  }

  /**
   * Has the board take a piece off a square, and lets the board's errors through.
   *
   * @param row The square's row.
   * @param col The square's column.
   */
  override remove(row: number, col: number): void {
    todo('checkers', 6);
  }

  /**
   * Asks the board what is on a square, and lets the board's errors through.
   *
   * @param row The square's row.
   * @param col The square's column.
   * @returns The code of the piece there, or `EMPTY`.
   */
  override show(row: number, col: number): number {
    return todo('checkers', 6);
  }

  /**
   * Carries a piece to any empty square. It neither captures nor crowns.
   * When it throws, every piece is still where it was.
   *
   * @param fromRow The row where the piece is.
   * @param fromCol The column where the piece is.
   * @param toRow The row where it goes.
   * @param toCol The column where it goes.
   * @throws `OutOfBoundsError` if either square is not on the board.
   * @throws `EmptySquareError` if there is no piece to move.
   * @throws `OccupiedSquareError` if the square where it goes has a piece.
   */
  move(fromRow: number, fromCol: number, toRow: number, toCol: number): void {
    todo('checkers', 7);
  }

  /**
   * Draws the position in plain text, with rows and columns lined up.
   *
   * @returns A picture with row 0 at the top, column 0 on the left, and a symbol for each code.
   */
  display(): string {
    return todo('checkers', 8);
  }
}
