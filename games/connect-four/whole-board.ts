import { C4Board } from '@kata/connect-four/c4-board';
import type { Status, TableTop, Tools } from '../table-top';
import { lineOf, type Mark, markOf, readSlots, upTo, type View } from './view';

const [COLUMNS, ROWS] = [7, 6];

/** Whoever plays O. */
export interface Rival {
  /** As it starts a sentence. */
  readonly name: string;
  /** If it is one of the student's objects. */
  readonly player?: object;
  choose(board: C4Board, moves: readonly number[]): number;
}

/** A game on the student's board, for two people or against a rival. */
export class WholeBoard implements TableTop<View, number> {
  readonly objects: Record<string, unknown>;
  readonly reply?: () => number | undefined;
  private readonly board = new C4Board();
  private readonly moves: number[] = [];

  constructor(
    private readonly tools: Tools,
    private readonly rival?: Rival,
  ) {
    this.objects = { board: this.board, ...(rival?.player && { rival: rival.player }) };
    if (rival) this.reply = () => (this.turn() === 'O' ? this.choiceOf(rival) : undefined);
  }

  view(): View {
    const { board, tools } = this;
    const read = readSlots(tools, [COLUMNS, ROWS], (column, row) => board.getDisc(column, row));
    const open = tools.attempt('Marking the columns with room', () => {
      const legal = board.legalMoves();
      return upTo(COLUMNS).filter((column) => legal.includes(column));
    });
    const [winner, turn] = [this.winner(), this.turn()];
    const next = winner || (this.rival && turn === 'O') ? undefined : turn;
    return { ...read, open, next, line: winner && lineOf(winner, read.slots) };
  }

  status(): Status {
    const { rival } = this;
    const winner = this.winner();
    if (winner === 'O' && rival) return { text: `${rival.name} wins.`, isOver: true };
    if (winner) return { text: rival ? 'You win!' : `${winner} wins!`, isOver: true, isWon: true };
    if (this.tools.attempt('Seeing a draw', () => this.board.isFull())) {
      return { text: 'The board is full. It is a draw.', isOver: true };
    }
    const turn = this.turn();
    if (turn !== 'X' && turn !== 'O') return { text: 'Your board does not say whose turn it is.' };
    if (!rival) return { text: `${turn} to play.` };
    if (turn === 'O') return { text: `${rival.name} is to play…` };
    // While turns do not pass, the last move is not the rival's.
    const hasReplied = this.moves.length > 0 && this.moves.length % 2 === 0;
    const news = hasReplied ? `O went in column ${this.moves.at(-1)}.` : 'You are X.';
    return { text: `${news} Your turn.` };
  }

  play(column: number): void {
    this.board.drop(column);
    this.moves.push(column);
  }

  private choiceOf(rival: Rival): number {
    const column = rival.choose(this.board, this.moves);
    if (Number.isInteger(column)) return column;
    throw new Error(`${rival.name} chose ${String(column)}, which is not the number of a column.`);
  }

  private turn(): Mark | undefined {
    return this.tools.attempt('Saying whose turn it is', () => markOf(this.board.turn));
  }

  private winner(): Mark | undefined {
    const winner = this.tools.attempt('Finding the winner', () => this.board.winner());
    return winner === 'X' || winner === 'O' ? winner : undefined;
  }
}
