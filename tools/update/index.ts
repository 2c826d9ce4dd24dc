// Brings an edition in use up to date. bin/update.js runs this from a folder in which nothing has
// been installed, so nothing that it loads may import a package.
import fs from 'node:fs';
import path from 'node:path';
import { NPM } from '../shared/commands';
import { remove, writeAtomically } from '../shared/files';
import { fingerprint } from '../shared/fingerprint';
import { explainSystemError } from '../shared/system-errors';
import { plainText, plural } from '../shared/text';
import { messageOf, UserError } from '../shared/user-error';
import { type InUse, UNFINISHED } from './in-use';
import { type Edition, isExercise, MANIFEST, manifestText } from './manifest';
import { LOCK, PACKAGE, type Plan, planUpdate } from './plan';

export * from './in-use';
export * from './manifest';

export const PROGRAM = 'bin/boardwork.js';
const MOST_LISTED = 12;

export function update(old: InUse, next: Edition): void {
  refuseLosses(old, next);
  const plan = planUpdate(old, next);
  const isDone =
    plan.writes.size + plan.removals.length === 0 &&
    old.manifest?.written === next.manifest.written;
  if (isDone) {
    remove(path.join(old.folder, UNFINISHED));
    return say(`${old.folder} is already up to date.`);
  }
  // Said at once, since a second try after an interruption has nothing left to back up.
  if (plan.edited.length > 0) tellOfBackup(plan.edited, backUp(old.folder, plan.edited));
  try {
    carryOut(old.folder, plan);
  } catch (error) {
    throw new UserError(
      `${explainSystemError(error) ?? messageOf(error)}\n` +
        'The update is not finished, and no work was lost. Run it again.',
    );
  }
  report(old, plan);
}

function refuseLosses(old: InUse, { manifest }: Edition): void {
  const versions = [manifest.package.version, old.package.version].map((version) =>
    String(version).replace(/-.*/, ''),
  );
  const isOlder =
    versions[0].localeCompare(versions[1], 'en', { numeric: true }) < 0 ||
    Date.parse(manifest.written) < Date.parse(old.written ?? '');
  if (isOlder) {
    throw new UserError(
      `That edition is older than the one in ${old.folder}. Nothing was changed.\n` +
        `  That one: Boardwork ${versions[0]}, written ${manifest.written}\n` +
        `  This one: Boardwork ${versions[1]}, written ${old.written ?? 'at an unknown time'}`,
    );
  }
  const lacking = old.katas.filter((id) => !manifest.katas.includes(id)).join(', ');
  if (lacking) {
    throw new UserError(
      `The new edition lacks ${lacking}, which would stop working here. Nothing was changed.\n` +
        `Use it as a folder of its own, or ask your instructor for one that also has ${lacking}.`,
    );
  }
}

function backUp(folder: string, names: readonly string[]): string {
  const home = path.join(folder, '.boardwork', 'replaced');
  try {
    fs.mkdirSync(home, { recursive: true });
    const numbers = fs.readdirSync(home).map((name) => parseInt(name, 10) || 0);
    const backup = path.join(home, String(Math.max(0, ...numbers) + 1).padStart(4, '0'));
    for (const name of names) {
      const copy = path.join(backup, name);
      fs.mkdirSync(path.dirname(copy), { recursive: true });
      fs.writeFileSync(copy, fs.readFileSync(path.join(folder, name)), { flush: true });
    }
    return backup;
  } catch (error) {
    const cause = explainSystemError(error) ?? messageOf(error);
    throw new UserError(
      `Nothing was changed, because no backup could be made in ${home}.\n${cause}`,
    );
  }
}

/** The manifest changes last, so an update that is cut short is planned again from the old one. */
function carryOut(folder: string, { writes, removals, manifest }: Plan): void {
  const at = (name: string): string => path.join(folder, name);
  const text = manifestText(manifest);
  writeAtomically(at(`${UNFINISHED}/${fingerprint(text)}.json`), text);
  for (const [name, content] of writes) {
    // Without this file of npm's, the next command installs.
    if ([LOCK, PACKAGE].includes(name)) remove(at('node_modules/.package-lock.json'));
    writeAtomically(at(name), content);
  }
  if (fs.existsSync(at(PROGRAM))) fs.chmodSync(at(PROGRAM), 0o755);
  for (const name of removals) {
    if (!isAnotherSpelling(folder, name, Object.keys(manifest.files))) removeWithFolders(at(name));
  }
  writeAtomically(at(MANIFEST), text);
  remove(at(UNFINISHED));
}

/** On Windows and macOS, a file that was renamed from Rook.ts to rook.ts is still one file. */
function isAnotherSpelling(folder: string, name: string, names: readonly string[]): boolean {
  const real = (each: string): string => fs.realpathSync.native(path.join(folder, each));
  return names.some(
    (other) => other.toLowerCase() === name.toLowerCase() && real(other) === real(name),
  );
}

function removeWithFolders(place: string): void {
  remove(place);
  const parent = path.dirname(place);
  if (fs.readdirSync(parent).length === 0) removeWithFolders(parent);
}

function tellOfBackup(names: readonly string[], backup: string): void {
  say('These files are not as they were handed out, and the update replaces or removes them:');
  for (const name of names.slice(0, MOST_LISTED)) say(`  ${name}`);
  if (names.length > MOST_LISTED) say(`  and ${names.length - MOST_LISTED} more`);
  if (names.includes(PACKAGE)) say(`Scripts and packages that you added stay in ${PACKAGE}.`);
  say(`Your copies are in ${backup}\n`);
}

function report(old: InUse, { writes, removals, manifest }: Plan): void {
  const added = manifest.katas.filter((id) => !old.katas.includes(id));
  const stubs = [...writes.keys()].filter(
    (name) => isExercise(name) && name.endsWith('.ts') && !added.includes(name.split('/')[1]),
  );
  const changed = old.katas.filter((id) => old.manifest?.specs[id] !== manifest.specs[id]);
  say(`Updated ${old.folder} to edition ${manifest.id}.`);
  say(`Wrote ${plural(writes.size, 'file')} and removed ${removals.length}.`);
  if (added.length > 0) say(`New katas: ${added.join(', ')}`);
  if (changed.length > 0) say(`Changed specs: ${changed.join(', ')}`);
  if (stubs.length > 0) say(`New stubs: ${stubs.join(', ')}`);
  say('Nothing that was in exercises/ has been changed.');
  const installs = writes.has(LOCK) ? ', which first installs the changed packages' : '';
  say(`If Boardwork is running there, stop it. Then run ${NPM} start${installs}.`);
}

function say(text: string): void {
  console.log(plainText(text));
}
