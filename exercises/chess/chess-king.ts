import { todo } from '@boardwork/given';
import { ChessPiece } from './chess-piece';

/** Moves one square in any direction. */
export class ChessKing extends ChessPiece {
  /**
   * Describes how a king moves.
   *
   * @param rows How many rows down the target is. Negative is up.
   * @param columns How many columns to the right the target is. Negative is left.
   * @returns Whether a king may make that step.
   */
  protected override canMoveBy(rows: number, columns: number): boolean {
    return todo('chess', 6);
  }
}
