import { Piece } from '@kata/tiles/piece';
import type { Table } from '../game';
import { readDictionary } from './dictionary';
import { dealRacks, layOut, scoreOf } from './rack';

/** For each round, the longest word that the rival knows. */
export const RIVAL_LENGTHS = [2, 2, 3, 3, 4];

/** The two words of one rack. A pass has no pieces. */
export interface Round {
  readonly yours: readonly Piece[];
  readonly rivals: readonly Piece[];
}

/** A word duel in progress, for the terminal and the web view. */
export class Duel {
  readonly rounds: Round[] = [];
  private readonly racks: readonly Piece[][];

  constructor(table: Pick<Table, 'shuffle'>) {
    this.racks = dealRacks(table, RIVAL_LENGTHS.length);
  }

  get isOver(): boolean {
    return this.rounds.length === this.racks.length;
  }

  get rack(): readonly Piece[] {
    return this.racks[this.rounds.length] ?? [];
  }

  get rivalsLength(): number {
    return RIVAL_LENGTHS[this.rounds.length];
  }

  /** Has the rival answer the player's word, and moves on to the next rack. */
  finishRound(yours: readonly Piece[]): Round {
    const rivals = this.likelyWords(this.rivalsLength)
      .map((word) => layOut(word.toUpperCase(), this.rack) ?? [])
      .reduce((best, pieces) => (scoreOf(pieces) > scoreOf(best) ? pieces : best), []);
    this.rounds.push({ yours, rivals });
    return { yours, rivals };
  }

  /** A quick first sieve: it leaves out the words with too many letters that are not on the rack. */
  likelyWords(length: number): string[] {
    const faces = this.rack.map((piece) => piece.getLetter());
    const blanks = faces.filter((face) => face === Piece.WILDCARD).length;
    const letters = faces.join('').replace(/[^a-z]/gi, '');
    const sieve = new RegExp(`^[${letters}]*([^${letters}][${letters}]*){0,${blanks}}$`, 'i');
    return readDictionary(length).filter((word) => sieve.test(word));
  }

  total(side: keyof Round): number {
    return scoreOf(this.rounds.flatMap((round) => round[side]));
  }

  outcome(): 'won' | 'lost' | 'drawn' {
    const [yours, rivals] = [this.total('yours'), this.total('rivals')];
    if (yours === rivals) return 'drawn';
    return yours > rivals ? 'won' : 'lost';
  }
}
