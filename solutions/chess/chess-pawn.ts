import { ChessPiece } from './chess-piece';

// Pawns never go back, so a pawn on this row has not moved yet.
const HOME_ROW = { white: 6, black: 1 };

/**
 * Moves one square forward onto an empty square, and captures one square diagonally forward.
 * Forward is towards row 0 for White, and towards row 7 for Black.
 *
 * @step 7
 */
export class ChessPawn extends ChessPiece {
  /** @internal */
  override readonly letter = 'p';
  /** @internal */
  protected override readonly rule =
    'A pawn goes one square forward (or two on its first move) if the way is empty, and diagonally forward only to capture.';

  /**
   * Describes how a pawn moves.
   *
   * @param rows How many rows down the target is. Negative is up.
   * @param columns How many columns to the right the target is. Negative is left.
   * @returns Whether a pawn may make that step.
   */
  protected override canMoveBy(rows: number, columns: number): boolean {
    if (this.board[this.row + rows][this.column + columns]) return this.capturesBy(rows, columns);
    const isDoubleStep = rows === 2 * this.forward && this.row === HOME_ROW[this.color];
    return columns === 0 && (rows === this.forward || isDoubleStep);
  }

  /**
   * Describes how a pawn captures.
   *
   * @param rows How many rows down the target is.
   * @param columns How many columns to the right the target is.
   * @returns Whether that is one square diagonally forward.
   * @internal
   */
  capturesBy(rows: number, columns: number): boolean {
    return rows === this.forward && Math.abs(columns) === 1;
  }

  private get forward(): number {
    return this.color === ChessPiece.WHITE ? -1 : 1;
  }
}
