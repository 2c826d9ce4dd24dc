import fs from 'node:fs';
import path from 'node:path';
import { HOME, loadKatas, ROOT } from '../../course';
import { NPX } from '../../shared/commands';
import { remove } from '../../shared/files';
import { isInside } from '../../shared/paths';
import { atPath } from '../../shared/system-errors';
import { plainText } from '../../shared/text';
import { UserError } from '../../shared/user-error';
import type { Files } from '../stubs/generate';
import { missingSettings, tsconfigAdvice } from './folder-settings';
import { requireUsableName } from './name';
import { starterFiles } from './starter';

const PARTS = ['solutions', 'specs', 'specs/support', 'docs', 'games', 'exercises'];

/** Writes a small working kata in the instructor's folder, or in the checkout that they are in. */
export async function newKata(id: string): Promise<void> {
  const katas = loadKatas();
  requireUsableName(
    id,
    katas.map((kata) => kata.id),
  );
  const home = HOME === ROOT && !isInside(process.cwd(), ROOT) ? process.cwd() : HOME;
  requireFree(home, id);
  const isCheckout = home === ROOT;
  const settings = isCheckout ? {} : await missingSettings(home);
  const order = Math.max(0, ...katas.map((kata) => kata.order)) + 1;
  writeAll(home, { ...(await starterFiles(id, order)), ...settings });

  const added = Object.keys(settings).join(', ');
  const folders = [
    ['solutions', 'the reference. Change this first.'],
    ['specs', 'a spec file for each step, and kata.json'],
    ['docs', 'the brief, the lesson and the hints'],
    ['games', 'what `play` runs'],
    ['exercises', 'the stubs, which are made from the reference'],
  ].map(([part, what]) => `  ${`${part}/${id}/`.padEnd(id.length + 13)}${what}`);
  const lines = [
    `Wrote the kata ${id} in ${home}`,
    ...folders,
    ...(added ? [`Also wrote ${added}.`] : []),
    '',
    ...(isCheckout ? [] : tsconfigAdvice(home)),
    'It is a working game of Nim. The notes marked "Author" in its files say what to change.',
    `  Try it:            ${NPX} boardwork play ${id} --solutions`,
    `  After each change: ${NPX} boardwork stubs ${id}`,
    `  and then:          ${NPX} boardwork prove ${id}`,
    `The manual is ${path.relative('', path.join(ROOT, 'docs', 'authoring.md'))}`,
  ];
  console.log(plainText(lines.join('\n')));
}

/** Letter case is ignored, as it is on a Mac and on Windows. */
function requireFree(home: string, id: string): void {
  for (const part of PARTS) {
    const folder = path.join(home, part);
    const found = fs.statSync(folder, { throwIfNoEntry: false });
    if (!found) continue;
    const clash = found.isDirectory()
      ? fs.readdirSync(folder).find((name) => name.toLowerCase() === id)
      : '';
    if (clash === undefined) continue;
    throw new UserError(`${path.join(folder, clash)} is in the way. Nothing was written.`);
  }
}

/** Half a kata would stop every command, and be in the way of the next try. */
function writeAll(home: string, files: Files): void {
  const made: string[] = [];
  try {
    for (const [name, text] of Object.entries(files)) {
      const file = path.join(home, name);
      const folder = fs.mkdirSync(path.dirname(file), { recursive: true });
      if (folder !== undefined) made.push(folder);
      fs.closeSync(fs.openSync(file, 'wx'));
      made.push(file);
      atPath(file, () => fs.writeFileSync(file, text));
    }
  } catch (error) {
    made.forEach((place) => remove(place));
    throw error;
  }
}
