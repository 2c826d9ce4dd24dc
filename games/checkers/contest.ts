import { CheckersMatch } from '@kata/checkers/checkers-match';
import type { Move } from '@kata/checkers/move';
import { BLACK, EMPTY, RED } from '@kata/checkers/pieces';
import { codesOf } from './position';

export const NAMES = { black: 'Black', red: 'Red' };
/** Without a limit, two kings could chase each other for ever. */
const QUIET_MOVES_EACH = 40;

/** A match that can also end in a draw. */
export class Contest {
  readonly match = new CheckersMatch();
  private quietMoves = 0;

  play(move: Move): void {
    const before = progressOf(this.match);
    this.match.play(move);
    this.quietMoves = progressOf(this.match) === before ? this.quietMoves + 1 : 0;
  }

  /** How it has ended, if it has. */
  result(): string | null {
    const winner = this.match.winner();
    if (winner) return `${NAMES[this.match.turn]} has no move. ${NAMES[winner]} wins!`;
    if (this.quietMoves < 2 * QUIET_MOVES_EACH) return null;
    return `A draw: in ${QUIET_MOVES_EACH} moves each, only kings have moved and none has captured.`;
  }
}

/** A text that changes only when something is captured or a plain checker moves. */
function progressOf(match: CheckersMatch): string {
  const codes = codesOf(match);
  const checkers = codes.map((code) => (code === RED || code === BLACK ? code : EMPTY));
  return `${codes.filter((code) => code !== EMPTY).length} ${checkers.join('')}`;
}
