// The specs draw positions as the brief does. Only the numbers in square brackets are read.
import { Board } from '@kata/kalaha/board';
import type { Pit } from '@kata/kalaha/pit';

declare global {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- how Jest's matchers are typed
  namespace jest {
    interface Matchers<R> {
      /** Passes when every pit of a Kalaha board holds the seeds that the picture shows. */
      toHoldSeeds(picture: string): R;
    }
  }
}

const COUNT = /\[ *\d+\]/g;

/** A new board that holds the seeds in the picture. */
export function boardFrom(picture: string): Board {
  const board = new Board(housesIn(picture), 1);
  arrange(board, picture);
  return board;
}

/** Refills a board of the right size with the seeds in the picture. */
export function arrange(board: Board, picture: string): void {
  const counts = countsIn(picture);
  pitsAsDrawn(board, housesIn(picture)).forEach((pit, index) => {
    pit.grab();
    if (counts[index] > 0) pit.collect(counts[index]);
  });
}

/** How many houses each side has in the picture. */
export function housesIn(picture: string): number {
  return countsIn(picture).length / 2 - 1;
}

/** Drops what nobody can see: blank lines around a picture, its indent, and spaces at line ends. */
export function tidy(picture: string): string {
  const lines = picture
    .replace(/^\s*\n|\s+$/g, '')
    .split('\n')
    .map((line) => line.trimEnd());
  const indent = Math.min(...lines.filter(Boolean).map((line) => line.search(/\S/)));
  return lines.map((line) => line.slice(indent)).join('\n');
}

function countsIn(picture: string): number[] {
  return (picture.match(COUNT) ?? []).map((count) => Number(count.slice(1, -1)));
}

/** The pits in the order in which a picture is read: top row, both stores, bottom row. */
function pitsAsDrawn(board: Board, houses: number): Pit[] {
  const numbers = Array.from({ length: houses }, (_, index) => index + 1);
  return [
    ...numbers.map((number) => board.getPit('north', number)),
    board.getPit('north', 0),
    board.getPit('south', 0),
    ...numbers.map((number) => board.getPit('south', houses + 1 - number)),
  ];
}

function toHoldSeeds(board: Board, picture: string): jest.CustomMatcherResult {
  const wanted = countsIn(picture);
  const pits = pitsAsDrawn(board, housesIn(picture));
  const found = pits.map((pit) => pit.getSeeds());
  const differences = pits.flatMap((pit, index) =>
    found[index] === wanted[index]
      ? []
      : [`${pit.label} should hold ${wanted[index]}, but holds ${found[index]}.`],
  );

  let index = -1;
  const yours = tidy(picture).replace(COUNT, () => {
    index += 1;
    const count = String(found[index]).padStart(2);
    return found[index] === wanted[index] ? `[${count}]` : `!${count}!`;
  });
  const paragraphs = [
    'The board should be:',
    tidy(picture),
    'Yours is, with ! round each pit that differs:',
    yours,
    differences.join('\n'),
  ];
  return { pass: differences.length === 0, message: () => paragraphs.join('\n\n') };
}

expect.extend({ toHoldSeeds });
