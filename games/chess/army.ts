import type { Board, Color, Square } from '@kata/chess/board';
import { ChessBishop } from '@kata/chess/chess-bishop';
import { ChessKing } from '@kata/chess/chess-king';
import { ChessKnight } from '@kata/chess/chess-knight';
import { ChessPawn } from '@kata/chess/chess-pawn';
import type { ChessPiece } from '@kata/chess/chess-piece';
import { ChessQueen } from '@kata/chess/chess-queen';
import { ChessRook } from '@kata/chess/chess-rook';

export type PieceType = new (...args: ConstructorParameters<typeof ChessPiece>) => ChessPiece;

/** What the games know of a kind of piece. How it moves is up to its class. */
export interface Kind {
  /** A function, so that a file is loaded only when its class is needed. */
  readonly type: () => PieceType;
  readonly name: string;
  readonly letter: string;
  readonly worth: number;
}

export const KINDS: readonly Kind[] = [
  { type: () => ChessKing, name: 'king', letter: 'K', worth: 100 },
  { type: () => ChessQueen, name: 'queen', letter: 'Q', worth: 9 },
  { type: () => ChessRook, name: 'rook', letter: 'R', worth: 5 },
  { type: () => ChessBishop, name: 'bishop', letter: 'B', worth: 3 },
  { type: () => ChessKnight, name: 'knight', letter: 'N', worth: 3 },
  { type: () => ChessPawn, name: 'pawn', letter: 'P', worth: 1 },
];
const BY_CLASS_NAME = new Map(KINDS.map((kind) => [`chess${kind.name}`, kind]));

const LINES = [0, 1, 2, 3, 4, 5, 6, 7];

/** Every square, from a8 to h1. */
export const SQUARES: Square[] = LINES.flatMap((row) => LINES.map((column) => ({ row, column })));

/** Finds a piece's kind by its class. */
export function kindOf(piece: ChessPiece): Kind {
  const kind =
    BY_CLASS_NAME.get(piece.constructor.name.toLowerCase()) ??
    KINDS.find(({ type }) => piece instanceof type());
  if (!kind) throw new Error('The board holds something that is none of the six kinds of piece.');
  return kind;
}

/** The pieces of one side. */
export function armyOf(board: Board, color: Color): ChessPiece[] {
  return board.flat().filter((piece): piece is ChessPiece => piece?.color === color);
}

/** What some pieces are worth together. */
export function worthOf(pieces: readonly ChessPiece[]): number {
  return pieces.reduce((sum, piece) => sum + kindOf(piece).worth, 0);
}

/** Draws the board, with the rival's pieces in brackets. */
export function drawBattle(board: Board): string {
  const cell = (piece: ChessPiece | null): string => {
    if (!piece) return ' · ';
    return piece.color === 'white' ? ` ${kindOf(piece).letter} ` : `(${kindOf(piece).letter})`;
  };
  const ranks = LINES.map((row) => `  ${8 - row} │${board[row].map(cell).join('')}│`);
  const edge = '─'.repeat(24);
  return [`    ┌${edge}┐`, ...ranks, `    └${edge}┘`, '      a  b  c  d  e  f  g  h'].join('\n');
}
