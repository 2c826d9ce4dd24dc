// Hashes of everything besides a student's work that decides a result.
import fs from 'node:fs';
import path from 'node:path';
import {
  DIST,
  folderOf,
  GIVEN,
  homeOf,
  type Kata,
  loadKatas,
  ROOT,
  SOLUTIONS,
  SPECS,
  SUPPORT,
} from '../course';
import { listFiles } from '../shared/files';
import { hashOf } from './hash';
import { PRETTIER_SETTINGS, STYLE_RULES } from './style/sources';

/** The parts of tools/assignment that decide which specs run. Scoring is done afresh each time. */
const CHOOSES_SPECS = ['hidden-specs.js', 'steps.js'];

export interface Fingerprint {
  /** By kata: its specs and their support code. */
  readonly specs: Readonly<Record<string, string>>;
  readonly hiddenSpecs?: string;
  readonly tools: string;
}

export function fingerprintOf(katas: readonly Kata[], hidden: readonly string[]): Fingerprint {
  const ids = loadKatas().map(({ id }) => id);
  const specsOf = (id: string): string => {
    const isOthers = (file: string): boolean =>
      ids.some((other) => other !== id && file.startsWith(`${other}/`));
    return hashOf([
      contentsOf(folderOf(SPECS, id)),
      contentsOf(SUPPORT, isOthers),
      ...(homeOf(id) === ROOT ? [] : [contentsOf(folderOf(SUPPORT, id))]),
    ]);
  };
  const tools = ['course', 'diagnosis', 'loader', 'runner', 'shared', 'grading/running'].map(
    (part) => path.join(DIST, part),
  );
  return {
    specs: Object.fromEntries(katas.map(({ id }) => [id, specsOf(id)])),
    ...(hidden.length > 0 && {
      hiddenSpecs: hashOf(hidden.map((folder) => [path.basename(folder), contentsOf(folder)])),
    }),
    tools: hashOf([
      [GIVEN, ...tools].map((folder) => contentsOf(folder)),
      contentsOf(path.join(DIST, 'assignment'), (file) => !CHOOSES_SPECS.includes(file)),
      ['jest', 'ts-jest', 'typescript'].map(versionOf),
      process.version,
    ]),
  };
}

/** The reference solution, and what turns it into stubs. */
export function referenceFingerprint(kataId: string): string {
  return hashOf([
    contentsOf(folderOf(SOLUTIONS, kataId)),
    contentsOf(path.join(DIST, 'authoring', 'stubs')),
  ]);
}

export function styleFingerprint(): string {
  return hashOf([
    [STYLE_RULES, PRETTIER_SETTINGS].map((file) => fs.readFileSync(file, 'utf8')),
    contentsOf(path.join(DIST, 'assignment', 'style')),
    ['eslint', 'eslint-plugin-jsdoc', 'typescript-eslint', 'prettier'].map(versionOf),
  ]);
}

function contentsOf(folder: string, isLeftOut?: (file: string) => boolean): string[][] {
  // Another command may be building dist/ at this moment.
  return listFiles(folder)
    .filter((file) => !file.endsWith('.partial') && !isLeftOut?.(file))
    .map((file) => [file, fs.readFileSync(path.join(folder, file), 'latin1')]);
}

/** Not every package lets its package.json be imported. */
function versionOf(name: string): string | undefined {
  const file = require.resolve
    .paths(name)
    ?.map((folder) => path.join(folder, name, 'package.json'))
    .find(fs.existsSync);
  return file && JSON.parse(fs.readFileSync(file, 'utf8')).version;
}
