import { GameFileError, NotationError } from './errors';
import { readFen, writeFen } from './fen';
import { quote } from './notation';
import type { Position } from './position';
import { forEachLine, writeLines } from './text-file';

// Lets a later program tell this format from its own.
const VERSION_LINE = 'version 1';

/**
 * Saves a position as a version line and a line of FEN.
 *
 * @param filename The file to write.
 * @param position The position to save.
 * @throws {@link GameFileError} If it cannot be written, or could not be loaded again.
 * @internal
 */
export function savePosition(filename: string, position: Position): void {
  const fen = writeFen(position);
  try {
    // A piece that FEN has no letter for is refused now, before it replaces a file that does load.
    readFen(fen);
  } catch (error) {
    throw new GameFileError(filename, `This position cannot be saved. ${String(error)}`);
  }
  writeLines(filename, [VERSION_LINE, fen]);
}

/**
 * The opposite of `savePosition`. A file with only a line of FEN loads too.
 *
 * @param filename The file to read.
 * @returns The position in it.
 * @throws {@link GameFileError} If it cannot be read, or is damaged.
 * @internal
 */
export function loadPosition(filename: string): Position {
  let position: Position | undefined;
  forEachLine(filename, (text) => {
    if (position) throw new NotationError(`${quote(text)} comes after the end of the game.`);
    if (text.split(/\s+/).join(' ') !== VERSION_LINE) position = readFen(text);
  });
  if (!position) throw new GameFileError(filename, 'There is no saved game in it.');
  return position;
}
