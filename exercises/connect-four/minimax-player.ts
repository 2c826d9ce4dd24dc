import { todo } from '@boardwork/given';
import type { C4Board } from './c4-board';
import type { ComputerPlayer } from './computer-player';

/** How many discs ahead a player looks unless it is told otherwise. */
export const DEFAULT_DEPTH = 5;

/** The furthest that a player may be asked to look. */
export const MAX_DEPTH = 10;

/** A computer player that looks ahead, and expects the best reply to each of its moves. */
export class MinimaxPlayer implements ComputerPlayer {
  /**
   * Makes a player of a given strength.
   *
   * @param depth How many discs it looks ahead, counting both sides and the move it is choosing.
   * @throws RangeError if `depth` is not a whole number from 1 to `MAX_DEPTH`.
   */
  constructor(depth: number = DEFAULT_DEPTH) {
    todo('connect-four', 12);
  }

  /**
   * Chooses the quickest forced win, else a move that does not lose, else the slowest loss.
   * Of equally good moves it takes one nearest the middle. Step 13 makes the search faster.
   *
   * @param board The position, which is left as it is.
   * @returns One of the board's legal moves.
   * @throws RangeError if there is no legal move.
   */
  chooseColumn(board: C4Board): number {
    return todo('connect-four', 12);
  }
}
