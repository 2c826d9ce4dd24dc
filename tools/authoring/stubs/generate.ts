import fs from 'node:fs';
import path from 'node:path';
import * as babel from 'prettier/plugins/babel';
import * as estree from 'prettier/plugins/estree';
import * as markdown from 'prettier/plugins/markdown';
import * as typescript from 'prettier/plugins/typescript';
// The whole of Prettier loads its plugins by a dynamic import, which Jest refuses.
import { format } from 'prettier/standalone';
import {
  EXERCISES,
  folderOf,
  type Kata,
  readStubs,
  ROOT,
  SOLUTIONS,
  stubsFile,
  trackOfFile,
} from '../../course';
import { isNotExercise } from '../../course/work-files';
import { NPX } from '../../shared/commands';
import { listFiles, writeAtomically } from '../../shared/files';
import { decodeText } from '../../shared/text';
import { messageOf, UserError } from '../../shared/user-error';
import { stubOf } from './stub';

export type Files = Record<string, string>;

/** Writes a kata's stubs, unless that would overwrite someone's work in exercises/. */
export async function writeStubs(kata: Kata, force: boolean): Promise<void> {
  const stubs = await generateStubs(kata);
  const folder = path.join(EXERCISES, kata.id);
  const before = fs.existsSync(stubsFile(kata.id)) ? readStubs(kata.id) : {};
  const edited = Object.entries(readFiles(folder))
    .filter(([file, text]) => text !== before[file] && text !== stubs[file])
    .map(([file]) => file);
  if (edited.length > 0 && !force) {
    throw new UserError(
      `exercises/${kata.id} has work in it (${edited.join(', ')}). Add --force to overwrite it.`,
    );
  }
  for (const file of withoutTracks(folder))
    if (!(file in stubs)) fs.unlinkSync(path.join(folder, file));
  for (const [file, text] of Object.entries(stubs)) writeAtomically(path.join(folder, file), text);
  writeAtomically(stubsFile(kata.id), `${JSON.stringify(stubs, null, 2)}\n`);
}

/** The generated files that differ from what the solution gives today. */
export async function staleStubs(kata: Kata): Promise<string[]> {
  const stubs = await generateStubs(kata);
  return [
    ...differing(stubs, readFiles(path.join(EXERCISES, kata.id))).map(
      (file) => `exercises/${kata.id}/${file}`,
    ),
    ...(differing(stubs, readStubs(kata.id)).length > 0 ? [`specs/${kata.id}/stubs.json`] : []),
  ];
}

/** Whether the copy that `reset` and `init` hand out is what the solution gives today. */
export async function hasFreshStubs(kata: Kata): Promise<boolean> {
  return differing(await generateStubs(kata), readStubs(kata.id)).length === 0;
}

export function stubsCommand(kataId: string): string {
  return `${NPX} boardwork stubs ${kataId}`;
}

/** In the style that is graded, whatever Prettier settings the author's folder has. */
export function formatted(file: string, text: string): Promise<string> {
  const options = JSON.parse(fs.readFileSync(path.join(ROOT, '.prettierrc.json'), 'utf8'));
  return format(text, {
    ...options,
    filepath: file,
    plugins: [babel, estree, markdown, typescript],
  });
}

function differing(stubs: Files, actual: Files): string[] {
  return Object.keys({ ...stubs, ...actual }).filter((file) => stubs[file] !== actual[file]);
}

function generateStubs({ id }: Kata): Promise<Files> {
  const solutions = readFiles(folderOf(SOLUTIONS, id));
  if (Object.keys(solutions).length > 0) return stubsFrom(id, solutions);
  throw new UserError(`Stubs are made from ${folderOf(SOLUTIONS, id)}, which has no files.`);
}

export async function stubsFrom(kataId: string, solutions: Files): Promise<Files> {
  const stubs: Files = {};
  for (const [file, solution] of Object.entries(solutions)) {
    try {
      const stub = stubOf(kataId, solution);
      if (stub !== undefined) stubs[file] = await formatted(file, stub);
    } catch (error) {
      throw new UserError(`solutions/${kataId}/${file}: ${messageOf(error)}`);
    }
  }
  return stubs;
}

/** The tracks have no stubs, and a student's work on them is never reported or removed. */
function withoutTracks(folder: string): string[] {
  return listFiles(folder).filter(
    (file) => !trackOfFile(file) && !isNotExercise(file.replace(/\.snap$/, '')),
  );
}

function readFiles(folder: string): Files {
  return Object.fromEntries(
    withoutTracks(folder).map((file) => [
      file,
      decodeText(fs.readFileSync(path.join(folder, file))),
    ]),
  );
}
