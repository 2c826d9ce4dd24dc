import { BoardError } from './board-error';
import type { Move, Square } from './move';

/**
 * The rules of draughts do not allow a move.
 *
 * @step 12
 */
export class IllegalMoveError extends BoardError {
  /** The move that was tried. */
  readonly move: Move;

  /**
   * Makes an error whose message names the squares of the move.
   *
   * @param move The move that was tried.
   */
  constructor(move: Move) {
    super(`The path [${move.map(describe).join(', ')}] is not a legal move in this position.`);
    this.move = move;
  }
}

function describe({ row, col }: Square): string {
  return `(${row}, ${col})`;
}
