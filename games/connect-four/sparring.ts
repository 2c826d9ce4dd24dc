import type { Terminal } from '@boardwork/given';
import { C4Board } from '@kata/connect-four/c4-board';
import type { SoloGame, Table } from '../game';
import { rivalsColumn } from './rival';

const RULES = `You are X. Line up four discs across, upright or on a diagonal.
A rival types the moves of O. It sees one threat coming, but cannot stop two.`;

/** The game for two, in which a rival shares the keyboard. `play` cannot tell it from a person. */
export const sparring: SoloGame = {
  title: 'Connect Four against a rival',
  hasChance: true,

  async play(table) {
    const board = new C4Board();
    table.terminal.write(RULES);
    await board.play(new SharedKeyboard(table, board));
    const winner = board.winner();
    if (winner) return winner === 'X' ? 'won' : 'lost';
    return board.isFull() ? 'drawn' : 'stopped';
  },
};

/** Answers with one word at a time, so that a line of several cannot move for the rival. */
class SharedKeyboard implements Terminal {
  private readonly moves: number[] = [];
  private waiting: string[] = [];
  private lastAnswer: string | null = null;

  constructor(
    private readonly table: Table,
    private readonly board: C4Board,
  ) {}

  write(text: string): void {
    this.table.terminal.write(text);
  }

  async read(prompt: string): Promise<string | null> {
    if (this.board.legalMoves().length === 0) return null;
    const wasOnTurn = this.moves.length % 2 === 0 ? 'X' : 'O';
    if (this.board.turn !== wasOnTurn) this.moves.push(Number(this.lastAnswer));
    this.lastAnswer = await this.answer(prompt);
    return this.lastAnswer;
  }

  private async answer(prompt: string): Promise<string | null> {
    const isRival = this.board.turn === 'O';
    const ready = isRival
      ? String(rivalsColumn(this.board, this.moves, this.table))
      : this.waiting.shift();
    if (ready !== undefined) {
      this.write(`${prompt}${ready}${isRival ? '   <- the rival' : ''}`);
      return ready;
    }
    const line = await this.table.ask(prompt);
    if (line === null) return null;
    this.waiting = line.split(/\s+/);
    return this.waiting.shift() ?? '';
  }
}
