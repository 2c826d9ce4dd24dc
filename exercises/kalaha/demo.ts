import { type Terminal, todo } from '@boardwork/given';

/**
 * The test program. It calls every method of `Pit` and `Board`, and shows the name, the arguments
 * and the result of each call. It reads no input.
 *
 * @param terminal Where to write.
 * @param houses How many houses each player has, 1 or more.
 * @param seeds How many seeds each house starts with, 1 or more.
 */
export function demo(terminal: Terminal, houses: number, seeds: number): void {
  todo('kalaha', 9);
}
