import { Checkers } from '@kata/checkers/checkers';
import { EmptySquareError } from '@kata/checkers/empty-square-error';
import { OccupiedSquareError } from '@kata/checkers/occupied-square-error';
import { OutOfBoundsError } from '@kata/checkers/out-of-bounds-error';
import { checkersFrom, START } from '../support/checkers/pictures';
import '../support/checkers/matchers';

describe('move', () => {
  it('takes a piece from one square and puts it on another', () => {
    const game = new Checkers();
    game.move(2, 1, 3, 0);
    expect(game).toShowCheckers(`
      . b . b . b . b
      b . b . b . b .
      . . . b . b . b
      b . . . . . . .
      . . . . . . . .
      r . r . r . r .
      . r . r . r . r
      r . r . r . r .
    `);
  });

  it('knows no rules: any piece goes to any empty square, and none is captured or crowned', () => {
    const game = checkersFrom(`
      . . . . . . . .
      . . . . . . . .
      . b . . . . . .
      . . r . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . r . .
      R . . . . . . .
    `);
    game.move(7, 0, 7, 7);
    game.move(6, 5, 0, 5);
    game.move(2, 1, 4, 3);
    expect(game).toShowCheckers(`
      . . . . . r . .
      . . . . . . . .
      . . . . . . . .
      . . r . . . . .
      . . . b . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . R
    `);
  });

  it('refuses to start from an empty square', () => {
    const game = new Checkers();
    expect(() => game.move(3, 0, 4, 1)).toThrowBoardError(
      EmptySquareError,
      { row: 3, col: 0 },
      'move(3, 0, 4, 1)',
    );
    expect(game).toShowCheckers(START);
  });

  it('refuses to end on an occupied square, its own included, and loses no piece', () => {
    const game = new Checkers();
    expect(() => game.move(2, 1, 5, 0)).toThrowBoardError(
      OccupiedSquareError,
      { row: 5, col: 0 },
      'move(2, 1, 5, 0)',
    );
    expect(game).toShowCheckers(START);
    expect(() => game.move(2, 1, 2, 1)).toThrowBoardError(
      OccupiedSquareError,
      { row: 2, col: 1 },
      'move(2, 1, 2, 1)',
    );
    expect(game).toShowCheckers(START);
  });

  it('refuses to start or end off the board, and loses no piece', () => {
    const game = new Checkers();
    expect(() => game.move(8, 1, 3, 0)).toThrowBoardError(
      OutOfBoundsError,
      { row: 8, col: 1 },
      'move(8, 1, 3, 0)',
    );
    expect(() => game.move(5, 0, 4, -1)).toThrowBoardError(
      OutOfBoundsError,
      { row: 4, col: -1 },
      'move(5, 0, 4, -1)',
    );
    expect(game).toShowCheckers(START);
  });
});
