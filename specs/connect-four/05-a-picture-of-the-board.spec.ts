import { boardAfter, DRAWN_GAME } from '../support/connect-four/boards';
import '../support/connect-four/matchers';
import {
  expectColumnNumbers,
  expectDisplayOf,
  expectSeparators,
} from '../support/connect-four/pictures';

describe('a picture of the board', () => {
  afterEach(() => jest.restoreAllMocks());

  it('has a line for each row, top row first, with column 0 on the left', () => {
    expectDisplayOf(DRAWN_GAME);
  });

  it('keeps the place of every empty slot, and of every empty row', () => {
    expectDisplayOf('. . . . . . X');
    expectDisplayOf(`
      . . . . O . .
      . X . . X . .
      . O . . X . O
    `);
  });

  it('has a visible separator between the columns', () => {
    expectSeparators();
  });

  it('numbers the columns from 0 to 6', () => {
    expectColumnNumbers();
  });

  it('is returned and not printed, and leaves the board as it was', () => {
    const board = boardAfter('3 4');
    const log = jest.spyOn(console, 'log');
    const picture = board.display();
    expect(picture).toContain('X');
    expect(log).not.toHaveBeenCalled();
    expect(board.display()).toBe(picture);
    expect(board).toHoldDiscs('. . . X O . .');
  });
});
