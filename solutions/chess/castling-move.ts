import { isPathClear, type Square, squareName, squareNamed } from './board';
import { CASTLING_RIGHTS, type CastlingRight, rightsLeft } from './castling-rights';
import { ChessKing } from './chess-king';
import type { ChessPiece } from './chess-piece';
import { CastlingError, type IllegalMoveError } from './errors';
import { PlainMove } from './plain-move';
import { isInCheck, type Position } from './position';

/**
 * The king goes two squares towards a rook, and the rook hops over it.
 *
 * @internal
 */
export class CastlingMove extends PlainMove {
  private constructor(
    private readonly position: Position,
    king: ChessPiece,
    private readonly right: CastlingRight,
  ) {
    super(position.board, king, squareNamed(right.kingTo));
  }

  /**
   * Recognises an attempt to castle, legal or not.
   *
   * @param position The position before the move.
   * @param piece The piece to move.
   * @param target Where it is to go.
   * @returns The move, or `null` if it is some other kind.
   */
  static match(position: Position, piece: ChessPiece, target: Square): CastlingMove | null {
    if (!(piece instanceof ChessKing)) return null;
    const right = CASTLING_RIGHTS.find(
      ({ king, kingTo }) => king === squareName(piece) && kingTo === squareName(target),
    );
    return right ? new CastlingMove(position, piece, right) : null;
  }

  /** Moves both the king and the rook. */
  override carryOut(): void {
    const { row, column } = squareNamed(this.right.rook);
    this.board[row][column]?.jumpTo(squareNamed(this.right.rookTo));
    this.piece.jumpTo(this.target);
  }

  /**
   * Applies the conditions for castling.
   *
   * @returns Whether all of them are met.
   */
  protected override isPossible(): boolean {
    return this.brokenCondition() === null;
  }

  /**
   * Names the condition that is not met.
   *
   * @returns The error to throw.
   */
  protected override explainImpossible(): IllegalMoveError {
    return this.brokenCondition() ?? super.explainImpossible();
  }

  private brokenCondition(): CastlingError | null {
    const { king, rook, rookTo } = this.right;
    if (!rightsLeft(this.position.castlingRights, this.board).includes(this.right)) {
      return new CastlingError(`To castle, your king and a rook on ${rook} must not have moved.`);
    }
    if (!isPathClear(this.board, this.piece, squareNamed(rook))) {
      return new CastlingError(
        `To castle, every square between ${king} and ${rook} must be empty.`,
      );
    }
    if (isInCheck(this.board, this.piece.color)) {
      return new CastlingError('You cannot castle while your king is in check.');
    }
    if (!new PlainMove(this.board, this.piece, squareNamed(rookTo)).isLegal()) {
      return new CastlingError(`You cannot castle across ${rookTo}, which an enemy attacks.`);
    }
    return null;
  }
}
