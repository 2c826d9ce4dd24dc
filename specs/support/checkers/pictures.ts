// Specs draw a position with row 0 at the top and column 0 on the left:
//   . empty    r red checker    b black checker    R red king    B black king
import { Board } from '@kata/checkers/board';
import { Checkers } from '@kata/checkers/checkers';
import { CheckersMatch } from '@kata/checkers/checkers-match';
import type { Side } from '@kata/checkers/move';

/** The symbol of each code, from 0 to 4. */
export const SYMBOLS = ['.', 'r', 'b', 'R', 'B'];

export const START = `
  . b . b . b . b
  b . b . b . b .
  . b . b . b . b
  . . . . . . . .
  . . . . . . . .
  r . r . r . r .
  . r . r . r . r
  r . r . r . r .
`;

/** A board, a game or a match. */
export interface Showable {
  show(row: number, col: number): number;
}

/** The symbols of a picture, row by row. */
export function symbolsIn(picture: string): string[][] {
  return picture
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/ +/));
}

/** The symbols of what `show` gives, row by row, with `?` for anything that is not a code. */
export function symbolsOn(subject: Showable, size: number): string[][] {
  return upTo(size).map((row) => upTo(size).map((col) => symbolOf(subject.show(row, col))));
}

/** Lines of text with the rows and columns numbered. */
export function draw(symbols: readonly string[][]): string[] {
  return [
    `   ${upTo(symbols.length).join(' ')}`,
    ...symbols.map((line, row) => `${row}  ${line.join(' ')}`),
  ];
}

/** A board as large as the picture, with its pieces. */
export function boardFrom(picture: string): Board {
  const board = new Board(symbolsIn(picture).length);
  for (const { code, row, col } of squaresIn(picture)) {
    if (code !== 0) board.place(code, row, col);
  }
  return board;
}

/** A game with the pieces of an 8 by 8 picture, and no others. */
export function checkersFrom(picture: string): Checkers {
  const game = new Checkers();
  for (const { code, row, col } of squaresIn(picture)) {
    if (game.show(row, col) !== 0) game.remove(row, col);
    if (code !== 0) game.place(code, row, col);
  }
  return game;
}

/** A match in the position of an 8 by 8 picture. */
export function matchFrom(turn: Side, picture: string): CheckersMatch {
  return CheckersMatch.fromPosition(checkersFrom(picture), turn);
}

/** The numbers from 0 up to, but without, `count`. */
export function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

function squaresIn(picture: string): { code: number; row: number; col: number }[] {
  return symbolsIn(picture).flatMap((line, row) =>
    line.map((symbol, col) => ({ code: SYMBOLS.indexOf(symbol), row, col })),
  );
}

function symbolOf(code: number): string {
  return SYMBOLS.find((_, index) => index === code) ?? '?';
}
