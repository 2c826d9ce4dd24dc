import { MinimaxPlayer } from '@kata/connect-four/minimax-player';
import { withAtMostCopies } from '../support/connect-four/copy-limit';
import '../support/connect-four/matchers';
import { SLOW } from '../support/slow';

// Without pruning, each of these searches tries more than 18,000 moves.
const COPY_LIMIT = 10_000;

function expectPrunedChoice(column: number, picture: string): void {
  withAtMostCopies(COPY_LIMIT, () => expect(new MinimaxPlayer(5)).toChooseColumn(column, picture));
}

describe('a search that prunes', () => {
  it(
    'opens the game with at most 10,000 copies',
    () => {
      expectPrunedChoice(3, '. . . . . . .');
    },
    SLOW,
  );

  it(
    'still finds a forced win',
    () => {
      expectPrunedChoice(
        2,
        `
      O . . . . . .
      X X O O . . X
      X O O X O X X
    `,
      );
    },
    SLOW,
  );

  it(
    'still avoids a forced loss',
    () => {
      expectPrunedChoice(
        4,
        `
      . . X X . . .
      O O O X X O X
    `,
      );
    },
    SLOW,
  );
});
