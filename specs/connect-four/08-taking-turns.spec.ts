import { boardAfter } from '../support/connect-four/boards';
import '../support/connect-four/matchers';
import {
  expectBoardShown,
  expectLastLineUnread,
  expectNamed,
  playLines,
} from '../support/connect-four/played-game';

describe('taking turns', () => {
  it('drops a disc for each column that is typed, until the input ends', async () => {
    const { board } = await playLines(['0', '6', '0']);
    expect(board).toHoldDiscs(`
      X . . . . . .
      X . . . . . O
    `);
  });

  it('shows the board as it stands before each question', async () => {
    const { questions } = await playLines(['3', '4']);
    expectBoardShown(questions[0], 'before it asks for the first move');
    expectBoardShown(questions[1], 'again before it asks for the second move');
    expectBoardShown(questions[2], 'again before it asks for the third move');
  });

  it('names the player on turn with each question', async () => {
    const { questions } = await playLines(['3', '4', '5']);
    expectNamed('X', questions[0], 'the player of the first move');
    expectNamed('O', questions[1], 'the player of the second move');
    expectNamed('X', questions[2], 'the player of the third move');
    expectNamed('O', questions[3], 'the player of the fourth move');
  });

  it('stops at -1, and reads no further', async () => {
    const { board, unread } = await playLines(['2', '-1', '4']);
    expect(board).toHoldDiscs('. . X . . . .');
    expectLastLineUnread(unread, 'at -1');
  });

  it('takes several moves from one line, up to a -1', async () => {
    const { board } = await playLines(['0 1 2', '3 4 -1 5']);
    expect(board).toHoldDiscs('X O X O X . .');
  });

  it('splits at any white space, and skips blank lines', async () => {
    const { board } = await playLines(['  1   2 ', '', '   ', '3\t4\r']);
    expect(board).toHoldDiscs('. X O X O . .');
  });

  it('goes on from the position that the board holds', async () => {
    const { board, questions } = await playLines(['4'], { board: boardAfter('3') });
    expect(board).toHoldDiscs('. . . X O . .');
    expectNamed('O', questions[0], 'the player on turn');
  });
});
