import fs from 'node:fs';
import path from 'node:path';
import { findOwnFolder, installerOf, OWN_VARIABLE } from './own-folder';

/** The checkout, the installed package or the student edition that this code is part of. */
export const ROOT = path.resolve(__dirname, '..', '..');
/** The instructor's folder, if they have katas of their own outside ROOT. */
export const OWN = (process.env[OWN_VARIABLE] ?? findOwnFolder(ROOT, process.cwd())) || undefined;
/** Where work is written: exercises/, .boardwork and new katas. It is never in node_modules. */
export const HOME = OWN ?? installerOf(ROOT, process.cwd()) ?? ROOT;
export const EXERCISES = path.join(HOME, 'exercises');

// For one kata's part of these four, ask `folderOf`.
/** A student edition may not have this folder. */
export const SOLUTIONS = path.join(ROOT, 'solutions');
export const SPECS = path.join(ROOT, 'specs');
export const DOCS = path.join(ROOT, 'docs');
export const GAMES = path.join(ROOT, 'games');
/** What the specs share. */
export const SUPPORT = path.join(SPECS, 'support');

export const GIVEN = path.join(ROOT, 'given');
/** The tools as JavaScript, which is what a child process runs. */
export const DIST = path.join(ROOT, 'dist');

/** The katas of a folder laid out like ROOT. A kata is a folder of specs/ that has a kata.json. */
export function kataIdsIn(home: string | undefined): string[] {
  const specs = home && path.join(home, 'specs');
  if (!specs || !fs.existsSync(specs)) return [];
  return fs.readdirSync(specs).filter((id) => fs.existsSync(path.join(specs, id, 'kata.json')));
}

/** OWN for one of the instructor's katas, even if a later Boardwork has one of that name, or else ROOT. */
export function homeOf(kataId: string): string {
  return OWN && fs.existsSync(path.join(OWN, 'specs', kataId, 'kata.json')) ? OWN : ROOT;
}

/**
 * One kata's folder within `dir`. SOLUTIONS, SPECS, SUPPORT, DOCS and GAMES stand for the
 * instructor's folders of those names too, so each can be handed on as if it held every kata.
 *
 * @param key A kata's id, which a subfolder may follow: `tiles/design`.
 */
export function folderOf(dir: string, key: string): string {
  if (![SOLUTIONS, SPECS, SUPPORT, DOCS, GAMES].includes(dir)) return path.resolve(dir, key);
  return path.join(homeOf(key.split('/')[0]), path.relative(ROOT, dir), key);
}

/** Where a path of the course, such as `docs/tiles/brief.md` or `given`, really is. */
export function courseFile(name: string): string {
  const kataId = /^(?:solutions|specs\/support|specs|docs|games)\/([^/]+)/.exec(name)?.[1];
  return path.join(kataId === undefined ? ROOT : homeOf(kataId), name);
}
