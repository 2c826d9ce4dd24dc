import { Board } from '@kata/checkers/board';
import { OutOfBoundsError } from '@kata/checkers/out-of-bounds-error';
import { BLACK, EMPTY, RED } from '@kata/checkers/pieces';
import { boardFrom } from '../support/checkers/pictures';
import '../support/checkers/matchers';

const POSITION = `
  . b .
  . . R
  r . .
`;

describe('a copy of a board', () => {
  it('has the size and the pieces of its original', () => {
    const copy = new Board(boardFrom(POSITION));
    expect(copy).toShowCheckers(POSITION);
    expect(() => copy.show(3, 0)).toBeRefusedWith(OutOfBoundsError, 'show(3, 0) on the copy');
  });

  it('can change while the original stays as it was', () => {
    const original = boardFrom(POSITION);
    const copy = new Board(original);
    copy.remove(0, 1);
    copy.place(RED, 2, 2);
    expect(copy.show(2, 2)).toBe(RED);
    expect(original).toShowCheckers(POSITION);
  });

  it('stays as it was while the original changes', () => {
    const original = boardFrom(POSITION);
    const copy = new Board(original);
    original.remove(0, 1);
    original.place(RED, 2, 2);
    expect(copy).toShowCheckers(POSITION);
  });
});

describe('equals', () => {
  it('is true for boards with the same pieces, however they got there', () => {
    const board = boardFrom(POSITION);
    const other = boardFrom(POSITION);
    other.place(BLACK, 1, 1);
    other.remove(1, 1);
    expect(board.equals(other)).toBe(true);
    expect(board.equals(new Board(board))).toBe(true);
    expect(board.equals(board)).toBe(true);
  });

  it('is false when any one square differs', () => {
    const empty = new Board(3);
    for (const row of [0, 1, 2]) {
      for (const col of [0, 1, 2]) {
        const other = new Board(3);
        other.place(RED, row, col);
        const equal = [empty.equals(other), other.equals(empty)];
        expect({ row, col, equal }).toEqual({ row, col, equal: [false, false] });
      }
    }
  });

  it('tells red from black, and a checker from a king', () => {
    expect(boardFrom('r').equals(boardFrom('b'))).toBe(false);
    expect(boardFrom('r').equals(boardFrom('R'))).toBe(false);
  });

  it('is false for boards of different sizes, whichever is asked', () => {
    expect(new Board(2).equals(new Board(3))).toBe(false);
    expect(new Board(3).equals(new Board(2))).toBe(false);
  });

  it('is false for anything that is not a Board', () => {
    const board = new Board(1);
    expect(board.equals(null)).toBe(false);
    expect(board.equals(undefined)).toBe(false);
    expect(board.equals(1)).toBe(false);
    expect(board.equals([[EMPTY]])).toBe(false);
    expect(board.equals({ ...board })).toBe(false);
  });
});
