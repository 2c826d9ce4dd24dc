// Reads the picture that `display()` gives, whatever its frame, title, spacing or colours.
import { stripVTControlCharacters } from 'node:util';
import { ALL_COLUMNS, boardLike, DRAWN_GAME, drawGrids, gridOf } from './boards';

/** Fails, and shows the picture, unless it draws these discs in the right rows and columns. */
export function expectDisplayOf(position: string): void {
  const { places } = fullBoard();
  const lines = linesOf(position);
  const rows = lines.map((line) =>
    places.map((place) => (isDisc(line[place]) ? line[place] : '.')).join(''),
  );
  if (findInOrder(rowsOf(position), rows)) return;
  fail(
    `display() should draw all six rows of this position, with each disc in the same place as on a full board.\n\n${drawGrids(gridOf(position))}`,
    lines,
  );
}

/** Fails unless something visible stands between every two neighbouring discs. */
export function expectSeparators(): void {
  const { lines, rows, places } = fullBoard();
  const gaps = rows.flatMap((row) =>
    places.slice(1).map((place, left) => row.slice(places[left] + 1, place).join('')),
  );
  if (gaps.every((gap) => gap.trim() !== '')) return;
  fail('display() should put a visible separator, such as |, between the columns.', lines);
}

/** Fails unless some line has each column's number nearer to that column than to any other. */
export function expectColumnNumbers(): void {
  const { lines, places } = fullBoard();
  const reach = (places[1] - places[0]) / 2;
  const hasNumber = (line: string[], column: number): boolean =>
    line.some((mark, place) => mark === `${column}` && Math.abs(place - places[column]) < reach);
  if (lines.some((line) => ALL_COLUMNS.every((column) => hasNumber(line, column)))) return;
  fail('display() should have a line with 0 to 6, each in line with its column.', lines);
}

/** A full board shows where in a line the picture puts each column. */
function fullBoard(): { lines: string[][]; rows: string[][]; places: number[] } {
  const lines = linesOf(DRAWN_GAME);
  const discs = lines.map((line) => line.filter(isDisc).join(''));
  const rows = findInOrder(rowsOf(DRAWN_GAME), discs)?.map((index) => lines[index]);
  if (!rows) {
    fail(
      `display() should draw this position with a line for each row, top row first.\n\n${drawGrids(gridOf(DRAWN_GAME))}`,
      lines,
    );
  }
  const places = rows[0].flatMap((mark, place) => (isDisc(mark) ? [place] : []));
  return { lines, rows, places };
}

/** The lines that `display()` gives for a position, each split into characters. */
function linesOf(position: string): string[][] {
  const picture: unknown = boardLike(position).display();
  if (typeof picture !== 'string') {
    throw new Error(`display() should return a string, but it returned ${typeof picture}.`);
  }
  return stripVTControlCharacters(picture)
    .split('\n')
    .map((line) => [...line]);
}

function rowsOf(position: string): string[] {
  return gridOf(position)
    .map((marks) => marks.join(''))
    .reverse();
}

/** Where each wanted line stands. Other lines may come before, between and after them. */
function findInOrder(wanted: readonly string[], lines: readonly string[]): number[] | undefined {
  const found: number[] = [];
  for (const [index, line] of lines.entries()) {
    if (line === wanted[found.length]) found.push(index);
  }
  return found.length === wanted.length ? found : undefined;
}

function isDisc(mark: string): boolean {
  return mark === 'X' || mark === 'O';
}

function fail(reason: string, lines: string[][]): never {
  throw new Error(`${reason}\n\nYours:\n\n${lines.map((line) => line.join('')).join('\n')}`);
}
