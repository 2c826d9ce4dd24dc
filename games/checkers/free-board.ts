import type { Terminal } from '@boardwork/given';
import { BoardError } from '@kata/checkers/board-error';
import { Checkers } from '@kata/checkers/checkers';
import { isQuit, readPath } from './notation';

const HELP = `A checkers set with no referee. Row 0 is at the top, and column 0 on the left.
  21-30        moves the piece on row 2, column 1 to row 3, column 0
  remove 21    takes a piece off
  place 3 30   puts a piece down: 1 red, 2 black, 3 red king, 4 black king
  quit         ends the game`;

/** Lets the player call the methods of a Checkers by hand, and see the errors that they throw. */
export async function playFreeBoard(terminal: Terminal): Promise<void> {
  const game = new Checkers();
  terminal.write(`${HELP}\n\n${game.display()}`);
  for (;;) {
    const line = await terminal.read('> ');
    if (line === null || isQuit(line)) return;
    try {
      terminal.write(obey(game, line.trim()) ? `\n${game.display()}` : HELP);
    } catch (error) {
      if (!(error instanceof BoardError)) throw error;
      terminal.write(`${error.name}: ${error.message}`);
    }
  }
}

/** Carries out a command, and tells whether it was one. */
function obey(game: Checkers, line: string): boolean {
  const placing = /^place\s+(\d)\s+(\d)[\s,]*(\d)$/i.exec(line);
  const removing = /^remove\s+(\d)[\s,]*(\d)$/i.exec(line);
  const path = readPath(line);
  if (placing) game.place(Number(placing[1]), Number(placing[2]), Number(placing[3]));
  else if (removing) game.remove(Number(removing[1]), Number(removing[2]));
  else if (path?.length === 2) game.move(path[0].row, path[0].col, path[1].row, path[1].col);
  else return false;
  return true;
}
