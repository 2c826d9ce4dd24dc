import fs from 'node:fs';
import path from 'node:path';
import { type Kata, loadKatas } from '../course';
import { listFiles } from '../shared/files';

const SUPPORT = 'support';

/** What would make the runner pass over an instructor's spec file without a word. */
export function hiddenSpecProblems(folder: string): string[] {
  if (!fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    return [`${folder} is not a folder.`];
  }
  const shape = '<kata>/<step>-<name>.spec.ts';
  const all = listFiles(folder);
  const files = all.filter((file) => /\.(spec|test)\.[jt]s$/i.test(file));
  if (files.length === 0) return [`${folder} has no spec files. Name them ${shape}.`];

  const katas = loadKatas();
  const usable = new Set([...katas.map(({ id }) => id), SUPPORT]);
  const strays = all
    .filter((file) => /\.[jt]s$/.test(file) && !files.includes(file))
    .filter((file) => !usable.has(file.split('/')[0]))
    .map((file) => `${file} should be in a kata's folder, or in ${SUPPORT}/.`);
  const misnamed = files.flatMap((file) => {
    const [, id, step] = /^([^/]+)\/(\d+)-[^/]+\.spec\.ts$/.exec(file) ?? [];
    if (id === undefined) return [`${file} should be named ${shape}.`];
    const kata = katas.find((candidate) => candidate.id === id);
    if (!kata) return [`${file} is in a folder that is not named after a kata.`];
    const isStep = kata.steps.some(({ number }) => number === Number(step));
    return isStep ? [] : [`${file} is for step ${Number(step)}, which ${id} does not have.`];
  });
  return [...misnamed, ...strays];
}

/** The parts of an instructor's folder that specs may use. Anything else in it stays private. */
export function hiddenFolders(folder: string | undefined, katas: readonly Kata[]): string[] {
  if (folder === undefined) return [];
  return [...katas.map(({ id }) => id), SUPPORT]
    .map((name) => path.join(folder, name))
    .filter((part) => fs.existsSync(part));
}
