import { todo } from '@boardwork/given';
import { ChessPiece } from './chess-piece';

/** Moves any distance along its rank or its file. */
export class ChessRook extends ChessPiece {
  /**
   * Describes how a rook moves.
   *
   * @param rows How many rows down the target is. Negative is up.
   * @param columns How many columns to the right the target is. Negative is left.
   * @returns Whether a rook may make that step.
   */
  protected override canMoveBy(rows: number, columns: number): boolean {
    return todo('chess', 4);
  }
}
