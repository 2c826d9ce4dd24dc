import {
  type Board,
  BOARD_SIZE,
  type Color,
  COORDINATES,
  FILES,
  piecesOf,
  type Square,
  squareName,
  squareNamed,
  SQUARES,
} from './board';
import { CASTLING_RIGHTS, type CastlingRight, rightsLeft } from './castling-rights';
import { ChessKing } from './chess-king';
import { ChessPiece } from './chess-piece';
import { NotationError } from './errors';
import { quote } from './notation';
import type { Position } from './position';
import { createPiece, EMPTY, symbolOf } from './symbols';

const FIELD_COUNT = 6;
const NONE = '-';

/**
 * Writes a position in Forsyth-Edwards Notation.
 *
 * @param position The position to write.
 * @returns One line of six fields.
 * @internal
 */
export function writeFen(position: Position): string {
  const { board, turn, enPassant } = position;
  const ranks = board.map((pieces) => pieces.map(symbolOf).join(''));
  const rights = rightsLeft(position.castlingRights, board).map(({ letter }) => letter);
  return [
    ranks.join('/').replace(/\.+/g, (gap) => String(gap.length)),
    turn === ChessPiece.WHITE ? 'w' : 'b',
    rights.join('') || NONE,
    enPassant ? squareName(enPassant) : NONE,
    position.quietMoves,
    position.moveNumber,
  ].join(' ');
}

/**
 * The opposite of `writeFen`.
 *
 * @param text Six fields, with any white space between and around them.
 * @returns The position, on a new board.
 * @throws {@link NotationError} If a field is missing or wrong.
 * @internal
 */
export function readFen(text: string): Position {
  const fields = text.trim().split(/\s+/);
  if (fields.length !== FIELD_COUNT) {
    throw new NotationError(
      `A position has ${FIELD_COUNT} fields, but ${quote(text)} has ${fields.length}.`,
    );
  }
  const [ranks, side, castling, enPassant, quietMoves, moveNumber] = fields;
  const board = readBoard(ranks);
  const turn = readTurn(side);
  return {
    board,
    turn,
    castlingRights: readCastling(castling),
    enPassant: enPassant === NONE ? null : readEnPassant(enPassant, board, turn),
    quietMoves: readCount(quietMoves),
    moveNumber: readCount(moveNumber),
  };
}

function readBoard(field: string): Board {
  const ranks = field.split('/');
  if (ranks.length !== BOARD_SIZE) {
    throw new NotationError(`A board has 8 ranks, but ${quote(field)} has ${ranks.length}.`);
  }
  const symbols = ranks.map(readRank);
  const board: Board = COORDINATES.map(() => COORDINATES.map(() => null));
  for (const square of SQUARES) createPiece(symbols[square.row][square.column], square, board);

  for (const color of [ChessPiece.WHITE, ChessPiece.BLACK] as const) {
    if (piecesOf(board, color).filter((piece) => piece instanceof ChessKing).length > 1) {
      throw new NotationError(`There is more than one ${color} king in ${quote(field)}.`);
    }
  }
  return board;
}

function readRank(rank: string): string {
  const stranger = /[^kqrbnp1-8]/i.exec(rank);
  if (stranger) {
    throw new NotationError(`${quote(stranger[0])} in the rank ${quote(rank)} is not a piece.`);
  }
  const symbols = rank.replace(/\d/g, (gap) => EMPTY.repeat(Number(gap)));
  if (symbols.length !== BOARD_SIZE) {
    throw new NotationError(`A rank has 8 squares, but ${quote(rank)} has ${symbols.length}.`);
  }
  return symbols;
}

function readTurn(field: string): Color {
  if (field === 'w') return ChessPiece.WHITE;
  if (field === 'b') return ChessPiece.BLACK;
  throw new NotationError(`The side to move must be w or b, not ${quote(field)}.`);
}

function readCastling(field: string): CastlingRight[] {
  if (!/^(-|K?Q?k?q?)$/.test(field)) {
    throw new NotationError(`Castling rights must be - or some of KQkq, not ${quote(field)}.`);
  }
  return CASTLING_RIGHTS.filter(({ letter }) => field.includes(letter));
}

function readEnPassant(field: string, board: Board, turn: Color): Square {
  const [rank, pawnRank, pawn] = turn === ChessPiece.WHITE ? ['6', '5', 'p'] : ['3', '4', 'P'];
  const symbolOn = ({ row, column }: Square): string => symbolOf(board[row][column]);
  const file = [...FILES].find((letter) => letter + rank === field);
  if (
    !file ||
    symbolOn(squareNamed(field)) !== EMPTY ||
    symbolOn(squareNamed(file + pawnRank)) !== pawn
  ) {
    throw new NotationError(`${quote(field)} is not a square that a pawn has just crossed.`);
  }
  return squareNamed(field);
}

function readCount(field: string): number {
  if (!/^\d{1,9}$/.test(field)) {
    throw new NotationError(`A move count must be 1 to 9 digits, not ${quote(field)}.`);
  }
  return Number(field);
}
