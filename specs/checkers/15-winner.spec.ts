import { CheckersMatch } from '@kata/checkers/checkers-match';
import { path } from '../support/checkers/paths';
import { matchFrom } from '../support/checkers/pictures';
import { SLOW } from '../support/slow';

describe('winner', () => {
  it('is null while the side on turn can move', () => {
    const match = new CheckersMatch();
    expect(match.winner()).toBeNull();
    match.play(path('21-30'));
    expect(match.winner()).toBeNull();
  });

  it('is the side that captures the last piece of the other', () => {
    const position = `
      . . . . . . . .
      . . . . . . . .
      . . . b . . . .
      . . . . r . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    `;
    const blackFirst = matchFrom('black', position);
    blackFirst.play(path('23-45'));
    expect(blackFirst.winner()).toBe('black');

    const redFirst = matchFrom('red', position);
    redFirst.play(path('34-12'));
    expect(redFirst.winner()).toBe('red');
  });

  it('is the other side when a blocked side is on turn, and not before', () => {
    const position = `
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      b . . . . . . .
      . r . . . . . .
      . . r . . . . .
      . . . . . . . .
      . . . . . . . .
    `;
    expect(matchFrom('black', position).winner()).toBe('red');
    expect(matchFrom('red', position).winner()).toBeNull();
  });
});

describe('all the rules together', () => {
  /** In how many ways the next few moves can go. */
  function countPaths(match: CheckersMatch, depth: number): number {
    if (match.winner() !== null) return 0;
    if (depth === 1) return match.legalMoves().length;
    let paths = 0;
    for (const move of match.legalMoves()) {
      const next = new CheckersMatch(match);
      next.play(move);
      paths += countPaths(next, depth - 1);
    }
    return paths;
  }

  it(
    'give 7, 49 and 302 ways to play the first one, two and three moves',
    () => {
      const counts = [1, 2, 3].map((depth) => countPaths(new CheckersMatch(), depth));
      expect(counts).toEqual([7, 49, 302]);
    },
    SLOW,
  );
});
