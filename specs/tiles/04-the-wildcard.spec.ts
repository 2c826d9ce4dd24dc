import { Piece } from '@kata/tiles/piece';
import { WildcardPiece } from '@kata/tiles/wildcard-piece';
import { declarationOf, expectDesign, expectNone } from '../support/design';
import { mentions, openInstanceState, overridesOf, repeatsOf } from '../support/tiles/design';
import { NOT_LETTERS, quoted } from '../support/tiles/tile-set';

describe('a wildcard', () => {
  it('starts blank, with a value of 0 and a count of 2', () => {
    const wildcard = new WildcardPiece();

    expect(wildcard.getLetter()).toBe('?');
    expect(wildcard.getValue()).toBe(0);
    expect(wildcard.getCount()).toBe(2);
  });

  it('shows the letter that it is set to, in upper case', () => {
    const wildcard = new WildcardPiece();

    wildcard.setLetter('z');

    expect(wildcard.getLetter()).toBe('Z');
  });

  it('keeps its value of 0 and its count of 2 whatever it stands for', () => {
    const wildcard = new WildcardPiece();

    wildcard.setLetter('Q');

    expect(wildcard.getValue()).toBe(0);
    expect(wildcard.getCount()).toBe(2);
  });

  it('can be set again', () => {
    const wildcard = new WildcardPiece();

    wildcard.setLetter('A');
    wildcard.setLetter('B');

    expect(wildcard.getLetter()).toBe('B');
  });

  it('changes no other piece when it is set', () => {
    const wildcard = new WildcardPiece();
    const otherWildcard = new WildcardPiece();
    const realQ = new Piece('Q');

    wildcard.setLetter('Q');

    expect(wildcard.getLetter()).toBe('Q');
    expect(otherWildcard.getLetter()).toBe('?');
    expect(realQ.getValue()).toBe(10);
  });

  it("refuses anything but a letter, even '?', and keeps the letter that it had", () => {
    const wildcard = new WildcardPiece();
    wildcard.setLetter('E');

    for (const text of [...NOT_LETTERS, '?']) {
      const call = `setLetter(${quoted(text)})`;
      expect(() => wildcard.setLetter(text)).toBeRefusedWith(RangeError, call);
      expect(wildcard.getLetter()).toBe('E');
    }
  });

  describe('design', () => {
    it('is a Piece that overrides what differs, and repeats nothing', () => {
      const wildcard = new WildcardPiece();
      expect(wildcard.getLetter()).toBe('?');

      expectDesign(
        wildcard instanceof Piece,
        'A wildcard must be usable wherever a piece is. Declare it with `extends Piece`.',
      );
      expectDesign(
        overridesOf(WildcardPiece, Piece).length > 0,
        'WildcardPiece overrides no method of Piece. Say how a wildcard differs in its own class, with `override`.',
      );
      expectNone(
        repeatsOf(WildcardPiece, Piece),
        'This method does just what the one in Piece does. Delete it, and WildcardPiece inherits it.',
      );
    });

    it('needs no special treatment inside Piece', () => {
      expect(new WildcardPiece().getValue()).toBe(0);

      expectDesign(
        !mentions(Piece, 'WildcardPiece'),
        'Piece names WildcardPiece. A base class should not know its subclasses: let the subclass override a method.',
      );
      expectNone(
        declarationOf(Piece).members.filter(
          (member) => member.name === 'setLetter' && member.access === 'public',
        ),
        'An ordinary piece never changes its letter, so only WildcardPiece has a public setLetter.',
      );
    });

    it('lets outside code change its letter only through setLetter', () => {
      const wildcard = new WildcardPiece();
      wildcard.setLetter('A');
      expect(wildcard.getLetter()).toBe('A');

      expectNone(
        openInstanceState(WildcardPiece, wildcard),
        'Any code could get round the check in setLetter. Make the fields of WildcardPiece `private`.',
      );
    });
  });
});
