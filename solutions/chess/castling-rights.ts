import { type Board, squareNamed } from './board';
import { symbolOf } from './symbols';

/**
 * One of the four ways to castle, as the names of the squares that it uses.
 *
 * @internal
 */
export interface CastlingRight {
  /** Its letter in FEN. */
  readonly letter: string;
  /** The symbols of its king and its rook. */
  readonly pieces: string;
  readonly king: string;
  readonly kingTo: string;
  readonly rook: string;
  readonly rookTo: string;
}

/**
 * The rights that a game starts with.
 *
 * @internal
 */
export const CASTLING_RIGHTS: readonly CastlingRight[] = [
  { letter: 'K', pieces: 'KR', king: 'e1', kingTo: 'g1', rook: 'h1', rookTo: 'f1' },
  { letter: 'Q', pieces: 'KR', king: 'e1', kingTo: 'c1', rook: 'a1', rookTo: 'd1' },
  { letter: 'k', pieces: 'kr', king: 'e8', kingTo: 'g8', rook: 'h8', rookTo: 'f8' },
  { letter: 'q', pieces: 'kr', king: 'e8', kingTo: 'c8', rook: 'a8', rookTo: 'd8' },
];

/**
 * Drops each right whose king or rook is not at home. Doing this at every move catches both a
 * piece that leaves and a rook that is captured, and a dropped right never comes back.
 *
 * @param rights The rights so far.
 * @param board The board to look at.
 * @returns The rights that are left.
 * @internal
 */
export function rightsLeft(rights: readonly CastlingRight[], board: Board): CastlingRight[] {
  const symbolOn = (name: string): string => {
    const { row, column } = squareNamed(name);
    return symbolOf(board[row][column]);
  };
  return rights.filter((right) => symbolOn(right.king) + symbolOn(right.rook) === right.pieces);
}
