import type { Terminal } from '@boardwork/given';
import type { C4Board } from './c4-board';
import type { ComputerPlayer } from './computer-player';
import { WordReader } from './word-reader';

const QUIT = '-1';

/**
 * The conversation behind `C4Board.play`. The rules stay in the board, and the talk stays here.
 *
 * @internal
 */
export class GameLoop {
  private readonly words: WordReader;

  /**
   * Gets a game ready to run.
   *
   * @param board The position to play on from.
   * @param terminal Where to show the game and ask for moves.
   * @param computer If given, it plays O.
   */
  constructor(
    private readonly board: C4Board,
    private readonly terminal: Terminal,
    private readonly computer?: ComputerPlayer,
  ) {
    this.words = new WordReader(terminal);
  }

  /**
   * Takes turns until the game is over or a player stops it.
   *
   * @returns A promise that resolves at that point.
   */
  async run(): Promise<void> {
    this.showBoard();
    while (this.board.legalMoves().length > 0) {
      if (this.computer && this.board.turn === 'O') {
        this.moveFor(this.computer);
      } else {
        const word = await this.words.read(`${this.board.turn}, which column? (${QUIT} stops) `);
        if (word === null || word === QUIT) return;
        this.tryMove(word);
      }
    }
    this.announceResult();
  }

  private moveFor(computer: ComputerPlayer): void {
    const column = computer.chooseColumn(this.board);
    this.board.drop(column);
    this.terminal.write(`The computer plays column ${column}.`);
    this.showBoard();
  }

  /** A refused move leaves the turn where it was, so the loop asks the same player again. */
  private tryMove(word: string): void {
    try {
      this.board.drop(parseColumn(word));
      this.showBoard();
    } catch (error) {
      // Any other error is a bug, which must not pass for a player's mistake.
      if (!(error instanceof RangeError)) throw error;
      this.terminal.write(error.message);
    }
  }

  private showBoard(): void {
    this.terminal.write(`\n${this.board.display()}\n`);
  }

  private announceResult(): void {
    const winner = this.board.winner();
    if (winner === null) this.terminal.write('The board is full. It is a draw.');
    else this.terminal.write(`Congratulations, ${winner} wins!`);
  }
}

function parseColumn(word: string): number {
  if (!/^\d$/.test(word)) {
    throw new RangeError(`${JSON.stringify(word)} is not a column. Type a number from 0 to 6.`);
  }
  return Number(word);
}
