// The rules of Fox and Hounds, and the hounds' plan, for the terminal and the web view.
import { Checkers } from '@kata/checkers/checkers';
import { BLACK, EMPTY, RED_KING } from '@kata/checkers/pieces';
import type { Table } from '../game';

/** A row and a column. */
export type Square = readonly [number, number];
/** From one square to another. */
export type Step = readonly [Square, Square];

const LINES = [0, 1, 2, 3, 4, 5, 6, 7];
const SQUARES = LINES.flatMap((row) => LINES.map((col): Square => [row, col]));

export function setUp(): Checkers {
  const set = new Checkers();
  for (const square of SQUARES) {
    if (square[0] > 0 && set.show(...square) !== EMPTY) set.remove(...square);
  }
  set.place(RED_KING, 7, 4);
  return set;
}

function squaresWith(set: Checkers, code: number): Square[] {
  return SQUARES.filter((square) => set.show(...square) === code);
}

export function foxOn(set: Checkers): Square {
  const [fox] = squaresWith(set, RED_KING);
  if (!fox) throw new Error('The fox has vanished: show finds no RED_KING. See steps 6 and 7.');
  return fox;
}

export function touchAtCorner(one: Square, other: Square): boolean {
  return Math.abs((one[0] - other[0]) * (one[1] - other[1])) === 1;
}

/** The empty squares that touch this one at a corner. */
export function around(set: Checkers, centre: Square): Square[] {
  return SQUARES.filter((square) => touchAtCorner(square, centre) && set.show(...square) === EMPTY);
}

/** Whether the fox has drawn level with the last hound. */
export function isPast(set: Checkers): boolean {
  const [row] = foxOn(set);
  return squaresWith(set, BLACK).every(([houndRow]) => houndRow >= row);
}

export function chasesOn(set: Checkers): Step[] {
  return squaresWith(set, BLACK).flatMap((from) =>
    around(set, from)
      .filter(([row]) => row > from[0])
      .map((to): Step => [from, to]),
  );
}

export function after(set: Checkers, [from, to]: Step): Checkers {
  const trial = new Checkers(set);
  trial.move(...from, ...to);
  return trial;
}

/** The hounds try to keep their line closed, for this move and the next. They see no further. */
export function bestChase(table: Pick<Table, 'shuffle'>, set: Checkers): Step | undefined {
  const fox = foxOn(set);
  const rated = table.shuffle(chasesOn(set)).map((chase) => {
    const now = after(set, chase);
    const breaches = around(now, fox)
      .map((to) => after(now, [fox, to]))
      .filter((next) => chasesOn(next).every((reply) => hasGap(after(next, reply))));
    const [[row]] = chase;
    return { chase, risk: 100 * breaches.length + (hasGap(now) ? 10 : 0) + row };
  });
  return rated.sort((one, other) => one.risk - other.risk)[0]?.chase;
}

/** Whether the fox could get to the top row if the hounds stood still. */
function hasGap(set: Checkers): boolean {
  const reached = new Set([foxOn(set)]);
  for (const square of reached) for (const next of around(set, square)) reached.add(next);
  return [...reached].some(([row]) => row === 0);
}
