import { C4Board } from '@kata/connect-four/c4-board';
import { boardAfter, boardLike, DRAWN_GAME } from '../support/connect-four/boards';
import '../support/connect-four/matchers';

describe('a copy of a board', () => {
  it('is a board with the same discs', () => {
    const copy = boardLike(DRAWN_GAME).copy();
    expect(copy).toBeInstanceOf(C4Board);
    expect(copy).toHoldDiscs(DRAWN_GAME);
  });

  it('has the same player on turn, and the same winner', () => {
    expect(boardAfter('3').copy().turn).toBe('O');
    expect(boardAfter('3 3').copy().turn).toBe('X');
    expect(boardAfter('3 3').copy()).toHaveFourInLineFor(null);
    expect(boardAfter('0 1 0 1 0 1 0').copy()).toHaveFourInLineFor('X');
  });

  it('has columns of its own, so neither board sees a move on the other', () => {
    const original = boardAfter('3');
    const copy = original.copy();
    copy.drop(3);
    original.drop(0);
    expect(original).toHoldDiscs('O . . X . . .');
    expect(copy).toHoldDiscs(`
      . . . O . . .
      . . . X . . .
    `);
  });
});
