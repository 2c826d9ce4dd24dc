import { GameFileError, NotationError } from './errors';
import { readFen, writeFen } from './fen';
import { quote } from './notation';
import type { Position } from './position';
import { forEachLine, writeLine } from './text-file';

/**
 * Saves a position as one line of FEN.
 *
 * @param filename The file to write.
 * @param position The position to save.
 * @internal
 */
export function savePosition(filename: string, position: Position): void {
  const fen = writeFen(position);
  // A piece that FEN has no letter for is refused now, before it replaces a file that does load.
  readFen(fen);
  writeLine(filename, fen);
}

/**
 * The opposite of `savePosition`.
 *
 * @param filename The file to read.
 * @returns The position in it.
 * @internal
 */
export function loadPosition(filename: string): Position {
  let position: Position | undefined;
  forEachLine(filename, (text) => {
    if (position) throw new NotationError(`${quote(text)} comes after the end of the game.`);
    position = readFen(text);
  });
  if (!position) throw new GameFileError(filename, 'There is no saved game in it.');
  return position;
}
