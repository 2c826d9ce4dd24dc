// Archives whose bytes depend on their content alone.
import { gzipSync, Zip, ZipDeflate, zipSync } from 'fflate';
import { Header } from 'tar';

/** A zip stores the local time, so this is the same in every time zone. */
const ZIP_TIME = new Date(2025, 0, 1, 12);
const TAR_BLOCK = 512;

/** With one entry in memory at a time. */
export function* zipPieces(entries: Iterable<[string, Uint8Array]>): Generator<Uint8Array> {
  const pieces: Uint8Array[] = [];
  const zip = new Zip((error, piece) => {
    if (error) throw error;
    pieces.push(piece);
  });
  for (const [name, content] of entries) {
    const entry = new ZipDeflate(name);
    entry.mtime = ZIP_TIME;
    zip.add(entry);
    entry.push(content, true);
    yield* pieces.splice(0);
  }
  zip.end();
  yield* pieces;
}

export function zipOf(name: string, content: Uint8Array): Uint8Array {
  return zipSync({ [name]: content }, { mtime: ZIP_TIME });
}

export function tarOf(path: string, content: Uint8Array): Uint8Array {
  const { length: size } = content;
  // A header, the content in whole blocks, and two empty blocks.
  const tar = Buffer.alloc((Math.ceil(size / TAR_BLOCK) + 3) * TAR_BLOCK);
  new Header({ path, size, type: 'File', mode: 0o644, mtime: new Date('2025-01-01') }).encode(tar);
  tar.set(content, TAR_BLOCK);
  return tar;
}

export function gzipOf(content: Uint8Array): Uint8Array {
  return gzipSync(content, { mtime: 0 });
}
