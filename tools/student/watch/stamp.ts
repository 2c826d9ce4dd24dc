import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { MAX_SOURCE_BYTES } from '../../runner/loader/kata-folder';
import { sourceFiles } from '../work';

/** Changes with every save of a kata. Times alone are too coarse on some drives. */
export function stampOf(dir: string, kataId: string): string {
  const hash = createHash('sha256');
  try {
    for (const file of sourceFiles(dir, kataId)) {
      const fullPath = path.join(dir, kataId, file);
      const { size, mtimeMs } = fs.statSync(fullPath);
      hash.update(`${file} ${size} ${mtimeMs}\n`);
      if (size <= MAX_SOURCE_BYTES) hash.update(fs.readFileSync(fullPath));
    }
  } catch {
    // A file is in the middle of being replaced, or cannot be read. The run will say which.
    hash.update('unreadable');
  }
  return hash.digest('base64url');
}
