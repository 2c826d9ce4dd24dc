import { todo } from '@boardwork/given';
import { BoardError } from './board-error';

/** A piece was to go on a square that already has one. */
export class OccupiedSquareError extends BoardError {
  /** The row that was given. */
  readonly row: number;
  /** The column that was given. */
  readonly col: number;

  /**
   * Makes an error whose message names the row and the column.
   *
   * @param row The row that was given.
   * @param col The column that was given.
   */
  constructor(row: number, col: number) {
    super(todo('checkers', 1));
    todo('checkers', 1);
  }
}
