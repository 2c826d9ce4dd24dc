import { Board } from '@kata/kalaha/board';
import type { Pit } from '@kata/kalaha/pit';
import type { Player } from '@kata/kalaha/player';

export const HOUSES = [1, 2, 3, 4, 5, 6];
export const SEEDS = 4;
export const ROUNDS = 8;

/** A game of Harvest. It remembers its sowings, so that the rival can try one on another board. */
export class Field {
  readonly board = new Board(HOUSES.length, SEEDS);
  private readonly sowings: [Player, number][] = [];
  private turns = 0;

  get mover(): Player {
    return this.turns % 2 === 0 ? 'south' : 'north';
  }

  get round(): number {
    return Math.floor(this.turns / 2) + 1;
  }

  get isOver(): boolean {
    return this.round > ROUNDS;
  }

  choices(): number[] {
    return HOUSES.filter((house) => this.board.getPit(this.mover, house).getSeeds() > 0);
  }

  /** Plays the mover's turn, and tells where the sowing ended and what came of it. */
  reap(house: number): { last: Pit; report: string } {
    const { mover } = this;
    const { last, gain } = this.sow(mover, house);
    const { label } = this.board.getPit(mover, house);
    this.turns++;
    const who = mover === 'south' ? 'You sow' : 'The rival sows';
    return { last, report: `${who} ${label}, for a gain of ${gain}.` };
  }

  /** Skips the mover's turn, and says so. */
  pass(): string {
    const isYours = this.mover === 'south';
    this.turns++;
    return isYours
      ? 'You have nothing to sow, and pass.'
      : 'The rival has nothing to sow, and passes.';
  }

  richest(): number {
    const choices = this.choices();
    const gains = choices.map((house) => {
      const trial = new Field();
      for (const sowing of this.sowings) trial.sow(...sowing);
      return trial.sow(this.mover, house).gain;
    });
    return choices[gains.indexOf(Math.max(...gains))] ?? choices[0];
  }

  result(): { outcome: 'won' | 'lost' | 'drawn'; report: string } {
    const [yours, rivals] = [this.board.score('south'), this.board.score('north')];
    const report = `The harvest is in: you ${yours}, the rival ${rivals}.`;
    if (yours === rivals) return { outcome: 'drawn', report };
    return { outcome: yours > rivals ? 'won' : 'lost', report };
  }

  private sow(player: Player, house: number): { last: Pit; gain: number } {
    const before = this.board.score(player);
    const last = this.board.sow(player, house);
    this.board.capture(player, last);
    this.sowings.push([player, house]);
    return { last, gain: this.board.score(player) - before };
  }
}
