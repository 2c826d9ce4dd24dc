import { todo } from '@boardwork/given';
import type { PitFrame } from './pit-frame';
import { type Player } from './player';

/** A function that makes one new, unlinked pit of some class `P`. */
export type PitFactory<P extends PitFrame> = (owner: Player, number: number) => P;

/**
 * The structure of a board: a ring of linked pits of some class `P`. It knows nothing of seeds.
 * It exists to be extended, so none of its members is public.
 */
export class BoardFrame<P extends PitFrame> {
  /**
   * Makes a store and a row of houses for each player, and links them into a ring.
   *
   * @param houses How many houses each player has.
   * @param makePit The factory, which is called once for each pit.
   * @throws RangeError unless `houses` is a whole number, 1 or more.
   */
  protected constructor(houses: number, makePit: PitFactory<P>) {
    todo('kalaha', 3);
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
    return todo('kalaha', 3);
  }
}
