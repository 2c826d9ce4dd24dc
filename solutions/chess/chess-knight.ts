import { ChessPiece } from './chess-piece';

/**
 * Jumps two squares one way and one square sideways, over anything.
 *
 * @step 6
 */
export class ChessKnight extends ChessPiece {
  /** @internal */
  override readonly letter = 'n';
  /** @internal */
  protected override readonly rule = 'A knight jumps two squares one way and one sideways.';

  /**
   * Describes how a knight moves.
   *
   * @param rows How many rows down the target is. Negative is up.
   * @param columns How many columns to the right the target is. Negative is left.
   * @returns Whether a knight may make that step.
   */
  protected override canMoveBy(rows: number, columns: number): boolean {
    // Only 1 and 2 multiply to make 2.
    return Math.abs(rows * columns) === 2;
  }
}
