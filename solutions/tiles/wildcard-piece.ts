import { Piece } from './piece';

/**
 * A blank piece, which can stand for any letter. It keeps the value and the count of a blank
 * whatever it stands for. It inherits the methods of {@link Piece}, and overrides those that
 * would give the wrong answer.
 *
 * @step 4
 */
export class WildcardPiece extends Piece {
  /** The player's choice. The face stays blank, so the inherited value and count stay right. */
  private standsFor: string = Piece.WILDCARD;

  /** Makes a wildcard that stands for no letter yet, and so shows {@link Piece.WILDCARD}. */
  constructor() {
    super(Piece.WILDCARD);
  }

  /**
   * Makes this wildcard stand for a letter, in place of any earlier one.
   *
   * @param letter A to Z in either case.
   * @throws RangeError if `letter` is anything else, even {@link Piece.WILDCARD}.
   */
  setLetter(letter: string): void {
    this.standsFor = Piece.toLetter(letter);
  }

  /**
   * Tells which letter this wildcard stands for.
   *
   * @returns The letter in upper case, or {@link Piece.WILDCARD} until one is set.
   * @internal
   */
  override getLetter(): string {
    return this.standsFor;
  }
}
