import { BoardError } from './board-error';

/**
 * A piece was to go on a square that already has one.
 *
 * @step 1
 */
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
    super(`Row ${row}, column ${col} already has a piece on it.`);
    this.row = row;
    this.col = col;
  }
}
