import type { C4Board } from './c4-board';
import type { ComputerPlayer } from './computer-player';

/**
 * A computer player that leaves every move to chance.
 *
 * @step 10
 */
export class RandomPlayer implements ComputerPlayer {
  private readonly random: () => number;

  /**
   * Makes a player that gets all its luck from one function.
   *
   * @param random Gives a number from 0 up to, but not including, 1.
   */
  constructor(random: () => number = Math.random) {
    this.random = random;
  }

  /**
   * Calls `random` once, and turns the number into a move. Every legal move is equally likely.
   *
   * @param board The position, which is left as it is.
   * @returns One of the board's legal moves.
   * @throws RangeError if there is no legal move.
   */
  chooseColumn(board: C4Board): number {
    const columns = board.legalMoves();
    if (columns.length === 0) throw new RangeError('There is no move to choose: the game is over.');
    return columns[Math.floor(this.random() * columns.length)];
  }
}
