import { C4Board } from '../../solutions/connect-four';
import { ACROSS, FALLING, RISING, UPRIGHT } from '../../specs/support/connect-four/lines';
import { boardAfter, completedLines, LINES, slotsOf } from './boards';

/** OEIS A212693: the distinct positions after 0, 1, 2 and more discs. */
const POSITIONS = [1, 7, 49, 238, 1120, 4263, 16422, 54859, 184275];

it('reaches the published number of positions after 0 to 8 discs', () => {
  let boards = [new C4Board()];
  const counts = [boards.length];
  while (counts.length < POSITIONS.length) {
    const isLastLevel = counts.length === POSITIONS.length - 1;
    const seen = new Set();
    const reached = [];
    for (const board of boards) {
      for (const column of board.legalMoves()) {
        const next = board.copy();
        next.drop(column);
        const slots = slotsOf(next);
        if (!seen.has(slots) && !isLastLevel) reached.push(next);
        seen.add(slots);
      }
    }
    counts.push(seen.size);
    boards = reached;
  }

  expect(counts).toEqual(POSITIONS);
});

it("completes each of the 69 lines in exactly one of the specs' games", () => {
  const games = { across: ACROSS, upright: UPRIGHT, rising: RISING, falling: FALLING };

  expect(LINES).toHaveLength(69);
  for (const [way, list] of Object.entries(games)) {
    const boards = list.map(boardAfter);
    const completed = boards.map((board) => completedLines(board).map(({ name }) => name));
    const wanted = LINES.filter((line) => line.way === way).map(({ name }) => [name]);

    expect(completed.sort()).toEqual(wanted.sort());
    expect(boards.map((board) => board.winner())).toEqual(
      list.map((moves) => (moves.length % 2 === 1 ? 'X' : 'O')),
    );
  }
});

it.each([
  ['0101010', 'X', 'upright'],
  ['4545454', 'X', 'upright'],
  ['65544343233', 'X', 'falling'],
  ['01123223433', 'X', 'rising'],
  ['0011223', 'X', 'across'],
  ['6655443', 'X', 'across'],
  ['34455656266', 'X', 'rising'],
  ['000011612253', 'O', 'falling'],
])('gives the test game %s to %s on its last move, %s', (moves, winner, way) => {
  const board = boardAfter(moves);

  expect(boardAfter(moves.slice(0, -1)).winner()).toBeNull();
  expect(board.winner()).toBe(winner);
  expect(completedLines(board).map((line) => line.way)).toEqual([way]);
});

it('can be won with the 42nd disc', () => {
  const board = boardAfter('100020305461234566543216543211234566543210');

  expect([board.isFull(), board.winner()]).toEqual([true, 'O']);
});
