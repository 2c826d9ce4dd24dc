import path from 'node:path';
import { isDesignFile, type Kata, KataFolder, ROOT } from '../../course';

export const STYLE_RULES = path.join(ROOT, 'eslint.style.mjs');
export const PRETTIER_SETTINGS = path.join(ROOT, '.prettierrc.json');

const SPECIFIER = /\b(?:from|import|require)[\s(]{0,20}['"]([^'"\n]{1,200})['"]/g;

/** The text of each file, by a path such as `<kata>/board.ts`. */
export type Sources = Readonly<Record<string, string>>;

/** Reads a folder that is shaped like exercises/. The student's tests are no part of this. */
export function readSources(dir: string, katas: readonly Kata[], withDesign = true): Sources {
  return Object.fromEntries(
    katas
      .map(({ id }) => new KataFolder(dir, id))
      .flatMap((folder) =>
        (withDesign ? folder.files : kataFiles(folder)).map((file) => [
          folder.label(file),
          folder.read(file),
        ]),
      ),
  );
}

/** A file in design/ that the kata's own code imports is part of the kata. */
function kataFiles(folder: KataFolder): string[] {
  // A loop over a set also visits what is added on the way.
  const used = new Set(folder.files.filter((file) => !isDesignFile(file)));
  for (const file of used) {
    for (const [, specifier] of folder.read(file).matchAll(SPECIFIER)) {
      const target = folder.modulePathOf(specifier, file);
      const found = target === undefined ? undefined : folder.find(target);
      if (found && folder.files.includes(found)) used.add(found);
    }
  }
  return folder.files.filter((file) => used.has(file));
}
