import { ChessPiece } from './chess-piece';

/**
 * Moves one square in any direction.
 *
 * @step 6
 */
export class ChessKing extends ChessPiece {
  /** @internal */
  override readonly letter = 'k';
  /** @internal */
  protected override readonly rule = 'A king moves one square in any direction.';

  /**
   * Describes how a king moves.
   *
   * @param rows How many rows down the target is. Negative is up.
   * @param columns How many columns to the right the target is. Negative is left.
   * @returns Whether a king may make that step.
   */
  protected override canMoveBy(rows: number, columns: number): boolean {
    return Math.max(Math.abs(rows), Math.abs(columns)) === 1;
  }
}
