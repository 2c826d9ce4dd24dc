// Reads the edition that a student was sent, from a folder or a zip.
import fs from 'node:fs';
import path from 'node:path';
import { fingerprint } from '../shared/fingerprint';
import { UserError } from '../shared/user-error';
import {
  type Edition,
  isExercise,
  MANIFEST,
  parseJson,
  parseManifest,
  readIfThere,
} from './manifest';

export type Reader = (name: string) => Buffer | undefined;

/** Unpacking often puts the edition into a further folder. */
export function editionInFolder(folder: string): Edition {
  const isEdition = (place: string): boolean => fs.existsSync(path.join(place, MANIFEST));
  const inner = fs.readdirSync(folder).map((name) => path.join(folder, name));
  const found = isEdition(folder) ? [folder] : inner.filter(isEdition);
  const root = found.length === 1 ? found[0] : folder;
  return editionFrom(root, (name) => readIfThere(path.join(root, name)));
}

/** An instructor may have edited a page since `init`, so only the programs have to be as written. */
export function editionFrom(source: string, read: Reader): Edition {
  const manifest = parseManifest(read(MANIFEST));
  if (!manifest) {
    throw new UserError(
      `${source} is not an edition to update from: it has no sound ${MANIFEST}. ` +
        'Nothing was changed.\nName the folder or the zip of the newest edition that you were given.',
    );
  }
  const files = new Map<string, Buffer>();
  for (const [name, hash] of Object.entries(manifest.files)) {
    const content = isExercise(name) ? stubOf(name, read) : read(name);
    // Hidden files are easily left behind when a folder is copied, and no command needs one.
    if (!content && name.startsWith('.')) continue;
    if (!content || (/^(bin|dist)\//.test(name) && fingerprint(content) !== hash)) {
      throw new UserError(
        `${source} is not whole: ${name} is ${content ? 'damaged' : 'missing'}. ` +
          'Nothing was changed.\nDownload and unpack the edition again.',
      );
    }
    files.set(name, content);
  }
  const hashes = [...files].map(([name, content]) => [name, fingerprint(content)]);
  return {
    files,
    manifest: { ...manifest, files: { ...manifest.files, ...Object.fromEntries(hashes) } },
  };
}

/** Never from exercises/, which may hold somebody's answers. */
function stubOf(name: string, read: Reader): Buffer | undefined {
  if (name.endsWith('/.gitkeep')) return Buffer.alloc(0);
  const [, kata, ...rest] = name.split('/');
  const text = parseJson(read(`specs/${kata}/stubs.json`))?.[rest.join('/')];
  return typeof text === 'string' ? Buffer.from(text) : undefined;
}
