import { piecesOf, type Square, SQUARES } from './board';
import { CastlingMove } from './castling-move';
import { rightsLeft } from './castling-rights';
import { ChessPawn } from './chess-pawn';
import { ChessPiece } from './chess-piece';
import { EnPassantMove } from './en-passant-move';
import { PlainMove } from './plain-move';
import { opponentOf, type Position } from './position';
import { isPromotion, promote, PROMOTIONS } from './promotion';
import type { Move, Promotion } from './types';

/**
 * Works out which kind of move a player means.
 *
 * @param position The position before the move.
 * @param piece The piece to move.
 * @param target Where it is to go.
 * @returns The move, which may or may not be legal.
 * @internal
 */
export function planMove(position: Position, piece: ChessPiece, target: Square): PlainMove {
  return (
    CastlingMove.match(position, piece, target) ??
    EnPassantMove.match(position, piece, target) ??
    new PlainMove(position.board, piece, target)
  );
}

/**
 * Tries a piece on every square.
 *
 * @param position The position to look at.
 * @param piece A piece of the side whose turn it is.
 * @returns The squares that it may go to.
 * @internal
 */
export function legalTargets(position: Position, piece: ChessPiece): Square[] {
  return SQUARES.filter((target) => planMove(position, piece, target).isLegal());
}

/**
 * Lists what the side whose turn it is may do.
 *
 * @param position The position to look at.
 * @returns Every legal move, with a promotion once for each choice.
 * @internal
 */
export function legalMovesIn(position: Position): Move[] {
  return piecesOf(position.board, position.turn).flatMap((piece) =>
    legalTargets(position, piece).flatMap((target) => {
      const { row, column } = piece;
      const move = { row, column, newRow: target.row, newColumn: target.column };
      if (!isPromotion(piece, target)) return [move];
      return PROMOTIONS.map((promotion) => ({ ...move, promotion }));
    }),
  );
}

/**
 * Makes a legal move on the position's board.
 *
 * @param position The position before the move.
 * @param move The move.
 * @param promotion What a pawn becomes, if it reaches the end.
 * @returns The position after the move.
 * @internal
 */
export function play(position: Position, move: PlainMove, promotion: Promotion): Position {
  const { board, turn } = position;
  const { piece, target } = move;
  const isPawn = piece instanceof ChessPawn;
  const isCapture = board[target.row][target.column] !== null;
  const isDoubleStep = isPawn && Math.abs(target.row - piece.row) === 2;
  const halfway = { row: (piece.row + target.row) / 2, column: target.column };
  const castlingRights = rightsLeft(position.castlingRights, board);

  move.carryOut();
  if (isPromotion(piece, target)) promote(piece, promotion, board);

  return {
    board,
    turn: opponentOf(turn),
    castlingRights,
    enPassant: isDoubleStep ? halfway : null,
    quietMoves: isPawn || isCapture ? 0 : position.quietMoves + 1,
    moveNumber: position.moveNumber + (turn === ChessPiece.BLACK ? 1 : 0),
  };
}
