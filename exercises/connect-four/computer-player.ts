import type { C4Board } from './c4-board';

/** Anything that can choose a move. `C4Board.play` accepts any object of this shape. */
export interface ComputerPlayer {
  /**
   * Chooses a move for the player on turn, without making it.
   *
   * @param board The position, which must be left as it is.
   * @returns One of the board's legal moves.
   */
  chooseColumn(board: C4Board): number;
}
