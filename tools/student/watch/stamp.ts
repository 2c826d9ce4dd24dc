import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { folderOf, KataFolder, MAX_FILE_BYTES } from '../../course';

/** Changes with every save of a kata's code or data. */
export function stampOf(dir: string, kataId: string): string {
  return stamp(dir, kataId, ({ files, dataFiles }) => [...files, ...dataFiles]);
}

export function stampOfTests(dir: string, kataId: string): string {
  return stamp(dir, kataId, ({ testFiles }) => testFiles);
}

/** Times alone are too coarse on some drives. */
function stamp(
  dir: string,
  kataId: string,
  filesIn: (folder: KataFolder) => readonly string[],
): string {
  const hash = createHash('sha256');
  try {
    for (const file of filesIn(new KataFolder(dir, kataId))) {
      const fullPath = path.join(folderOf(dir, kataId), file);
      const { size, mtimeMs } = fs.statSync(fullPath);
      hash.update(`${file} ${size} ${mtimeMs}\n`);
      if (size <= MAX_FILE_BYTES) hash.update(fs.readFileSync(fullPath));
    }
  } catch {
    // A file is in the middle of being replaced, or cannot be read. The run will say which.
    hash.update('unreadable');
  }
  return hash.digest('base64url');
}
