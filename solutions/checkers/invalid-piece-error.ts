import { BoardError } from './board-error';

/**
 * A number that is not the code of a piece was used as one.
 *
 * @step 1
 */
export class InvalidPieceError extends BoardError {
  /** The number that was given. */
  readonly piece: number;

  /**
   * Makes an error whose message names the number.
   *
   * @param piece The number that was given.
   */
  constructor(piece: number) {
    super(`${piece} is not the code of a piece.`);
    this.piece = piece;
  }
}
