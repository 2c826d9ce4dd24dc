import { todo } from '@boardwork/given';
import type { Board } from './board';
import type { Checkers } from './checkers';

/** The two classes to test. They may be right, or one of them may have a fault. */
export interface ClassesToTest {
  readonly Board: typeof Board;
  readonly Checkers: typeof Checkers;
}

/**
 * Tests a `Board` class (step 9) and a `Checkers` class (step 10) against the brief.
 * It never throws, however badly they behave.
 *
 * @param classes The classes to test. Make every board and every game from these.
 * @returns A sentence for each problem found, so an empty array if both classes are right.
 */
export function testCheckers(classes: ClassesToTest): string[] {
  return todo('checkers', 9);
}
