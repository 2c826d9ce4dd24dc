import { todo } from '@boardwork/given';
import { BoardError } from './board-error';

/** A board was asked for in a size that no board can have. */
export class InvalidSizeError extends BoardError {
  /** The size that was asked for. */
  readonly size: number;

  /**
   * Makes an error whose message names the size.
   *
   * @param size The size that was asked for.
   */
  constructor(size: number) {
    super(todo('checkers', 1));
    todo('checkers', 1);
  }
}
