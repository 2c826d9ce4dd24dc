import { Board } from '@kata/checkers/board';
import { InvalidSizeError } from '@kata/checkers/invalid-size-error';
import { OutOfBoundsError } from '@kata/checkers/out-of-bounds-error';
import { EMPTY } from '@kata/checkers/pieces';
import { expectPrivateFields } from '../support/checkers/access';
import '../support/checkers/matchers';

describe('a new board', () => {
  it('has as many rows and columns as its size, all empty', () => {
    expect(new Board(3)).toShowCheckers(`
      . . .
      . . .
      . . .
    `);
  });

  it('can be as small as 1 and as large as 100', () => {
    expect(new Board(1).show(0, 0)).toBe(EMPTY);
    expect(new Board(100).show(99, 99)).toBe(EMPTY);
  });

  it('refuses a size below 1 or above 100', () => {
    for (const size of [0, -1, 101]) {
      expect(() => new Board(size)).toThrowBoardError(
        InvalidSizeError,
        { size },
        `new Board(${size})`,
      );
    }
  });

  it('refuses a size that is not a whole number', () => {
    for (const size of [2.5, NaN]) {
      expect(() => new Board(size)).toThrowBoardError(
        InvalidSizeError,
        { size },
        `new Board(${size})`,
      );
    }
  });
});

describe('show', () => {
  it('refuses a square past any of the four edges', () => {
    const board = new Board(3);
    for (const { row, col } of [
      { row: -1, col: 1 },
      { row: 3, col: 1 },
      { row: 1, col: -1 },
      { row: 1, col: 3 },
    ]) {
      expect(() => board.show(row, col)).toThrowBoardError(
        OutOfBoundsError,
        { row, col },
        `show(${row}, ${col}) on a board of size 3`,
      );
    }
  });

  it('refuses a row or a column that is not a whole number', () => {
    const board = new Board(3);
    for (const { row, col } of [
      { row: 0.5, col: 1 },
      { row: 1, col: 0.5 },
      { row: NaN, col: 1 },
      { row: 1, col: NaN },
    ]) {
      expect(() => board.show(row, col)).toThrowBoardError(
        OutOfBoundsError,
        { row, col },
        `show(${row}, ${col})`,
      );
    }
  });
});

describe('design', () => {
  it('keeps the fields of Board private', () => {
    expect(new Board(1).show(0, 0)).toBe(EMPTY);
    expectPrivateFields(Board);
  });
});
