import { CheckersMatch } from '@kata/checkers/checkers-match';
import type { Move } from '@kata/checkers/move';
import { codesOf } from './position';

/** What each code, from 0 to 4, is worth to Red. */
const WORTH_TO_RED = [0, 2, -2, 3, -3];
/** More than all the pieces together. */
const WIN = 1000;

/** One of the best moves, chosen at random. */
export function chooseMove(match: CheckersMatch, depth: number): Move {
  const best = bestMoves(match, depth);
  return best[Math.floor(Math.random() * best.length)];
}

/** The best moves that can be seen by looking `depth` moves ahead. */
export function bestMoves(match: CheckersMatch, depth: number): Move[] {
  const moves = match.legalMoves();
  if (moves.length === 1) return moves;
  let best: Move[] = [];
  let bestValue = -Infinity;
  for (const move of moves) {
    // One below the best so far, so that a move which is just as good gets its exact value.
    const value = -valueOf(after(match, move), depth - 1, -Infinity, -(bestValue - 1));
    if (value > bestValue) [best, bestValue] = [[move], value];
    else if (value === bestValue) best.push(move);
  }
  return best;
}

/** How good a position is for the side on turn, by negamax with alpha-beta pruning. */
function valueOf(match: CheckersMatch, depth: number, floor: number, ceiling: number): number {
  if (depth === 0) return materialOf(match);
  // With no move the match is lost, and the sooner the worse.
  let best = -WIN - depth;
  for (const move of match.legalMoves()) {
    const value = -valueOf(after(match, move), depth - 1, -ceiling, -Math.max(floor, best));
    best = Math.max(best, value);
    if (best >= ceiling) break;
  }
  return best;
}

function materialOf(match: CheckersMatch): number {
  const forRed = codesOf(match).reduce((sum, code) => sum + WORTH_TO_RED[code], 0);
  return match.turn === 'red' ? forRed : -forRed;
}

function after(match: CheckersMatch, move: Move): CheckersMatch {
  const next = new CheckersMatch(match);
  next.play(move);
  return next;
}
