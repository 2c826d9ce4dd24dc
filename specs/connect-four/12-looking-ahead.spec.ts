import { MinimaxPlayer } from '@kata/connect-four/minimax-player';
import { boardAfter, boardLike, DRAWN_GAME } from '../support/connect-four/boards';
import '../support/connect-four/matchers';
import { SLOW } from '../support/slow';

const X_THREATENS_COLUMN_6 = `
  . . . . . . X
  . . . . . . X
  O . O . . . X
`;

describe('a player that looks ahead', () => {
  it('chooses a column nearest the middle when all are equally good', () => {
    expect(new MinimaxPlayer(2)).toChooseColumn(3, '. . . . . . .');
    const position = `
      . . O X O . .
      . . X O X . .
      . . X O X . .
      . . O X O . .
      . . O X O . .
      . . X O X . .
    `;
    expect(new MinimaxPlayer(2)).toChooseColumn([1, 5], position);
  });

  it('takes a win at depth 1, as X or as O', () => {
    const xToMove = `
      X . . . . . .
      X . . . . . .
      X . . O O . O
    `;
    expect(new MinimaxPlayer(1)).toChooseColumn(0, xToMove);
    const oToMove = `
      . . X . X . .
      . X O O O . X
    `;
    expect(new MinimaxPlayer(1)).toChooseColumn(5, oToMove);
  });

  it('blocks a loss at depth 2, which it cannot see at depth 1', () => {
    expect(new MinimaxPlayer(2)).toChooseColumn(6, X_THREATENS_COLUMN_6);
    expect(new MinimaxPlayer(1)).toChooseColumn(3, X_THREATENS_COLUMN_6);
  });

  it('would rather win than block', () => {
    const position = `
      X . . O . . .
      X . . O . . .
      X . . O . . .
    `;
    expect(new MinimaxPlayer(2)).toChooseColumn(0, position);
  });

  it('does not play under a slot where the opponent would win', () => {
    const position = `
      . . . . . . O
      . O . . X X X
      . O . . X O X
    `;
    expect(new MinimaxPlayer(2)).toChooseColumn([2, 4], position);
  });

  it('makes two threats at once at depth 3', () => {
    const position = `
      . . . O . . .
      . . . X X . O
    `;
    expect(new MinimaxPlayer(3)).toChooseColumn(2, position);
  });

  it('wins now rather than later', () => {
    // Column 3 wins too, but two discs later.
    const position = `
      . . O . . . .
      . . O X . O .
      . O X X . X .
    `;
    expect(new MinimaxPlayer(3)).toChooseColumn(4, position);
  });

  it(
    'puts off a loss that it cannot avoid',
    () => {
      const position = `
        . . . . . . X
        . . O . . . X
        . . O . . . X
        . . X X . O O
      `;
      expect(new MinimaxPlayer(4)).toChooseColumn(6, position);
    },
    SLOW,
  );

  it(
    'looks five discs ahead unless it is given a depth',
    () => {
      // After column 1, X wins with its third disc whatever O does.
      const position = `
        X . . . . . .
        O . . . . . .
        X X . . . . O
        O X O . O . X
      `;
      expect(new MinimaxPlayer()).toChooseColumn(1, position);
    },
    SLOW,
  );

  it('counts a full board as a draw, which is better than a loss', () => {
    const position = `
      . X O X . O .
      X X O X . X O
      O O O X O O O
      X O X O X X O
      X O X O O O X
      X X O X X X O
    `;
    expect(new MinimaxPlayer(5)).toChooseColumn(6, position);
  });

  it('leaves the board as it was', () => {
    const board = boardLike(X_THREATENS_COLUMN_6);
    expect(new MinimaxPlayer(2).chooseColumn(board)).toBe(6);
    expect(board).toHoldDiscs(X_THREATENS_COLUMN_6);
    expect(board.turn).toBe('O');
  });

  it('refuses to choose once the game is over', () => {
    const player = new MinimaxPlayer(2);
    const won = boardAfter('0 1 0 1 0 1 0');
    const drawn = boardLike(DRAWN_GAME);
    expect(() => player.chooseColumn(won)).toBeRefusedWith(RangeError, 'Choosing after a win');
    expect(() => player.chooseColumn(drawn)).toBeRefusedWith(RangeError, 'Choosing after a draw');
  });

  it('refuses a depth that is not a whole number from 1 to 10', () => {
    expect(() => [new MinimaxPlayer(1), new MinimaxPlayer(10)]).not.toThrow();
    for (const depth of [0, -1, 11, 2.5, NaN]) {
      const call = `new MinimaxPlayer(${depth})`;
      expect(() => new MinimaxPlayer(depth)).toBeRefusedWith(RangeError, call);
    }
  });
});
