import { ChessPiece } from './chess-piece';

/**
 * Moves any distance along a diagonal.
 *
 * @step 5
 */
export class ChessBishop extends ChessPiece {
  /** @internal */
  override readonly letter = 'b';
  /** @internal */
  protected override readonly rule = 'A bishop moves diagonally.';

  /**
   * Describes how a bishop moves.
   *
   * @param rows How many rows down the target is. Negative is up.
   * @param columns How many columns to the right the target is. Negative is left.
   * @returns Whether a bishop may make that step.
   */
  protected override canMoveBy(rows: number, columns: number): boolean {
    return Math.abs(rows) === Math.abs(columns);
  }
}
