import { C4Board } from '@kata/connect-four/c4-board';
import { boardAfter, boardLike, DRAWN_GAME } from '../support/connect-four/boards';
import '../support/connect-four/matchers';

describe('room to play', () => {
  it('offers all seven columns at the start', () => {
    expect(new C4Board()).toOfferColumns([0, 1, 2, 3, 4, 5, 6]);
  });

  it('offers a column until its last slot is taken', () => {
    const board = boardLike(`
      O . . . . . O
      X . . X . . X
      O . . O . . O
      X . . X . . X
      O . . O . . O
      X . . X . . X
    `);
    expect(board).toOfferColumns([1, 2, 3, 4, 5]);
    board.drop(3);
    expect(board).toOfferColumns([1, 2, 4, 5]);
  });

  it('offers nothing on a full board', () => {
    expect(boardLike(DRAWN_GAME)).toOfferColumns([]);
  });

  it('gives a list of moves that the caller may change', () => {
    const board = boardAfter('3');
    board.legalMoves().pop();
    expect(board).toOfferColumns([0, 1, 2, 3, 4, 5, 6]);
  });

  it('is full only once all 42 slots are taken', () => {
    expect(new C4Board().isFull()).toBe(false);
    const board = boardLike(`
      O X O X O X .
      X X O X X O X
      O O X O O X O
      X X O X X O O
      O O X O O X X
      X O X X X O O
    `);
    expect(board.isFull()).toBe(false);
    board.drop(6);
    expect(board.isFull()).toBe(true);
  });
});
