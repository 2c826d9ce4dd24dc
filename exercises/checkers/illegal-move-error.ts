import { todo } from '@boardwork/given';
import { BoardError } from './board-error';
import type { Move } from './move';

/** The rules of draughts do not allow a move. */
export class IllegalMoveError extends BoardError {
  /** The move that was tried. */
  readonly move: Move;

  /**
   * Makes an error whose message names the squares of the move.
   *
   * @param move The move that was tried.
   */
  constructor(move: Move) {
    super(todo('checkers', 12));
    todo('checkers', 12);
  }
}
