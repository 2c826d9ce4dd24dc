import { todo } from '@boardwork/given';

/**
 * The base class of every refusal in this kata, so that one `instanceof` recognises them all.
 */
export class BoardError extends Error {
  /**
   * Makes an error whose `name` is the name of its own class, also when that is a subclass.
   *
   * @param message What was wrong, and with which value.
   */
  constructor(message: string) {
    super(todo('checkers', 1));
    todo('checkers', 1);
  }
}
