import { RandomPlayer } from '@kata/connect-four/random-player';
import { boardAfter, boardLike, DRAWN_GAME } from '../support/connect-four/boards';
import '../support/connect-four/matchers';
import {
  expectBoardShown,
  expectLastLineUnread,
  expectNamed,
  playLines,
} from '../support/connect-four/played-game';

const FIVE_COLUMNS_OPEN = `
  O . . O . . .
  X . . X . . .
  O . . O . . .
  X . . X . . .
  O . . O . . .
  X . . X . . .
`;

/** A source of randomness that is not random at all: it gives these numbers, over and over. */
function inTurn(...numbers: number[]): () => number {
  let calls = 0;
  return () => numbers[calls++ % numbers.length];
}

describe('a random player', () => {
  it('gives each legal move an equal share of the numbers from 0 to 1', () => {
    const board = boardLike(FIVE_COLUMNS_OPEN);
    const numbers = [0, 0.19, 0.21, 0.39, 0.41, 0.59, 0.61, 0.79, 0.81, 0.999];
    const choices = numbers.map((number) => new RandomPlayer(() => number).chooseColumn(board));
    expect(choices.sort()).toEqual([1, 1, 2, 2, 4, 4, 5, 5, 6, 6]);
  });

  it('draws one new number for each choice', () => {
    const board = boardLike(FIVE_COLUMNS_OPEN);
    const random = jest.fn(inTurn(0.1, 0.5, 0.9));
    const player = new RandomPlayer(random);
    const choices = [1, 2, 3].map(() => player.chooseColumn(board));
    expect(random).toHaveBeenCalledTimes(3);
    expect(new Set(choices).size).toBe(3);
  });

  it('chooses without being given a source, and leaves the board as it was', () => {
    const board = boardAfter('3');
    expect([0, 1, 2, 3, 4, 5, 6]).toContain(new RandomPlayer().chooseColumn(board));
    expect(board).toHoldDiscs('. . . X . . .');
  });

  it('refuses to choose once the game is over', () => {
    const player = new RandomPlayer(() => 0.5);
    const won = boardAfter('0 1 0 1 0 1 0');
    const drawn = boardLike(DRAWN_GAME);
    expect(() => player.chooseColumn(won)).toBeRefusedWith(RangeError, 'Choosing after a win');
    expect(() => player.chooseColumn(drawn)).toBeRefusedWith(RangeError, 'Choosing after a draw');
  });
});

describe('a game against the computer', () => {
  it('answers each move of X with a move of O, and shows it', async () => {
    const computer = { chooseColumn: inTurn(6, 5) };
    const { board, questions } = await playLines(['0', '1'], { computer });
    expect(board).toHoldDiscs('X X . . . O O');
    expectBoardShown(questions[1], "after the computer's move");
  });

  it('gives the computer no move after a mistake, or after X has won', async () => {
    const computer = { chooseColumn: inTurn(6) };
    const { board } = await playLines(['0', '9', '0', '0', '0'], { computer });
    expect(board).toHoldDiscs(`
      X . . . . . .
      X . . . . . O
      X . . . . . O
      X . . . . . O
    `);
  });

  it('ends when the computer wins', async () => {
    const computer = { chooseColumn: inTurn(6) };
    const { ending, unread } = await playLines(['0', '1', '0', '1', '2'], { computer });
    expectLastLineUnread(unread, 'once the computer has won');
    expectNamed('O', ending, 'the winner');
  });

  it('lets the error out, and does not ask again, if the computer makes an illegal move', async () => {
    const computer = { chooseColumn: inTurn(7, 6) };
    await expect(playLines(['0'], { computer })).rejects.toBeInstanceOf(RangeError);
  });
});
