import { Board, Game } from '../../solutions/kalaha';
import { gameAt, positionOf, sum } from './positions';

const startOf = (houses, seeds) => positionOf(new Game(houses, seeds), houses);

function movesAt(position) {
  const game = gameAt(position);
  return game.isOver() ? [] : [...position.south.keys()].filter((pit) => game.isValidMove(pit));
}

function after(position, pit) {
  const game = gameAt(position);
  game.doMove(pit);
  return positionOf(game, position.south.length - 1);
}

/** How many ways there are to make 1, 2, ... `depth` moves. */
function countPaths(start, depth) {
  const counts = new Array(depth).fill(0);
  const visit = (position, made) => {
    const moves = movesAt(position);
    counts[made] += moves.length;
    if (made + 1 < depth) for (const pit of moves) visit(after(position, pit), made + 1);
  };
  visit(start, 0);
  return counts;
}

/** Whether South can end at least `margin` ahead, however North plays. */
function canForce(position, margin, known = new Map()) {
  const { south, north, turn } = position;
  const needed = margin - (south[0] - north[0]);
  const inPlay = sum(south.slice(1)) + sum(north.slice(1));
  if (needed <= -inPlay) return true;
  if (needed > inPlay) return false;

  const key = `${turn} ${south.slice(1)} ${north.slice(1)} ${needed}`;
  if (!known.has(key)) {
    // Trying extra turns and big gains first only makes the search quicker.
    const promise = (next) => (next.turn === turn ? 100 : 0) + next[turn][0];
    const options = movesAt(position)
      .map((pit) => after(position, pit))
      .sort((first, second) => promise(second) - promise(first));
    const isForced = (next) => canForce(next, margin, known);
    known.set(key, turn === 'south' ? options.some(isForced) : options.every(isForced));
  }
  return known.get(key);
}

it.each([
  [6, 4, [6, 35, 185, 942, 4690, 23233, 114430, 563055]],
  [4, 3, [4, 15, 50, 158, 488, 1510, 4637, 14102]],
])('%i houses of %i seeds have the known numbers of move paths', (houses, seeds, paths) => {
  expect(countPaths(startOf(houses, seeds), paths.length)).toEqual(paths);
});

it.each([
  [2, 2, -2],
  [4, 2, 6],
  [4, 3, 6],
  [5, 2, 2],
])("with %i houses of %i seeds, South's margin under perfect play is %i", (houses, seeds, best) => {
  const start = startOf(houses, seeds);

  expect([canForce(start, best), canForce(start, best + 1)]).toEqual([true, false]);
});

it('the usual board is drawn to the character', () => {
  expect(new Board(6, 4).print().split('\n')).toEqual([
    '          N1   N2   N3   N4   N5   N6',
    '         [ 4] [ 4] [ 4] [ 4] [ 4] [ 4]',
    ' N0 [ 0]                               [ 0] S0',
    '         [ 4] [ 4] [ 4] [ 4] [ 4] [ 4]',
    '          S6   S5   S4   S3   S2   S1',
  ]);
});
