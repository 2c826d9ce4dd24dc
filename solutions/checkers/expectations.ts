import type { BoardError } from './board-error';

/**
 * Rules in words, each with a function that throws if the rule is broken.
 *
 * @internal
 */
export type Checks = Readonly<Record<string, () => void>>;

/**
 * Throws unless a value is the one expected.
 *
 * @param actual What the class under test gave.
 * @param expected What the brief says that it gives.
 * @internal
 */
export function expectSame<T extends number | boolean>(actual: T, expected: T): void {
  if (actual !== expected) throw new Error(`Expected ${expected}, but got ${actual}.`);
}

/**
 * Throws unless an action is refused with the right class of error.
 *
 * @param errorClass The class that the brief names.
 * @param action The call that must be refused.
 * @internal
 */
export function expectRefusal(
  errorClass: new (...args: never[]) => BoardError,
  action: () => unknown,
): void {
  try {
    action();
  } catch (error) {
    if (error instanceof errorClass) return;
    throw error;
  }
  throw new Error(`Expected ${errorClass.name}, but nothing was thrown.`);
}
