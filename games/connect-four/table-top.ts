import type { ComputerPlayer } from '@kata/connect-four/computer-player';
import { MinimaxPlayer } from '@kata/connect-four/minimax-player';
import { RandomPlayer } from '@kata/connect-four/random-player';
import type { Tools, WebGame } from '../table-top';
import { OneColumn } from './one-column';
import { rivalsColumn } from './rival';
import { upTo, type View } from './view';
import { type Rival, WholeBoard } from './whole-board';

const GOAL = 'Line up four discs across, upright or on a diagonal.';
const BOARD = [1, 3, 4, 6];
/** A multiple of every number of open columns, so that each is as likely as the next. */
const LOTS = 420;

function rivalFor(mode: string, tools: Tools): Rival | undefined {
  const own = (name: string, player: ComputerPlayer): Rival => {
    return { name, player, choose: (board) => player.chooseColumn(board) };
  };
  if (mode === 'minimax') return own('Your MinimaxPlayer', new MinimaxPlayer());
  if (mode === 'random') {
    return own('Your RandomPlayer', new RandomPlayer(() => tools.shuffle(upTo(LOTS))[0] / LOTS));
  }
  if (mode !== 'rival') return undefined;
  return { name: 'The rival', choose: (board, moves) => rivalsColumn(board, moves, tools) };
}

/** A move is a column. */
export const webGame: WebGame<View, number> = {
  modes: [
    {
      id: 'column',
      title: 'One column',
      help: 'This is one C4Col. Each click calls its addDisc, and its getDisc says what to draw.',
      needs: [1],
    },
    {
      id: 'two',
      title: 'Two players',
      help: `Take turns to pick a column. ${GOAL}`,
      needs: [1, 3],
    },
    {
      id: 'rival',
      title: 'Against the rival',
      help: `${GOAL} The rival sees one threat coming, but cannot stop two.`,
      needs: BOARD,
    },
    {
      id: 'random',
      title: 'Your RandomPlayer',
      help: `${GOAL} Your own RandomPlayer plays O.`,
      needs: [...BOARD, 10],
    },
    {
      id: 'minimax',
      title: 'Your MinimaxPlayer',
      help: `${GOAL} Your own MinimaxPlayer plays O, and looks five discs ahead.`,
      needs: [...BOARD, 11, 12],
    },
  ],

  start: (mode, tools) =>
    mode === 'column' ? new OneColumn(tools) : new WholeBoard(tools, rivalFor(mode, tools)),
};
