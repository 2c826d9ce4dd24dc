// Reads the student's pits for the board in the browser.
import { inspect } from 'node:util';
import type { Pit } from '@kata/kalaha/pit';
import type { Tools } from '../table-top';
import { HOUSES } from './field';
import type { PitView, Place } from './view';

export const NAMES = { south: 'South', north: 'North' };
export const PLACES: readonly Place[] = (['south', 'north'] as const).flatMap((owner) =>
  [0, ...HOUSES].map((number) => ({ owner, number })),
);

/** Wrong code can give anything where text is due. */
export function textOf(value: unknown): string {
  return typeof value === 'string' ? value : inspect(value, { depth: 0 });
}

export function indexOf({ owner, number }: Place): number {
  return PLACES.findIndex((place) => place.owner === owner && place.number === number);
}

/** The seeds in every pit, and what the last move did to them. */
export class Tally {
  private before: (number | undefined)[] = [];
  private last?: Pit;

  constructor(
    private readonly pitAt: (place: Place) => Pit,
    private readonly tools: Tools,
  ) {}

  /** Makes a move, which may give the pit that got the last seed. */
  record(move: () => Pit | undefined): void {
    const before = PLACES.map((place) => this.read(place)?.seeds);
    this.last = move();
    this.before = before;
  }

  view(): PitView[] {
    return PLACES.map((place, index) => {
      const found = this.read(place);
      if (!found) return place;
      const { pit, seeds } = found;
      const before = this.before[index];
      const isCounted = typeof seeds === 'number' && typeof before === 'number';
      return {
        ...place,
        label: textOf(pit.label),
        seeds: inspect(seeds, { depth: -1 }),
        change: (isCounted && seeds - before) || undefined,
        mark: pit === this.last ? 'last seed' : undefined,
      };
    });
  }

  private read(place: Place): { pit: Pit; seeds: number } | undefined {
    return this.tools.attempt('Counting the seeds', () => {
      const pit = this.pitAt(place);
      return { pit, seeds: pit.getSeeds() };
    });
  }
}
