import { ChessPiece } from './chess-piece';

/**
 * Moves any distance along its rank or its file.
 *
 * @step 4
 */
export class ChessRook extends ChessPiece {
  /** @internal */
  override readonly letter = 'r';
  /** @internal */
  protected override readonly rule = 'A rook moves straight up, down, left or right.';

  /**
   * Describes how a rook moves.
   *
   * @param rows How many rows down the target is. Negative is up.
   * @param columns How many columns to the right the target is. Negative is left.
   * @returns Whether a rook may make that step.
   */
  protected override canMoveBy(rows: number, columns: number): boolean {
    return rows === 0 || columns === 0;
  }
}
