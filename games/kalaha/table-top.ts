import type { Mode, TableTop, Tools, WebGame } from '../table-top';
import { ROUNDS } from './field';
import { harvest, kalaha } from './matches';
import { freeBoard, places, ring, seeds } from './practice';
import type { Move, View } from './view';

const MODES: readonly (Mode & { setUp(tools: Tools): TableTop<View, Move> })[] = [
  {
    id: 'places',
    title: 'Places',
    help: 'Each hollow is a PitFrame of yours. Pick one to look at it. From step 2, link them by hand.',
    needs: [1],
    setUp: places,
  },
  {
    id: 'ring',
    title: 'The ring',
    help: 'Your BoardFrame made and linked these pits. Each arrow shows what next() gives.',
    needs: [1, 2, 3],
    setUp: ring,
  },
  {
    id: 'seeds',
    title: 'Seeds',
    help: 'Each hollow is a Pit of yours. Put seeds in, and take them out.',
    needs: [1, 2, 3, 4],
    setUp: seeds,
  },
  {
    id: 'free',
    title: 'Free board',
    help: 'Your Board, with no turns. It sows from step 7, and captures from step 8. Set up any position with drop and grab.',
    needs: [1, 2, 3, 4, 5],
    setUp: freeBoard,
  },
  {
    id: 'harvest',
    title: 'Harvest',
    help: `Pick a house in the bottom row to sow it. There are no extra turns, and the fuller store after ${ROUNDS} rounds wins.`,
    needs: [1, 2, 3, 4, 5, 7, 8],
    setUp: harvest,
  },
  {
    id: 'kalaha',
    title: 'Kalaha for two',
    help: 'Pick one of your houses to sow it. Your Game says whose turn it is, and when play ends.',
    needs: [1, 2, 3, 4, 5, 7, 8, 10, 11],
    setUp: kalaha,
  },
];

export const webGame: WebGame<View, Move> = {
  modes: MODES.map(({ id, title, help, needs }) => ({ id, title, help, needs })),
  start: (mode, tools) => (MODES.find(({ id }) => id === mode) ?? MODES[0]).setUp(tools),
};
