import { ChessPiece } from './chess-piece';

/**
 * Moves any distance along a rank, a file or a diagonal.
 *
 * @step 5
 */
export class ChessQueen extends ChessPiece {
  /** @internal */
  override readonly letter = 'q';
  /** @internal */
  protected override readonly rule = 'A queen moves in a straight or diagonal line.';

  /**
   * Describes how a queen moves.
   *
   * @param rows How many rows down the target is. Negative is up.
   * @param columns How many columns to the right the target is. Negative is left.
   * @returns Whether a queen may make that step.
   */
  protected override canMoveBy(rows: number, columns: number): boolean {
    return rows === 0 || columns === 0 || Math.abs(rows) === Math.abs(columns);
  }
}
