import { BoardError } from './board-error';

/**
 * A row and a column do not name a square of the board.
 *
 * @step 1
 */
export class OutOfBoundsError extends BoardError {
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
    super(`Row ${row}, column ${col} is not on the board.`);
    this.row = row;
    this.col = col;
  }
}
