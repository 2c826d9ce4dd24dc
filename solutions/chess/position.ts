import { type Board, type Color, piecesOf, type Square } from './board';
import type { CastlingRight } from './castling-rights';
import { ChessKing } from './chess-king';
import { ChessPiece } from './chess-piece';

/**
 * Everything that the rules need to know. A move changes the board and replaces the rest.
 *
 * @internal
 */
export interface Position {
  readonly board: Board;
  readonly turn: Color;
  /** As they stood before the last move. `rightsLeft` brings them up to date. */
  readonly castlingRights: readonly CastlingRight[];
  /** The square that a pawn crossed with a double step on the last move. */
  readonly enPassant: Square | null;
  /** Moves by either side since the last capture or pawn move. */
  readonly quietMoves: number;
  /** Starts at 1, and goes up after each of Black's moves. */
  readonly moveNumber: number;
}

/**
 * Names the other side.
 *
 * @param color One side.
 * @returns The other.
 * @internal
 */
export function opponentOf(color: Color): Color {
  return color === ChessPiece.WHITE ? ChessPiece.BLACK : ChessPiece.WHITE;
}

/**
 * Asks every enemy piece, of whatever kind, whether it could take the king.
 *
 * @param board The board to look at.
 * @param color The king's side.
 * @returns Whether one could. A side without a king is never in check.
 * @internal
 */
export function isInCheck(board: Board, color: Color): boolean {
  const king = piecesOf(board, color).find((piece) => piece instanceof ChessKing);
  if (!king) return false;
  return piecesOf(board, opponentOf(color)).some((enemy) => enemy.canReach(king));
}
