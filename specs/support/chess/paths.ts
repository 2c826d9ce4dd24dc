import type { ChessGame } from '@kata/chess/chess-game';
import { play, textOf } from './positions';

/** How many ways there are to play one move and one reply. Chess programmers call this perft 2. */
export function countReplies(setUp: () => ChessGame): number {
  const counts = setUp()
    .legalMoves()
    .map((move) => play(setUp(), textOf(move)).legalMoves().length);
  return counts.reduce((sum, count) => sum + count, 0);
}
