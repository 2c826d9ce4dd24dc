import { C4Board } from '@kata/connect-four/c4-board';
import { boardLike } from '../support/connect-four/boards';
import { boardWithFirstTwoDiscsSwapped, winHelpers } from '../support/connect-four/composition';
import { ACROSS, UPRIGHT } from '../support/connect-four/lines';
import '../support/connect-four/matchers';
import { declarationOf, expectDesign, expectNone } from '../support/design';

// In a picture, a small x or o is the disc that was dropped last.
describe('four in a straight line', () => {
  it('is not made by empty slots, nor by three discs', () => {
    expect(new C4Board()).toHaveFourInLineFor(null);
    expect(
      boardLike(`
        . . . . . . O
        . . . . . . O
        X X X . . . O
      `),
    ).toHaveFourInLineFor(null);
  });

  it('wins upright, in each of the 21 places', () => {
    expect(UPRIGHT).toConnectFourOnTheLastMove();
  });

  it('wins across, in each of the 24 places', () => {
    expect(ACROSS).toConnectFourOnTheLastMove();
  });

  it('wins when the last disc fills a gap', () => {
    expect(
      boardLike(`
        . X . X X . .
        X O o O O . .
      `),
    ).toHaveFourInLineFor('O');
  });

  it('wins as part of a line of five', () => {
    expect(
      boardLike(`
        . O O . O O .
        . X X x X X .
      `),
    ).toHaveFourInLineFor('X');
  });

  it('is broken by a gap, or by a disc of the other player', () => {
    expect(
      boardLike(`
        X . . . . . .
        X . . . . . .
        O . . . . . .
        X . O O . O O
        X . X X O X X
        O . O X X O O
      `),
    ).toHaveFourInLineFor(null);
  });

  it('does not run off one edge and on at the other', () => {
    expect(
      boardLike(`
        O O . . . O O
        X X . . . X X
      `),
    ).toHaveFourInLineFor(null);
    expect(
      boardLike(`
        X X . . . O O
        O O . . . X X
      `),
    ).toHaveFourInLineFor(null);
    expect(
      boardLike(`
        X . . . . . .
        X . . . . . .
        O . . . . . .
        O . . . . . .
        X X . . . . O
        X X . . . O O
      `),
    ).toHaveFourInLineFor(null);
  });

  describe('design', () => {
    it('is looked for in the columns, and not in a second record of the discs', () => {
      // With the swap, column 0 holds X X X X.
      expectDesign(
        boardWithFirstTwoDiscsSwapped('1 0 0 1 0 1 0').winner() === 'X',
        'The columns held four Xs, one above the other, and winner() did not say so. Look for lines with getDisc, so that the C4Cols stay the only record of the discs.',
      );
    });

    it('is looked for by helpers that are private', () => {
      expect(new C4Board().winner()).toBeNull();
      expectNone(
        winHelpers(declarationOf(C4Board)).filter(({ access }) => access !== 'private'),
        "How the board finds a line is the board's own business. Make these methods private, so that you can change them without breaking a caller.",
      );
    });
  });
});
