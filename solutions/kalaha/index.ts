export { Board } from './board';
export { BoardFrame, type PitFactory } from './board-frame';
export { demo } from './demo';
export { Game } from './game';
export { Pit } from './pit';
export { PitFrame } from './pit-frame';
export { opponent, type Player } from './player';
export { Referee } from './referee';
