import { type Terminal, todo } from '@boardwork/given';
import { ChessGame } from './chess-game';

/**
 * Lets two people play at one keyboard, until someone types `quit`, the input ends or (from step
 * 24) the game is over. It shows each refusal, and asks the same player again.
 *
 * @param terminal Where to show text and read answers.
 * @param game The game to play. Without one, first ask for `new` or `load <file>`.
 * @returns A promise that resolves when play has stopped.
 */
export async function main(terminal: Terminal, game?: ChessGame): Promise<void> {
  return todo('chess', 15);
}
