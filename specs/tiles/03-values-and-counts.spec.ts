import { Piece } from '@kata/tiles/piece';
import { expectNone } from '../support/design';
import { chainsOfBranches, exportedTables, openStaticState } from '../support/tiles/design';
import '../support/tiles/matchers';
import { COUNTS, NOT_LETTERS, quoted, VALUES } from '../support/tiles/tile-set';

describe('the Piece class', () => {
  it('looks up the value of each letter with Piece.getValue', () => {
    expect((letter: string) => Piece.getValue(letter)).toMatchLetterTable(VALUES);
  });

  it('looks up the count of each letter with Piece.getCount', () => {
    expect((letter: string) => Piece.getCount(letter)).toMatchLetterTable(COUNTS);
  });

  it('looks up a lower-case letter as its upper case', () => {
    expect((letter: string) => Piece.getValue(letter)).toMatchLetterTable({ a: 1, k: 5, z: 10 });
    expect((letter: string) => Piece.getCount(letter)).toMatchLetterTable({ a: 9, e: 12, z: 1 });
  });

  it('gives the wildcard a value of 0 and a count of 2', () => {
    expect(Piece.getValue(Piece.WILDCARD)).toBe(0);
    expect(Piece.getCount(Piece.WILDCARD)).toBe(2);
  });

  it('refuses to look up anything that the constructor refuses', () => {
    expect(Piece.getValue('A')).toBe(1);
    expect(Piece.getCount('A')).toBe(9);

    for (const text of NOT_LETTERS) {
      const shown = quoted(text);
      expect(() => Piece.getValue(text)).toBeRefusedWith(RangeError, `Piece.getValue(${shown})`);
      expect(() => Piece.getCount(text)).toBeRefusedWith(RangeError, `Piece.getCount(${shown})`);
    }
  });

  describe('design', () => {
    it('keeps the numbers in tables, not in a chain of branches', () => {
      expect(Piece.getValue('Q')).toBe(10);

      expectNone(
        chainsOfBranches(Piece),
        'Values and counts are data. Store them in an array, an object or a Map and look them up, in place of an `if` or a `case` for each.',
      );
    });

    it('does not let outside code change its tables', () => {
      expect(Piece.getValue('Q')).toBe(10);

      expectNone(
        [...openStaticState(Piece), ...exportedTables()],
        'Any code could make an E worth 100. Make each table `private static`, or a `const` that is not exported. `readonly` before its name does not protect what is in it.',
      );
    });
  });
});

describe('a piece', () => {
  it('knows its own value', () => {
    const valueOfPiece = (letter: string): number => new Piece(letter).getValue();

    expect(valueOfPiece).toMatchLetterTable({ ...VALUES, '?': 0 });
  });

  it('knows how many like it there are', () => {
    const countOfPiece = (letter: string): number => new Piece(letter).getCount();

    expect(countOfPiece).toMatchLetterTable({ ...COUNTS, '?': 2 });
  });
});
