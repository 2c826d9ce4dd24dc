import { Piece } from '@kata/tiles/piece';
import { ALPHABET, OTHER_LETTERS, quoted, SYMBOLS, WRONG_LENGTHS } from '../support/tiles/tile-set';

describe('the Piece constructor', () => {
  it('refuses a digit or a symbol, but no letter from A to Z in either case', () => {
    for (const text of SYMBOLS) {
      // The arrow hands the call to Jest unmade, so that Jest can make it and catch the error.
      expect(() => new Piece(text)).toBeRefusedWith(RangeError, `new Piece(${quoted(text)})`);
    }

    for (const letter of ALPHABET) {
      expect(new Piece(letter).getLetter()).toBe(letter);
      expect(new Piece(letter.toLowerCase()).getLetter()).toBe(letter);
    }
  });

  it('refuses a string that is not exactly one character long', () => {
    expect(new Piece('A').getLetter()).toBe('A');

    for (const text of WRONG_LENGTHS) {
      expect(() => new Piece(text)).toBeRefusedWith(RangeError, `new Piece(${quoted(text)})`);
    }
  });

  it('refuses other letters, even those whose upper case is in A to Z', () => {
    expect(new Piece('i').getLetter()).toBe('I');

    for (const text of OTHER_LETTERS) {
      expect(() => new Piece(text)).toBeRefusedWith(RangeError, `new Piece(${quoted(text)})`);
    }
  });

  it('accepts one symbol only: Piece.WILDCARD, the mark of a blank piece', () => {
    expect(new Piece(Piece.WILDCARD).getLetter()).toBe('?');

    expect(() => new Piece('#')).toBeRefusedWith(RangeError, "new Piece('#')");
  });
});
