export { C4Board, COLUMNS, LINE_LENGTH } from './c4-board';
export { C4Col, ROWS } from './c4-col';
export type { ComputerPlayer } from './computer-player';
export { type Disc, EMPTY, type Slot } from './disc';
export { DEFAULT_DEPTH, MAX_DEPTH, MinimaxPlayer } from './minimax-player';
export { RandomPlayer } from './random-player';
