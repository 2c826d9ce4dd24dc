import * as checkers from '../../solutions/checkers';

const { Board, Checkers, CheckersMatch, testCheckers } = checkers;

/** Aart Bik's counts of move paths from the start, for depths 1 to 8. */
const PATHS = [7, 49, 302, 1469, 7361, 36768, 179740, 845931];

/** The number of paths of each length up to `depth`, from one walk of the tree. */
function countPaths(depth) {
  const counts = Array(depth).fill(0);
  const visit = (match, level) => {
    const moves = match.legalMoves();
    counts[level] += moves.length;
    if (level + 1 === depth) return;
    for (const move of moves) {
      const next = new CheckersMatch(match);
      next.play(move);
      visit(next, level + 1);
    }
  };
  visit(new CheckersMatch(), 0);
  return counts;
}

it('has the published numbers of move paths', () => {
  const depth = process.env.BOARDWORK_FULL === '1' ? 8 : 6;

  expect(countPaths(depth)).toEqual(PATHS.slice(0, depth));
});

it('has the five codes', () => {
  expect(checkers).toMatchObject({ EMPTY: 0, RED: 1, BLACK: 2, RED_KING: 3, BLACK_KING: 4 });
});

it('has a driver that accepts the plain classes, and names the rule that a fault breaks', () => {
  class ForgetfulBoard extends Board {
    remove() {}
  }

  expect(testCheckers({ Board, Checkers })).toEqual([]);
  expect(testCheckers({ Board: ForgetfulBoard, Checkers })).toContain(
    'Broken rule: a removed piece is gone. Error: Expected 0, but got 1.',
  );
});
