import { Board } from '@kata/checkers/board';
import { EmptySquareError } from '@kata/checkers/empty-square-error';
import { InvalidPieceError } from '@kata/checkers/invalid-piece-error';
import { OccupiedSquareError } from '@kata/checkers/occupied-square-error';
import { OutOfBoundsError } from '@kata/checkers/out-of-bounds-error';
import { BLACK, BLACK_KING, EMPTY, RED, RED_KING } from '@kata/checkers/pieces';
import { boardFrom } from '../support/checkers/pictures';
import '../support/checkers/matchers';

/** Squares that a board of size 2 does not have. */
const OUTSIDE = [
  { row: -1, col: 0 },
  { row: 2, col: 0 },
  { row: 0, col: -1 },
  { row: 0, col: 2 },
  { row: 0.5, col: 0 },
  { row: 0, col: NaN },
];

describe('place', () => {
  it('puts a piece on that row and column, and nowhere else', () => {
    const board = new Board(3);
    board.place(RED, 0, 2);
    expect(board).toShowCheckers(`
      . . r
      . . .
      . . .
    `);
    expect(new Board(3).show(0, 2)).toBe(EMPTY);
  });

  it('keeps the four kinds of piece apart', () => {
    const board = new Board(2);
    board.place(RED, 0, 0);
    board.place(BLACK, 0, 1);
    board.place(RED_KING, 1, 0);
    board.place(BLACK_KING, 1, 1);
    expect(board).toShowCheckers(`
      r b
      R B
    `);
  });

  it('refuses an occupied square, and leaves the piece that is there', () => {
    const board = new Board(2);
    board.place(BLACK, 0, 1);
    for (const piece of [RED, BLACK]) {
      expect(() => board.place(piece, 0, 1)).toThrowBoardError(
        OccupiedSquareError,
        { row: 0, col: 1 },
        `place(${piece}, 0, 1)`,
      );
    }
    expect(board).toShowCheckers(`
      . b
      . .
    `);
  });

  it('refuses every code but 1, 2, 3 and 4, and leaves the square empty', () => {
    const board = new Board(2);
    for (const piece of [EMPTY, 5, -1, 1.5, NaN]) {
      expect(() => board.place(piece, 0, 1)).toThrowBoardError(
        InvalidPieceError,
        { piece },
        `place(${piece}, 0, 1)`,
      );
    }
    expect(board.show(0, 1)).toBe(EMPTY);
  });

  it('refuses a square that is not on the board', () => {
    const board = new Board(2);
    for (const { row, col } of OUTSIDE) {
      expect(() => board.place(RED, row, col)).toThrowBoardError(
        OutOfBoundsError,
        { row, col },
        `place(RED, ${row}, ${col}) on a board of size 2`,
      );
    }
    expect(board).toShowCheckers(`
      . .
      . .
    `);
  });
});

describe('remove', () => {
  it('empties that square, and no other', () => {
    const board = boardFrom(`
      r b
      R B
    `);
    board.remove(0, 1);
    expect(board).toShowCheckers(`
      r .
      R B
    `);
  });

  it('frees the square for another piece', () => {
    const board = boardFrom('R');
    board.remove(0, 0);
    board.place(BLACK, 0, 0);
    expect(board.show(0, 0)).toBe(BLACK);
  });

  it('refuses an empty square', () => {
    const board = boardFrom(`
      . r
      . .
    `);
    expect(() => board.remove(1, 0)).toThrowBoardError(
      EmptySquareError,
      { row: 1, col: 0 },
      'remove(1, 0)',
    );
  });

  it('refuses a square that is not on the board', () => {
    const full = `
      r b
      R B
    `;
    const board = boardFrom(full);
    for (const { row, col } of OUTSIDE) {
      expect(() => board.remove(row, col)).toThrowBoardError(
        OutOfBoundsError,
        { row, col },
        `remove(${row}, ${col}) on a board of size 2`,
      );
    }
    expect(board).toShowCheckers(full);
  });
});
