import path from 'node:path';
import { solvedUpTo } from '../stubs/stub';
import { filesOf, KataFolder, SOLUTIONS } from '../../course';
import { writeAtomically } from '../../shared/files';

/** Writes the reference to `dir/kataId`, with every later step as its stub, and without the tracks. */
export function writeUpToStep(dir: string, kataId: string, step: number): void {
  const reference = new KataFolder(SOLUTIONS, kataId);
  for (const file of filesOf(reference)) {
    writeAtomically(path.join(dir, kataId, file), solvedUpTo(kataId, reference.read(file), step));
  }
}
