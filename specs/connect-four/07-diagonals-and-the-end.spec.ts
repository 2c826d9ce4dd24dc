import { boardAfter, boardLike, DRAWN_GAME, LAST_DISC_WINS } from '../support/connect-four/boards';
import { FALLING, RISING } from '../support/connect-four/lines';
import '../support/connect-four/matchers';

// In a picture, a small x or o is the disc that was dropped last.
describe('four on a diagonal', () => {
  it('wins rising to the right, in each of the 12 places', () => {
    expect(RISING).toConnectFourOnTheLastMove();
  });

  it('wins falling to the right, in each of the 12 places', () => {
    expect(FALLING).toConnectFourOnTheLastMove();
  });

  it('wins when the last disc fills a gap', () => {
    expect(
      boardLike(`
        . . . X . . .
        . . x O . . .
        . X O O . . .
        X O O X X . .
      `),
    ).toHaveFourInLineFor('X');
    expect(
      boardLike(`
        . . . X . . .
        . . . O X . .
        . . . O O x .
        . . X X O O X
      `),
    ).toHaveFourInLineFor('X');
  });
});

describe('the end of the game', () => {
  it('has no winner on a full board without a line', () => {
    expect(boardLike(DRAWN_GAME)).toHaveFourInLineFor(null);
  });

  it('has a winner when the 42nd disc completes a line', () => {
    const board = boardAfter(LAST_DISC_WINS);
    expect(board).toHaveFourInLineFor('O');
    expect(board.isFull()).toBe(true);
  });

  it('leaves no legal move after a win, although the board is not full', () => {
    const board = boardAfter('0 1 0 1 0 1 0');
    expect(board).toHaveFourInLineFor('X');
    expect(board).toOfferColumns([]);
    expect(board.isFull()).toBe(false);
  });

  it('refuses a drop after a win, and changes nothing', () => {
    const board = boardAfter('0 1 0 1 0 1 0');
    const turn = board.turn;
    expect(() => board.drop(1)).toBeRefusedWith(RangeError, 'A drop after X has won');
    expect(board).toHaveFourInLineFor('X');
    expect(board.turn).toBe(turn);
    expect(board).toHoldDiscs(`
      X . . . . . .
      X O . . . . .
      X O . . . . .
      X O . . . . .
    `);
  });
});
