import { type Board, type Color, FILES, BOARD_SIZE, type Square } from './board';
import { ChessBishop } from './chess-bishop';
import { ChessKing } from './chess-king';
import { ChessKnight } from './chess-knight';
import { ChessPawn } from './chess-pawn';
import { ChessPiece } from './chess-piece';
import { ChessQueen } from './chess-queen';
import { ChessRook } from './chess-rook';

type PieceClass = new (row: number, column: number, color: Color, board: Board) => ChessPiece;

// Text has no methods to call, so reading it is the one job that needs a list of the classes.
const CLASS_BY_LETTER: Readonly<Partial<Record<string, PieceClass>>> = {
  k: ChessKing,
  q: ChessQueen,
  r: ChessRook,
  b: ChessBishop,
  n: ChessKnight,
  p: ChessPawn,
};

/**
 * The symbol of an empty square.
 *
 * @internal
 */
export const EMPTY = '.';

/**
 * Writes what stands on a square as one character.
 *
 * @param piece A piece, or `null` for an empty square.
 * @returns Its letter, in upper case for White.
 * @internal
 */
export function symbolOf(piece: ChessPiece | null): string {
  if (!piece) return EMPTY;
  return piece.color === ChessPiece.WHITE ? piece.letter.toUpperCase() : piece.letter;
}

/**
 * The opposite of `symbolOf`.
 *
 * @param symbol A piece's letter, or `EMPTY`.
 * @param square Where the piece is to stand.
 * @param board The board to put it on.
 * @returns The new piece, or `null` when the symbol is not a piece's.
 * @internal
 */
export function createPiece(symbol: string, square: Square, board: Board): ChessPiece | null {
  const letter = symbol.toLowerCase();
  const Piece = CLASS_BY_LETTER[letter];
  const color = symbol === letter ? ChessPiece.BLACK : ChessPiece.WHITE;
  return Piece ? new Piece(square.row, square.column, color, board) : null;
}

/**
 * Draws a board as White sees it.
 *
 * @param board The board to draw.
 * @returns A line for each rank, and one for the letters of the files.
 * @internal
 */
export function drawBoard(board: Board): string {
  const ranks = board.map(
    (pieces, row) => `${BOARD_SIZE - row} | ${pieces.map(symbolOf).join(' ')}`,
  );
  return `${ranks.join('\n')}\n  +----------------\n    ${[...FILES].join(' ')}`;
}
