import type { Terminal } from '@boardwork/given';
import type { Game } from './game';
import type { Player } from './player';

const NAMES: Readonly<Record<Player, string>> = { south: 'South', north: 'North' };

/**
 * Runs a game between two people. It asks and tells, and leaves the rules to `Game`.
 *
 * @step 12
 */
export class Referee {
  private readonly game: Game;

  /**
   * Takes charge of a game.
   *
   * @param game The game to run, which may already have begun.
   */
  constructor(game: Game) {
    this.game = game;
  }

  /**
   * Shows the board and asks for a move, over and over, and then announces the result.
   * It stops early, with no result, on `q` or at the end of the input.
   *
   * @param terminal Where to write and read.
   * @returns A promise that resolves when play has stopped.
   */
  async play(terminal: Terminal): Promise<void> {
    terminal.write(this.game.board.print());
    while (!this.game.isOver()) {
      const mover = this.game.turn;
      const house = await this.askForHouse(terminal);
      if (house === null) return;
      this.game.doMove(house);
      terminal.write(`\n${this.game.board.print()}`);
      if (this.game.turn === mover && !this.game.isOver()) {
        terminal.write(`The last seed fell in the store, so ${NAMES[mover]} moves again.`);
      }
    }
    this.announceResult(terminal);
  }

  /** Asks until the answer is a valid move. `null` means that the players have left. */
  private async askForHouse(terminal: Terminal): Promise<number | null> {
    const name = NAMES[this.game.turn];
    while (true) {
      const line = await terminal.read(`${name}, which house (q to quit)? `);
      if (line === null) return null;
      const answer = line.trim().toUpperCase();
      if (answer === 'Q') return null;

      const digits = answer.startsWith(name[0]) ? answer.slice(1) : answer;
      if (this.game.isValidMove(Number(digits))) return Number(digits);
      terminal.write(
        `${JSON.stringify(line)} is not a move. Type the number of one of your houses that has seeds.`,
      );
    }
  }

  private announceResult(terminal: Terminal): void {
    const { board } = this.game;
    const winner = this.game.winner();
    terminal.write(`Final score: South ${board.score('south')}, North ${board.score('north')}.`);
    terminal.write(winner === null ? 'The game is a draw.' : `${NAMES[winner]} wins!`);
  }
}
