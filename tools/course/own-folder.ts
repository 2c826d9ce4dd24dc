// An instructor who has installed Boardwork keeps katas of their own in a folder with the same layout.
import fs from 'node:fs';
import path from 'node:path';
import { isInside } from '../shared/paths';

/** The file that marks such a folder. */
export const OWN_MARKER = 'boardwork-katas.json';
/** Tells a child process the folder, or by being empty that there is none. */
export const OWN_VARIABLE = 'BOARDWORK_KATAS';

/** The nearest marked folder, from `cwd` upwards. A checkout or an edition keeps to its own katas. */
export function findOwnFolder(root: string, cwd: string): string | undefined {
  for (let folder = cwd; folder !== root; folder = path.dirname(folder)) {
    if (fs.existsSync(path.join(folder, OWN_MARKER))) return isBundle(root) ? undefined : folder;
    if (folder === path.dirname(folder)) break;
  }
  return undefined;
}

/** The project that installed this copy, or `cwd` if that is elsewhere. A checkout has neither. */
export function installerOf(root: string, cwd: string): string | undefined {
  if (path.basename(path.dirname(root)) !== 'node_modules' || isBundle(root)) return undefined;
  const project = root.slice(0, root.indexOf(`${path.sep}node_modules${path.sep}`) + 1);
  return path.resolve(isInside(cwd, project) ? project : cwd);
}

function isBundle(root: string): boolean {
  return JSON.parse(fs.readFileSync(path.join(root, 'package.json'), 'utf8')).name !== 'boardwork';
}
