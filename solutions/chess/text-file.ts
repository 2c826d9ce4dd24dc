import {
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { ChessError, GameFileError } from './errors';

const MAX_BYTES = 1_000_000;

/**
 * Reads a text file however an editor saved it, and hands over the lines that say something.
 *
 * @param filename The file to read.
 * @param use Called with each line, less its comment and the space around it.
 * @throws {@link GameFileError} If the file cannot be read, or `use` refuses a line.
 * @internal
 */
export function forEachLine(filename: string, use: (text: string) => void): void {
  const lines = decode(readBytes(filename)).split(/\r\n|\r|\n/);
  for (const [index, line] of lines.entries()) {
    const text = line.split('#')[0].trim();
    try {
      if (text !== '') use(text);
    } catch (error) {
      if (!(error instanceof ChessError)) throw error;
      throw new GameFileError(filename, error.message, index + 1);
    }
  }
}

/**
 * Writes beside the file and then renames, so that a crash never leaves half a file.
 *
 * @param filename The file to write. Missing folders are made.
 * @param lines What it is to hold.
 * @throws {@link GameFileError} If that cannot be done.
 * @internal
 */
export function writeLines(filename: string, lines: readonly string[]): void {
  const draft = `${filename}.${process.pid}.tmp`;
  try {
    if (existsSync(filename) && !statSync(filename).isFile()) throw new Error('It is not a file.');
    mkdirSync(dirname(filename), { recursive: true });
    try {
      writeFileSync(draft, `${lines.join('\n')}\n`);
      renameSync(draft, filename);
    } finally {
      rmSync(draft, { force: true });
    }
  } catch (error) {
    throw new GameFileError(filename, `It cannot be written. ${String(error)}`);
  }
}

function readBytes(filename: string): Buffer {
  try {
    const stats = statSync(filename);
    if (stats.isFile() && stats.size <= MAX_BYTES) return readFileSync(filename);
  } catch (error) {
    throw new GameFileError(filename, `It cannot be read. ${String(error)}`);
  }
  throw new GameFileError(filename, `It must be a text file of at most ${MAX_BYTES} bytes.`);
}

// UTF-16 starts with a byte-order mark, or else shows itself by the zero half of its first letter.
function decode(bytes: Buffer): string {
  if (bytes[0] === 0xff || bytes[1] === 0) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe || bytes[0] === 0) return new TextDecoder('utf-16be').decode(bytes);
  return new TextDecoder().decode(bytes);
}
