import { type Terminal, todo } from '@boardwork/given';
import type { Game } from './game';

/** Runs a game between two people. It asks and tells, and leaves the rules to `Game`. */
export class Referee {
  /**
   * Takes charge of a game.
   *
   * @param game The game to run, which may already have begun.
   */
  constructor(game: Game) {
    todo('kalaha', 12);
  }

  /**
   * Shows the board and asks for a move, over and over, and then announces the result.
   * It stops early, with no result, on `q` or at the end of the input.
   *
   * @param terminal Where to write and read.
   * @returns A promise that resolves when play has stopped.
   */
  async play(terminal: Terminal): Promise<void> {
    return todo('kalaha', 12);
  }
}
