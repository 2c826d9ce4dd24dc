import { todo } from '@boardwork/given';
import { BoardError } from './board-error';

/** A number that is not the code of a piece was used as one. */
export class InvalidPieceError extends BoardError {
  /** The number that was given. */
  readonly piece: number;

  /**
   * Makes an error whose message names the number.
   *
   * @param piece The number that was given.
   */
  constructor(piece: number) {
    super(todo('checkers', 1));
    todo('checkers', 1);
  }
}
