import { todo } from '@boardwork/given';
import type { C4Board } from './c4-board';
import type { ComputerPlayer } from './computer-player';

/** A computer player that leaves every move to chance. */
export class RandomPlayer implements ComputerPlayer {
  /**
   * Makes a player that gets all its luck from one function.
   *
   * @param random Gives a number from 0 up to, but not including, 1.
   */
  constructor(random: () => number = Math.random) {
    todo('connect-four', 10);
  }

  /**
   * Calls `random` once, and turns the number into a move. Every legal move is equally likely.
   *
   * @param board The position, which is left as it is.
   * @returns One of the board's legal moves.
   * @throws RangeError if there is no legal move.
   */
  chooseColumn(board: C4Board): number {
    return todo('connect-four', 10);
  }
}
