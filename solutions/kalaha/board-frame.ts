import type { PitFrame } from './pit-frame';
import { opponent, type Player } from './player';

/** A function that makes one new, unlinked pit of some class `P`. */
export type PitFactory<P extends PitFrame> = (owner: Player, number: number) => P;

/**
 * The structure of a board: a ring of linked pits of some class `P`. It knows nothing of seeds.
 * It exists to be extended, so none of its members is public.
 *
 * @step 3
 */
export class BoardFrame<P extends PitFrame> {
  /** Each player's pits by number, so the store comes first. */
  private readonly sides: Readonly<Record<Player, readonly P[]>>;

  /**
   * Makes a store and a row of houses for each player, and links them into a ring.
   *
   * @param houses How many houses each player has.
   * @param makePit The factory, which is called once for each pit.
   * @throws RangeError unless `houses` is a whole number, 1 or more.
   */
  protected constructor(houses: number, makePit: PitFactory<P>) {
    if (!Number.isInteger(houses) || houses < 1) {
      throw new RangeError(`A side needs a whole number of houses, 1 or more, not ${houses}.`);
    }
    const makeSide = (owner: Player): P[] =>
      Array.from({ length: houses + 1 }, (_, number) => makePit(owner, number));
    this.sides = { south: makeSide('south'), north: makeSide('north') };
    this.linkSide('south', houses);
    this.linkSide('north', houses);
  }

  /**
   * Finds a pit, for a subclass.
   *
   * @param owner The player on whose side it lies.
   * @param number 0 for the store, or the number of a house.
   * @returns The very pit that the factory made.
   * @throws RangeError if there is no pit with that number.
   */
  protected pitAt(owner: Player, number: number): P {
    const side = this.sides[owner];
    if (!(number in side)) {
      throw new RangeError(`There is no pit ${number}: pits run from 0 to ${side.length - 1}.`);
    }
    return side[number];
  }

  /**
   * Lists one player's houses, for a subclass.
   *
   * @param owner Either player.
   * @returns A new array, with house 1 first.
   * @internal
   */
  protected housesOf(owner: Player): P[] {
    return this.sides[owner].slice(1);
  }

  private linkSide(owner: Player, houses: number): void {
    const own = this.sides[owner];
    const other = this.sides[opponent(owner)];
    own[0].link(other[houses], null);
    for (let number = 1; number <= houses; number++) {
      own[number].link(own[number - 1], other[houses + 1 - number]);
    }
  }
}
