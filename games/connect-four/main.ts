import { C4Board } from '@kata/connect-four/c4-board';
import type { ComputerPlayer } from '@kata/connect-four/computer-player';
import { MinimaxPlayer } from '@kata/connect-four/minimax-player';
import { RandomPlayer } from '@kata/connect-four/random-player';
import type { Game } from '../game';

interface Options {
  readonly computer?: 'random' | 'minimax';
  readonly depth?: number;
}

function opponentFor({ computer, depth }: Options): ComputerPlayer | undefined {
  if (computer === 'random') {
    if (depth !== undefined) throw new Error('--depth is for --computer minimax, not random.');
    return new RandomPlayer();
  }
  return computer === 'minimax' || depth !== undefined ? new MinimaxPlayer(depth) : undefined;
}

export const game: Game<Options> = {
  options: [
    {
      flags: '--computer <player>',
      description: 'let the computer play O',
      choices: ['random', 'minimax'],
    },
    {
      flags: '--depth <discs>',
      description: 'play against minimax, looking this many discs ahead',
      range: [1, 10],
    },
  ],

  async play(terminal, options) {
    const computer = opponentFor(options);
    const board = new C4Board();
    terminal.write('Connect Four: line up four discs across, upright or on a diagonal.');
    terminal.write(
      computer
        ? 'You are X, and the computer is O.'
        : 'X and O take turns. To play alone, add --computer random or --computer minimax.',
    );
    await board.play(terminal, computer);
  },
};
