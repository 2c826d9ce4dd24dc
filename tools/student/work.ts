// What a student has written, and where they are in the course.
import fs from 'node:fs';
import path from 'node:path';
import { filesOf, folderOf, type Kata, KataFolder, readStubs, selectKatas } from '../course';
import { decodeText } from '../shared/text';
import { UserError } from '../shared/user-error';
import { StateFile } from './state';

/** Whether the student has a file of this track. */
export function hasWorkOn(dir: string, { id, track }: Kata): boolean {
  return filesOf(new KataFolder(dir, id), track).length > 0;
}

/** Whether every source file that is there is still its stub. */
export function isUntouched(dir: string, kataId: string): boolean {
  const stubs = readStubs(kataId);
  return new KataFolder(dir, kataId).files.every(
    (file) => decodeText(fs.readFileSync(path.join(folderOf(dir, kataId), file))) === stubs[file],
  );
}

/** The katas that have a folder here, in course order. */
export function katasIn(dir: string): Kata[] {
  return selectKatas().filter(({ id }) => fs.existsSync(folderOf(dir, id)));
}

export function lastWatched(dir: string): Kata | undefined {
  const last = new StateFile(dir, 'watch').get('kata');
  return katasIn(dir).find(({ id }) => id === last);
}

/** The kata to use when none is named. */
export function kataInHand(dir: string, assigned: readonly Kata[] = []): Kata {
  const here = katasIn(dir).find(({ id }) => assigned.some((kata) => kata.id === id));
  return lastWatched(dir) ?? here ?? katasIn(dir).at(0) ?? selectKatas()[0];
}

export function rememberKata(dir: string, kata: Kata): void {
  new StateFile(dir, 'watch').set('kata', kata.id);
}

/** A score of 0 would be the wrong answer to a mistyped path. */
export function requireWork(dir: string, example: Kata = selectKatas()[0]): void {
  const hasWork = (folder: string): boolean => katasIn(folder).length > 0;
  if (hasWork(dir)) return;
  const likely = [path.join(dir, 'exercises'), path.dirname(dir)].find(hasWork);
  const advice = likely
    ? `Did you mean --dir "${likely}"?`
    : 'It should be shaped like exercises/.';
  throw new UserError(`${dir} has no kata folder in it, such as ${example.id}/. ${advice}`);
}

/** A path as short as it can be while a click on it still opens it. */
export function shownPath(fullPath: string): string {
  const relative = path.relative('', fullPath);
  return relative.startsWith('..') ? fullPath : relative;
}
