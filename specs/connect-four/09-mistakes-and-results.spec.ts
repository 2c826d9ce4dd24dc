import { C4Board } from '@kata/connect-four/c4-board';
import { boardAfter, DRAWN_GAME, LAST_DISC_WINS, movesFor } from '../support/connect-four/boards';
import '../support/connect-four/matchers';
import {
  expectBoardShown,
  expectLastLineUnread,
  expectNamed,
  expectNews,
  hasNews,
  playLines,
  type Screen,
} from '../support/connect-four/played-game';

const SAY_WHY = 'play should write a message of its own about';

/** Types the moves one to a line, and checks that the last of them ends the game with a win. */
async function expectWinAnnounced(winner: 'X' | 'O', moves: string): Promise<void> {
  const { board, questions, ending, unread } = await playLines([...moves.split(' '), '-1']);
  expectLastLineUnread(unread, `after the last move of ${moves}`);
  expect(board).toHaveFourInLineFor(winner);
  expectNews(ending, questions, `After ${moves}, play should congratulate the winner.`);
  expectNamed(winner, ending, `the winner of ${moves}`);
}

async function endingAfter(moves: string): Promise<Screen> {
  return (await playLines([...moves])).ending;
}

describe('a mistake', () => {
  it('gets a message and another try when there is no such column', async () => {
    for (const word of ['7', '-2', '10']) {
      const { board, questions } = await playLines(['3', '4', word, '2']);
      expect(board).toHoldDiscs('. . X X O . .');
      expectNews(questions[3], questions.slice(0, 3), `${SAY_WHY} column ${word}.`);
    }
  });

  it('gets a message and another try when the word is not a whole number', async () => {
    for (const word of ['left', '2.5', '5x', 'x5']) {
      const { board, questions } = await playLines(['3', '4', word, '2']);
      expect(board).toHoldDiscs('. . X X O . .');
      expectNews(questions[3], questions.slice(0, 3), `${SAY_WHY} the word ${word}.`);
    }
  });

  it('gets a message and another try when the column is full', async () => {
    const { board, questions } = await playLines(['0', '0', '0', '0', '0', '0', '0', '1']);
    expect(board.getDisc(1, 0)).toBe('X');
    expectNews(questions[7], questions.slice(0, 7), `${SAY_WHY} the full column.`);
  });

  it('does not spoil the rest of its line', async () => {
    const { board } = await playLines(['0 9 oops 1 2']);
    expect(board).toHoldDiscs('X O X . . . .');
  });

  it('is not the same as a bug: an error from drop that is no RangeError gets out', async () => {
    const board = new C4Board();
    const bug = new TypeError('A bug in drop');
    board.drop = () => {
      throw bug;
    };
    await expect(playLines(['3'], { board })).rejects.toBe(bug);
  });
});

describe('the result', () => {
  it('is a message that names the winner, X or O', async () => {
    await expectWinAnnounced('X', '2 5 2 5 2 5 2');
    await expectWinAnnounced('O', '2 5 2 5 2 5 1 5');
  });

  it('comes on the last move of each of the eight test games', async () => {
    await expectWinAnnounced('X', '0 1 0 1 0 1 0');
    await expectWinAnnounced('X', '4 5 4 5 4 5 4');
    await expectWinAnnounced('X', '6 5 5 4 4 3 4 3 2 3 3');
    await expectWinAnnounced('X', '0 1 1 2 3 2 2 3 4 3 3');
    await expectWinAnnounced('X', '0 0 1 1 2 2 3');
    await expectWinAnnounced('X', '6 6 5 5 4 4 3');
    await expectWinAnnounced('X', '3 4 4 5 5 6 5 6 2 6 6');
    await expectWinAnnounced('O', '0 0 0 0 1 1 6 1 2 2 5 3');
  });

  it('comes with the final board, and no more input is read', async () => {
    const { ending, unread } = await playLines(['0 1 0 1 0 1 0', '1']);
    expectLastLineUnread(unread, 'once X has won');
    expectBoardShown(ending, 'after the winning move');
  });

  it('is a draw, with a message of its own, when the board fills without a line', async () => {
    const { questions, ending, unread } = await playLines([...movesFor(DRAWN_GAME), '0']);
    expectLastLineUnread(unread, 'once the board is full');
    expectBoardShown(ending, 'after the last move');
    const otherEndings = [
      await endingAfter('0101010'),
      await endingAfter('01010121'),
      await endingAfter('01'),
    ];
    expectNews(
      ending,
      [...questions, ...otherEndings],
      'play should announce a draw, in words that it does not use for a win or a stopped game.',
    );
    if (/\b(null|undefined)\b/.test(ending.message.join('\n'))) {
      throw new Error(`A draw has no winner to name, but play wrote:\n\n${ending.text}`);
    }
  });

  it('is a win, and no draw, when the 42nd disc completes a line', async () => {
    const win = await endingAfter(LAST_DISC_WINS);
    const draw = await endingAfter(movesFor(DRAWN_GAME));
    expectNews(win, [draw], 'play should congratulate O, who won with the 42nd disc.');
    expectNamed('O', win, 'the winner');
    if (!hasNews(draw, [win])) {
      throw new Error(
        `O won with the 42nd disc, but play also wrote what it writes for a draw:\n\n${win.text}`,
      );
    }
  });

  it('is announced without a question if the game was already over', async () => {
    const { ending, unread } = await playLines(['3'], { board: boardAfter('0 1 0 1 0 1 0') });
    expectLastLineUnread(unread, 'at once on a board that is already won');
    expectNamed('X', ending, 'the winner');
  });
});
