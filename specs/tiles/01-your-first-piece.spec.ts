// Each `it` below is a spec: one rule, and a small program that checks it.
// Read `expect(a).toBe(b)` as "a should be b".
import { Piece } from '@kata/tiles/piece';
import { expectNone } from '../support/design';
import { openInstanceState } from '../support/tiles/design';

describe('a piece', () => {
  it('remembers the letter that it was made with', () => {
    const piece = new Piece('A');

    expect(piece.getLetter()).toBe('A');
  });

  it('keeps its own letter when another piece is made', () => {
    const first = new Piece('H');
    const second = new Piece('I');

    expect(first.getLetter()).toBe('H');
    expect(second.getLetter()).toBe('I');
  });

  it('turns a lower-case letter into upper case', () => {
    const piece = new Piece('q');

    expect(piece.getLetter()).toBe('Q');
  });

  describe('design', () => {
    it('does not let outside code change its letter', () => {
      const piece = new Piece('A');
      expect(piece.getLetter()).toBe('A');

      expectNone(
        openInstanceState(Piece, piece),
        'Any code could turn this A into a Z. Write `private` before each field of Piece, and give it no setter.',
      );
    });
  });
});
