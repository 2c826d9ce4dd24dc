import { type Board, remember, type Square, squareName } from './board';
import type { ChessPiece } from './chess-piece';
import { type IllegalMoveError, KingInCheckError } from './errors';
import { isInCheck } from './position';

/**
 * A move that a player would like to make. This is a second template: the rule about check is
 * written once here, and castling and en passant override the steps that differ.
 *
 * @internal
 */
export class PlainMove {
  /**
   * Describes a move without making it.
   *
   * @param board The board that the piece stands on.
   * @param piece The piece to move.
   * @param target Where it is to go.
   */
  constructor(
    protected readonly board: Board,
    readonly piece: ChessPiece,
    readonly target: Square,
  ) {}

  /**
   * Applies the rules.
   *
   * @returns Whether the move may be made.
   */
  isLegal(): boolean {
    return this.isPossible() && this.keepsKingSafe();
  }

  /**
   * Says why `isLegal` said no.
   *
   * @returns The error to throw.
   */
  explainRefusal(): IllegalMoveError {
    if (!this.isPossible()) return this.explainImpossible();
    return new KingInCheckError(
      `After ${squareName(this.piece)} to ${squareName(this.target)} your king could be captured.`,
    );
  }

  /** Changes the board. */
  carryOut(): void {
    this.piece.move(this.target.row, this.target.column);
  }

  /**
   * Applies every rule but the one about where the king is left.
   *
   * @returns Whether those rules allow the move.
   */
  protected isPossible(): boolean {
    return this.piece.canReach(this.target);
  }

  /**
   * Says why `isPossible` said no.
   *
   * @returns The error to throw.
   */
  protected explainImpossible(): IllegalMoveError {
    return this.piece.explainRefusal(this.target);
  }

  private keepsKingSafe(): boolean {
    const takeBack = remember(this.board);
    try {
      this.carryOut();
      return !isInCheck(this.board, this.piece.color);
    } finally {
      takeBack();
    }
  }
}
