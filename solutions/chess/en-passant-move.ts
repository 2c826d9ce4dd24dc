import { isSameSquare, type Square } from './board';
import { ChessPawn } from './chess-pawn';
import type { ChessPiece } from './chess-piece';
import { PlainMove } from './plain-move';
import type { Position } from './position';

/**
 * A pawn captures a pawn that has just passed it with a double step.
 *
 * @internal
 */
export class EnPassantMove extends PlainMove {
  /**
   * Recognises a capture en passant.
   *
   * @param position The position before the move.
   * @param piece The piece to move.
   * @param target Where it is to go.
   * @returns The move, or `null` if it is some other kind.
   */
  static match(position: Position, piece: ChessPiece, target: Square): EnPassantMove | null {
    const matches =
      position.enPassant !== null &&
      isSameSquare(position.enPassant, target) &&
      piece instanceof ChessPawn &&
      piece.capturesBy(target.row - piece.row, target.column - piece.column);
    return matches ? new EnPassantMove(position.board, piece, target) : null;
  }

  /** Takes the pawn that stands beside this one, and goes behind it. */
  override carryOut(): void {
    this.board[this.piece.row][this.target.column] = null;
    this.piece.jumpTo(this.target);
  }

  /**
   * Adds no condition to those that `match` has checked.
   *
   * @returns Always true.
   */
  protected override isPossible(): boolean {
    return true;
  }
}
