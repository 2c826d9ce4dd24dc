import type { Checkers } from './checkers';
import { type Checks, expectRefusal, expectSame } from './expectations';
import { OccupiedSquareError } from './occupied-square-error';
import { BLACK, EMPTY } from './pieces';

// Written out by hand, because a test that repeats the code's formula repeats its mistakes too.
const STARTING_CODES = [
  [0, 2, 0, 2, 0, 2, 0, 2],
  [2, 0, 2, 0, 2, 0, 2, 0],
  [0, 2, 0, 2, 0, 2, 0, 2],
  [0, 0, 0, 0, 0, 0, 0, 0],
  [0, 0, 0, 0, 0, 0, 0, 0],
  [1, 0, 1, 0, 1, 0, 1, 0],
  [0, 1, 0, 1, 0, 1, 0, 1],
  [1, 0, 1, 0, 1, 0, 1, 0],
];

/**
 * Lists the checks of a checkers class. Each makes its own games, so none can upset another.
 *
 * @param CheckersClass The class to test.
 * @returns The checks, not yet run.
 * @internal
 */
export function checkersChecks(CheckersClass: typeof Checkers): Checks {
  function afterOneMove(): Checkers {
    const game = new CheckersClass();
    game.move(2, 1, 3, 0);
    return game;
  }

  return {
    'a new game has the starting position'() {
      const game = new CheckersClass();
      STARTING_CODES.forEach((codes, row) => {
        codes.forEach((code, col) => expectSame(game.show(row, col), code));
      });
    },
    'a moved piece leaves one square and reaches the other'() {
      const game = afterOneMove();
      expectSame(game.show(2, 1), EMPTY);
      expectSame(game.show(3, 0), BLACK);
    },
    'a move onto a piece is refused, and loses nothing'() {
      const game = new CheckersClass();
      expectRefusal(OccupiedSquareError, () => game.move(2, 1, 5, 0));
      expectSame(game.show(2, 1), BLACK);
    },
    'a move in a game leaves its copy alone'() {
      const original = new CheckersClass();
      const copy = new CheckersClass(original);
      original.move(2, 1, 3, 0);
      expectSame(copy.show(3, 0), EMPTY);
    },
    'games in different positions are not equal'() {
      expectSame(afterOneMove().equals(new CheckersClass()), false);
    },
    'a move changes the picture'() {
      expectSame(afterOneMove().display() === new CheckersClass().display(), false);
    },
  };
}
