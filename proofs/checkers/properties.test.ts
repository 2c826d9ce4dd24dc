import fc from 'fast-check';
import { BoardError, Checkers, CheckersMatch, IllegalMoveError } from '../../solutions/checkers';

const SEEDED = { seed: 845931, numRuns: 100 };
const SQUARES = Array.from({ length: 64 }, (_, index) => [Math.floor(index / 8), index % 8]);
const DARK = SQUARES.filter(([row, col]) => (row + col) % 2 === 1);

const codesOf = (subject) => SQUARES.map(([row, col]) => subject.show(row, col));
const textOf = (move) => move.map(({ row, col }) => `${row}${col}`).join('-');

const index = fc.oneof(
  { weight: 9, arbitrary: fc.integer({ min: 0, max: 7 }) },
  { weight: 1, arbitrary: fc.constantFrom(-1, 8, 0.5, NaN, Infinity) },
);
const calls = fc.array(
  fc.oneof(
    fc.tuple(fc.constant('place'), fc.integer({ min: -1, max: 5 }), index, index),
    fc.tuple(fc.constant('remove'), index, index),
    fc.tuple(fc.constant('move'), index, index, index, index),
  ),
  { maxLength: 20, size: 'max' },
);

/** Makes a call, and tells whether it was accepted. Only a BoardError counts as a refusal. */
function attempt(game, [method, ...args]) {
  try {
    game[method](...args);
    return true;
  } catch (error) {
    if (error instanceof BoardError) return false;
    throw error;
  }
}

/** A match with kings and checkers scattered thickly enough for long chains. */
const matches = fc
  .tuple(
    fc.array(fc.constantFrom(0, 0, 0, 0, 0, 1, 2, 3, 4), { minLength: 32, maxLength: 32 }),
    fc.constantFrom('black', 'red'),
  )
  .map(([codes, turn]) => {
    const position = new Checkers();
    DARK.forEach(([row, col], each) => {
      if (position.show(row, col)) position.remove(row, col);
      if (codes[each]) position.place(codes[each], row, col);
    });
    return CheckersMatch.fromPosition(position, turn);
  });

/**
 * Each legal move with the position after it, worked out in another way than the solution's:
 * jumped pieces stay on the board until the chain is over, as the official rules have it.
 */
function outcomesOf(codes, turn) {
  const isOwn = (code) => code > 0 && code % 2 === (turn === 'red' ? 1 : 0);
  const [steps, jumps] = [{}, {}];
  codes.forEach((piece, start) => {
    if (!isOwn(piece)) return;
    const offsets = [[], [-9, -7], [7, 9], [-9, -7, 7, 9], [-9, -7, 7, 9]][piece];
    const isFree = (from, to, distance) =>
      (codes[to] === 0 || to === start) && Math.abs((to % 8) - (from % 8)) === distance;
    const record = (into, path, taken) => {
      const end = path.at(-1);
      const after = codes.map((code, at) => (at === start || taken.includes(at) ? 0 : code));
      after[end] = (piece === 1 && end < 8) || (piece === 2 && end >= 56) ? piece + 2 : piece;
      into[path.map((at) => SQUARES[at].join('')).join('-')] = after;
    };
    const extend = (path, taken) => {
      const at = path.at(-1);
      const ways = offsets.filter((by) => {
        const isPrey = codes[at + by] > 0 && !isOwn(codes[at + by]) && !taken.includes(at + by);
        return isPrey && isFree(at, at + 2 * by, 2);
      });
      for (const by of ways) extend([...path, at + 2 * by], [...taken, at + by]);
      if (ways.length === 0 && taken.length > 0) record(jumps, path, taken);
    };
    extend([start], []);
    for (const by of offsets) {
      if (isFree(start, start + by, 1)) record(steps, [start, start + by], []);
    }
  });
  return Object.keys(jumps).length > 0 ? jumps : steps;
}

it('a call changes the position exactly when it is not refused, and a move loses no piece', () => {
  fc.assert(
    fc.property(calls, (list) => {
      const game = new Checkers();
      for (const call of list) {
        const before = codesOf(game);
        const accepted = attempt(game, call);

        expect(codesOf(game).join() !== before.join()).toBe(accepted);
        expect(codesOf(game).sort().join() === before.sort().join()).toBe(
          !accepted || call[0] === 'move',
        );
      }
    }),
    SEEDED,
  );
});

it('a copy is independent, and equals and display agree with the squares', () => {
  fc.assert(
    fc.property(calls, calls, (first, second) => {
      const game = new Checkers();
      for (const call of first) attempt(game, call);
      const before = codesOf(game);
      const copy = new Checkers(game);
      expect(copy.equals(game)).toBe(true);

      for (const call of second) attempt(copy, call);
      const same = codesOf(copy).join() === before.join();

      expect(codesOf(game)).toEqual(before);
      expect([game.equals(copy), copy.equals(game)]).toEqual([same, same]);
      expect(game.display() === copy.display()).toBe(same);
    }),
    SEEDED,
  );
});

it('a match agrees with a second implementation on every move and its outcome', () => {
  let longest = 0;
  fc.assert(
    fc.property(matches, (match) => {
      const before = codesOf(match);
      const outcomes = match.legalMoves().map((move) => {
        const next = new CheckersMatch(match);
        next.play(move);
        longest = Math.max(longest, move.length - 1);
        return [textOf(move), codesOf(next)];
      });

      expect(outcomes.sort()).toEqual(Object.entries(outcomesOf(before, match.turn)).sort());
      expect(match.winner() === null).toBe(outcomes.length > 0);
      expect(codesOf(match)).toEqual(before);
    }),
    { ...SEEDED, numRuns: 1000 },
  );
  expect(longest).toBeGreaterThanOrEqual(4);
});

it('a refused move changes nothing in a match', () => {
  const paths = fc.array(fc.record({ row: index, col: index }), { maxLength: 3 });
  fc.assert(
    fc.property(matches, paths, (match, stray) => {
      const legal = match.legalMoves();
      const before = [match.turn, codesOf(match)];
      const nearMisses = legal.flatMap((move) => [move.slice(0, -1), [...move, ...stray]]);

      for (const path of [stray, ...nearMisses]) {
        if (legal.some((move) => textOf(move) === textOf(path))) continue;
        expect(() => match.play(path)).toThrow(IllegalMoveError);
      }
      expect([match.turn, codesOf(match)]).toEqual(before);
    }),
    SEEDED,
  );
});
