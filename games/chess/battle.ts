// What the terminal and the web view share of a game against the rival.
import type { Board, Color } from '@kata/chess/board';
import { ChessGame } from '@kata/chess/chess-game';
import type { Promotion } from '@kata/chess/types';
import type { Outcome, Table } from '../game';
import { armyOf, SQUARES, worthOf } from './army';
import { kingOf, refusalOf, rivalsWishes, type Step, trials } from './rival';

export const ROUNDS = 40;

interface Ending {
  readonly reason: string;
  readonly outcome: Exclude<Outcome, 'stopped'>;
}

/** A game that remembers its moves. It has as many rules as `ChessGame.move` has so far. */
export class Battle {
  readonly game = new ChessGame();
  readonly history: { step: Step; promotion?: Promotion }[] = [];

  get board(): Board {
    return this.game.board;
  }

  /** Whose move it is by the count of moves, whatever `ChessGame.turn` says. */
  get side(): Color {
    return this.history.length % 2 === 0 ? 'white' : 'black';
  }

  get round(): number {
    return Math.floor(this.history.length / 2) + 1;
  }

  play(step: Step, promotion?: Promotion): void {
    const [from, to] = step;
    this.game.move(from.row, from.column, to.row, to.column, promotion);
    this.history.push({ step, promotion });
  }

  /** Those of these moves that would be accepted now, found one at a time. */
  *accepted(steps: Iterable<Step>): Generator<Step, undefined> {
    let rehearsal: Battle | undefined;
    for (const step of steps) {
      const battle = (rehearsal ??= this.replay());
      if (refusalOf(() => battle.play(step)) !== null) continue;
      yield step;
      rehearsal = undefined;
    }
  }

  /** Another game that has come to the same position. */
  replay(): Battle {
    const battle = new Battle();
    for (const { step, promotion } of this.history) refusalOf(() => battle.play(step, promotion));
    return battle;
  }
}

/** The rival's favourite among the moves that the game accepts. */
export function rivalsStep(table: Pick<Table, 'shuffle'>, battle: Battle): Step | undefined {
  const steps = [...rivalsWishes(table, battle.board), ...shortSteps(battle.board, 'black')];
  return battle.accepted(steps).next().value;
}

/** How Capture the king has ended, if it has. */
export function endingOf(battle: Battle): Ending | undefined {
  const { board, side } = battle;
  if (!kingOf(board, 'black')) return { reason: "The rival's king has fallen.", outcome: 'won' };
  if (!kingOf(board, 'white')) return { reason: 'Your king has fallen.', outcome: 'lost' };
  if (battle.round > ROUNDS) return endingOnTime(board);
  if (battle.accepted(likelySteps(board, side)).next().value) return undefined;
  return side === 'white'
    ? { reason: 'You have no move left.', outcome: 'lost' }
    : { reason: 'The rival has no move left.', outcome: 'won' };
}

function endingOnTime(board: Board): Ending {
  const lead = worthOf(armyOf(board, 'white')) - worthOf(armyOf(board, 'black'));
  if (lead === 0) return { reason: 'Time is up, and the armies are level.', outcome: 'drawn' };
  const reason = `Time is up. You are ${Math.abs(lead)} ${lead > 0 ? 'ahead' : 'behind'}.`;
  return { reason, outcome: lead > 0 ? 'won' : 'lost' };
}

function* likelySteps(board: Board, color: Color): Generator<Step> {
  for (const { step } of trials(board, armyOf(board, color))) yield step;
  yield* shortSteps(board, color);
}

/** A game with extra credit may allow a short step that the piece alone would refuse. */
function shortSteps(board: Board, color: Color): Step[] {
  return armyOf(board, color).flatMap(({ row, column }) =>
    SQUARES.filter((to) => Math.hypot(to.row - row, to.column - column) < 2).map((to): Step => [
      { row, column },
      to,
    ]),
  );
}
