// `boardwork site`. It replaces only the files that it wrote last time.
import fs from 'node:fs';
import path from 'node:path';
import { selectKatas } from '../../course';
import { listFiles, remove, writeAtomically } from '../../shared/files';
import { plainText, plural } from '../../shared/text';
import { UserError } from '../../shared/user-error';
import { siteFiles } from './site';

/** The names of those files, one a line. */
const RECORD = '.boardwork-site';
const HARMLESS = ['.git', '.DS_Store', 'Thumbs.db'];

export function writeSite(out: string, kataIds?: readonly string[]): void {
  const folder = path.resolve(out);
  const files = siteFiles(selectKatas(kataIds));
  const old = writtenBefore(folder);
  const inTheWay = [...files.keys()].find(
    (name) => !old.includes(name) && fs.existsSync(path.join(folder, name)),
  );
  if (inTheWay) throw notOurs(path.join(folder, inTheWay));
  const record = (names: Iterable<string>): void =>
    writeAtomically(path.join(folder, RECORD), [...new Set(names)].join('\n'));
  // Recorded first, so that a run that is cut short can be run again.
  record([...old, ...files.keys()]);
  for (const [name, text] of files) writeAtomically(path.join(folder, name), text);
  for (const name of old) if (!files.has(name)) removeWithEmptyFolder(path.join(folder, name));
  record(files.keys());
  const pages = [...files.keys()].filter((name) => name.endsWith('.html'));
  console.log(`Wrote ${plural(pages.length, 'page')} to ${plainText(folder)}`);
  console.log('Open its index.html, or copy the folder to any web server.');
}

function writtenBefore(folder: string): string[] {
  const found = fs.statSync(folder, { throwIfNoEntry: false });
  if (!found) return [];
  if (!found.isDirectory()) throw new UserError(`${folder} is not a folder.`);
  const names = fs.readdirSync(folder);
  if (names.includes(RECORD)) {
    const recorded = fs.readFileSync(path.join(folder, RECORD), 'utf8').split(/\r?\n/);
    return listFiles(folder).filter((name) => recorded.includes(name));
  }
  if (names.every((name) => HARMLESS.includes(name))) return [];
  throw notOurs(folder);
}

function notOurs(place: string): UserError {
  return new UserError(
    `${place} was not written by this command, so nothing was changed. Give --out a new or empty folder.`,
  );
}

function removeWithEmptyFolder(file: string): void {
  remove(file);
  if (fs.readdirSync(path.dirname(file)).length === 0) remove(path.dirname(file));
}
