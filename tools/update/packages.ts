// package.json and its lock belong to the edition and to the student at once.
import { isDeepStrictEqual as isSame } from 'node:util';
import { isJson, type Json } from './manifest';

const LISTS = ['dependencies', 'devDependencies', 'optionalDependencies'];

/** The new package.json with the student's changes. The edition's packages are at its versions. */
export function mergePackage(old: Json, theirs: Json, next: Json): Json {
  const ours = objectIn(next, 'dependencies');
  const merged = { ...merge(old, theirs, next) };
  for (const list of LISTS.filter((name) => name in merged)) {
    const others = Object.entries(objectIn(merged, list)).filter(([name]) => !(name in ours));
    merged[list] = Object.fromEntries(others);
  }
  return { ...merged, dependencies: { ...ours, ...objectIn(merged, 'dependencies') } };
}

/**
 * The new lock, with the student's packages still at their versions. Its list of what the project
 * needs stays the edition's, which tells bin/install-once.js to let npm fit the two together.
 */
export function mergeLock(theirs: Json, next: Json, mergedPackage: Json): Json {
  const packages = objectIn(next, 'packages');
  const ours = objectIn(objectIn(packages, ''), 'dependencies');
  const added = LISTS.flatMap((list) => Object.keys(objectIn(mergedPackage, list)))
    .filter((name) => !(name in ours))
    .map((name) => `node_modules/${name}`);
  const pins = Object.entries(objectIn(theirs, 'packages')).filter(
    ([folder]) => added.includes(folder) && !(folder in packages),
  );
  return { ...next, packages: { ...packages, ...Object.fromEntries(pins) } };
}

/** Each value comes from whoever changed it, and from the edition where both did. */
function merge(old: Json, theirs: Json, next: Json): Json {
  const valueOf = (key: string): unknown => {
    const [before, mine, after] = [old[key], theirs[key], next[key]];
    if (isJson(mine) && isJson(after)) return merge(objectIn(old, key), mine, after);
    if (mine === undefined || isSame(mine, before)) return after;
    return after === undefined || isSame(after, before) ? mine : after;
  };
  const entries = Object.keys({ ...next, ...theirs }).map((key) => [key, valueOf(key)]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

function objectIn(json: Json, key: string): Json {
  const value = json[key];
  return isJson(value) ? value : {};
}
