import { todo } from '@boardwork/given';
import { Board } from './board';

/** What all games on a square board have in common. Each particular game is a subclass. */
export abstract class Game {
  /** Where the pieces are. Subclasses may use it; other code may not. */
  protected readonly board: Board;

  /**
   * Starts a game on an empty board, or on its own copy of another game's board.
   *
   * @param source The size of the board, or the game to copy.
   * @throws `InvalidSizeError` if no board can have that size.
   */
  constructor(source: number | Game) {
    todo('checkers', 5);
  }

  /**
   * Puts a piece on an empty square.
   *
   * @param piece The code of the piece.
   * @param row The square's row.
   * @param col The square's column.
   */
  abstract place(piece: number, row: number, col: number): void;

  /**
   * Takes the piece off a square.
   *
   * @param row The square's row.
   * @param col The square's column.
   */
  abstract remove(row: number, col: number): void;

  /**
   * Tells what is on a square.
   *
   * @param row The square's row.
   * @param col The square's column.
   * @returns The code of the piece there, or `EMPTY`.
   */
  abstract show(row: number, col: number): number;

  /**
   * Compares by value. It never throws.
   *
   * @param other Anything at all.
   * @returns Whether `other` is a game of exactly the same class, with an equal board.
   */
  equals(other: unknown): boolean {
    return todo('checkers', 5);
  }
}
