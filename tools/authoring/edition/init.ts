import fs from 'node:fs';
import path from 'node:path';
import { ASSIGNMENT_FILE } from '../../assignment/public-settings';
import { DIST } from '../../course';
import { remove } from '../../shared/files';
import { isInside } from '../../shared/paths';
import { atPath } from '../../shared/system-errors';
import { plainText } from '../../shared/text';
import { UserError } from '../../shared/user-error';
import { editionInUse, MANIFEST, manifestText, parseJson, PROGRAM, update } from '../../update';
import { buildEdition, type Choices } from './build';

/** A folder with only these in it is as good as empty. */
const HARMLESS = ['.git', '.DS_Store', 'Thumbs.db'];

export interface InitOptions extends Choices {
  readonly update?: boolean;
}

/** Writes a student edition into a new or empty folder, or updates the one that is there. */
export async function init(dir: string, options: InitOptions): Promise<void> {
  const folder = path.resolve(dir);
  if (options.update) return updateInPlace(folder, options);
  const { withSolutions = false } = options;
  requireEmpty(folder);
  const { files, manifest } = await buildEdition(options);
  // Vetting takes a while, and a failed write clears the folder.
  requireEmpty(folder);
  writeAll(folder, new Map(files).set(MANIFEST, Buffer.from(manifestText(manifest))));
  const ids = manifest.katas.join(', ');
  console.log(`Wrote a student edition to ${plainText(folder)}`);
  console.log(`Katas: ${ids}. Solutions: ${withSolutions ? 'included' : 'left out'}.`);
  tellOfAssignment(files, options);
  if (!withSolutions && fs.existsSync(path.join(folder, '.git'))) {
    console.log('The folder already had a git history. Make sure that it holds no solutions.');
  }
  console.log('A student runs this in that folder: npm start (in PowerShell: npm.cmd start)');
}

async function updateInPlace(folder: string, choices: Choices): Promise<void> {
  const old = editionInUse(folder);
  const next = await buildEdition(choices, old);
  update(old, next);
  tellOfAssignment(next.files, choices);
  console.log(
    'Students get it with git pull, or from a zip of this folder. See its docs/students.md.',
  );
}

function tellOfAssignment(files: ReadonlyMap<string, Buffer>, { settings }: Choices): void {
  const katas = parseJson(files.get(ASSIGNMENT_FILE))?.katas;
  if (!Array.isArray(katas)) return;
  console.log(
    settings
      ? `Assigned: ${katas.join(', ')}. README.md tells students the steps and the scoring.`
      : `The assignment is still ${katas.join(', ')}. To change it, give --settings.`,
  );
}

/** Half an edition would look like a whole one, and would be in the way of the next try. */
function writeAll(folder: string, files: ReadonlyMap<string, Buffer>): void {
  fs.mkdirSync(folder, { recursive: true });
  try {
    for (const [name, content] of files) {
      const file = path.join(folder, name);
      fs.mkdirSync(path.dirname(file), { recursive: true });
      const mode = name === PROGRAM ? 0o777 : 0o666;
      atPath(file, () => fs.writeFileSync(file, content, { flag: 'wx', mode }));
    }
  } catch (error) {
    for (const top of new Set([...files.keys()].map((name) => name.split('/')[0]))) {
      remove(path.join(folder, top));
    }
    throw error;
  }
}

function requireEmpty(folder: string): void {
  if (isInside(folder, DIST)) {
    throw new UserError(`Choose a folder outside ${DIST}, which Boardwork clears as it builds.`);
  }
  if (!fs.existsSync(folder)) return;
  if (!fs.statSync(folder).isDirectory()) throw new UserError(`${folder} is not a folder.`);
  const found = fs.readdirSync(folder).find((name) => !HARMLESS.includes(name));
  if (found === undefined) return;
  throw new UserError(
    `${folder} is not empty: it holds ${found}. Nothing was written.\n` +
      'Choose a new or empty folder, or add --update if this one is an edition.',
  );
}
