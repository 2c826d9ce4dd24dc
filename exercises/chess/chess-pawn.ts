import { todo } from '@boardwork/given';
import { ChessPiece } from './chess-piece';

/**
 * Moves one square forward onto an empty square, and captures one square diagonally forward.
 * Forward is towards row 0 for White, and towards row 7 for Black.
 */
export class ChessPawn extends ChessPiece {
  /**
   * Describes how a pawn moves.
   *
   * @param rows How many rows down the target is. Negative is up.
   * @param columns How many columns to the right the target is. Negative is left.
   * @returns Whether a pawn may make that step.
   */
  protected override canMoveBy(rows: number, columns: number): boolean {
    return todo('chess', 7);
  }
}
