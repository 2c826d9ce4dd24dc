import { todo } from '@boardwork/given';
import { Piece } from './piece';

/**
 * A blank piece, which can stand for any letter. It keeps the value and the count of a blank
 * whatever it stands for. It inherits the methods of {@link Piece}, and overrides those that
 * would give the wrong answer.
 */
export class WildcardPiece extends Piece {
  /** Makes a wildcard that stands for no letter yet, and so shows {@link Piece.WILDCARD}. */
  constructor() {
    super(todo('tiles', 4));
    todo('tiles', 4);
  }

  /**
   * Makes this wildcard stand for a letter, in place of any earlier one.
   *
   * @param letter A to Z in either case.
   * @throws RangeError if `letter` is anything else, even {@link Piece.WILDCARD}.
   */
  setLetter(letter: string): void {
    todo('tiles', 4);
  }
}
