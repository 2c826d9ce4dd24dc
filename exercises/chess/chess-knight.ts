import { todo } from '@boardwork/given';
import { ChessPiece } from './chess-piece';

/** Jumps two squares one way and one square sideways, over anything. */
export class ChessKnight extends ChessPiece {
  /**
   * Describes how a knight moves.
   *
   * @param rows How many rows down the target is. Negative is up.
   * @param columns How many columns to the right the target is. Negative is left.
   * @returns Whether a knight may make that step.
   */
  protected override canMoveBy(rows: number, columns: number): boolean {
    return todo('chess', 6);
  }
}
