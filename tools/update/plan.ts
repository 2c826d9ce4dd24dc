// Decides all that an update will do, before anything is changed.
import fs from 'node:fs';
import path from 'node:path';
import { isDeepStrictEqual as isSame } from 'node:util';
import { listFiles } from '../shared/files';
import { fingerprint } from '../shared/fingerprint';
import { fileInTheWay } from '../shared/system-errors';
import { UserError } from '../shared/user-error';
import type { InUse } from './in-use';
import {
  type Edition,
  isExercise,
  type Json,
  type Manifest,
  parseJson,
  readIfThere,
} from './manifest';
import { mergeLock, mergePackage } from './packages';

export const PACKAGE = 'package.json';
export const LOCK = 'package-lock.json';
/** No verdict depends on these, so an edit to one lasts until the edition changes that file too. */
const PERSONAL = /^\.|^README\.md$/;

export interface Plan {
  /**
   * In an order that is safe to cut short: stubs before the stubs.json that says they were given,
   * and new files before the programs that ask for them.
   */
  readonly writes: ReadonlyMap<string, Buffer>;
  readonly removals: readonly string[];
  /** Those among both that hold something of the student's. */
  readonly edited: readonly string[];
  readonly manifest: Manifest;
}

export function planUpdate(old: InUse, next: Edition): Plan {
  const read = (name: string): Buffer | undefined => readIfThere(path.join(old.folder, name));
  const wasHandedOut = (name: string, content: Buffer): boolean =>
    old.handedOut.get(name)?.includes(fingerprint(content)) ?? false;
  const packages = planPackages(old, next, read);

  const changes = [...next.files].filter(([name, content]) => {
    if (isExercise(name)) return isNewStub(old, name);
    if (packages && [PACKAGE, LOCK].includes(name)) return false;
    const present = read(name);
    if (!present) return true;
    const isPersonal = PERSONAL.test(name) && !wasHandedOut(name, present);
    if (isPersonal && wasHandedOut(name, content)) return false;
    return fingerprint(present) !== fingerprint(content);
  });
  changes.forEach(([name]) => requirePlaceFor(path.join(old.folder, name)));

  const dropped = [...old.handedOut.keys()].filter(
    (name) => !next.manifest.files[name] && !isExercise(name) && read(name),
  );
  const solutions = dropped.filter((name) => isKeptSolution(name, next));
  const removals = dropped.filter((name) => !solutions.includes(name));
  const writes = new Map([
    ...changes.filter(([name]) => isExercise(name)),
    ...changes.filter(([name]) => !read(name)),
    ...changes,
    ...(packages ?? []),
  ]);
  const edited = [...writes.keys(), ...removals].filter((name) => {
    const present = read(name);
    return present && !wasHandedOut(name, present);
  });
  const kept = solutions.map((name) => [name, old.handedOut.get(name)?.[0]]);
  return {
    writes,
    removals,
    edited,
    manifest: { ...next.manifest, files: { ...next.manifest.files, ...Object.fromEntries(kept) } },
  };
}

/** A stub that is missing was moved or renamed, and a new copy could be loaded in the work's place. */
function isNewStub({ folder, stubs }: InUse, name: string): boolean {
  const [, kata, ...rest] = name.split('/');
  const home = path.join(folder, 'exercises', kata);
  if (stubs.includes(name) || fs.existsSync(path.join(folder, name))) return false;
  const moduleOf = (file: string): string => file.toLowerCase().replace(/(\/index)?\.ts$/, '');
  return !listFiles(home).some((file) => moduleOf(file) === moduleOf(rest.join('/')));
}

/** Whoever was given the solutions keeps them, even if the new edition has none. */
function isKeptSolution(name: string, { files }: Edition): boolean {
  const folder = /^solutions\/[^/]+\//.exec(name)?.[0];
  return folder !== undefined && ![...files.keys()].some((each) => each.startsWith(folder));
}

/** `undefined` if there is nothing to merge with, and the two are replaced like any other file. */
function planPackages(
  old: InUse,
  next: Edition,
  read: (name: string) => Buffer | undefined,
): Plan['writes'] | undefined {
  const [theirs, theirLock] = [parseJson(read(PACKAGE)), parseJson(read(LOCK))];
  const [ours, ourLock] = [parseJson(next.files.get(PACKAGE)), parseJson(next.files.get(LOCK))];
  if (!theirs || !ours || !ourLock) return undefined;
  const asFile = (json: Json): Buffer => Buffer.from(`${JSON.stringify(json, null, 2)}\n`);
  const merged = mergePackage(old.package, theirs, ours);
  const lock = mergeLock(theirLock ?? {}, ourLock, merged);
  const writes = new Map<string, Buffer>();
  const isLockAsBefore =
    theirLock &&
    isSame(merged.dependencies, theirs.dependencies) &&
    old.handedOut.get(LOCK)?.every((hash) => hash === next.manifest.files[LOCK]);
  if (!isLockAsBefore && !isSame(lock, theirLock)) writes.set(LOCK, asFile(lock));
  if (!isSame(merged, theirs)) writes.set(PACKAGE, asFile(merged));
  return writes;
}

function requirePlaceFor(file: string): void {
  const obstacle =
    fileInTheWay(path.dirname(file)) ??
    (fs.statSync(file, { throwIfNoEntry: false })?.isDirectory() &&
      `${file} is a folder, where a file should be. Move or rename it, and try again.`);
  if (obstacle) throw new UserError(`Nothing was changed. ${obstacle}`);
}
