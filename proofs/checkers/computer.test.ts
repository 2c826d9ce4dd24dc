import fc from 'fast-check';
import { chooseMove } from '../../games/checkers/computer';
import { CheckersMatch } from '../../solutions/checkers';

jest.mock('@kata/checkers/checkers-match', () => jest.requireActual('../../solutions/checkers'), {
  virtual: true,
});
afterEach(() => jest.restoreAllMocks());

it.each([
  ['black', 1],
  ['red', 2],
  ['black', 3],
  ['red', 4],
])('as %s, beats random play from seed %d', (side, seed) => {
  const numbers = fc.sample(fc.nat(999), { seed, numRuns: 300, unbiased: true });
  jest.spyOn(Math, 'random').mockImplementation(() => numbers.pop() / 1000);
  const match = new CheckersMatch();

  while (!match.winner() && numbers.length > 0) {
    const moves = match.legalMoves();
    match.play(match.turn === side ? chooseMove(match, 4) : moves[numbers.pop() % moves.length]);
  }

  expect(match.winner()).toBe(side);
});
