// Tells one edition from another, so that `grade` can see who worked against other specs.
import fs from 'node:fs';
import path from 'node:path';
import { folderOf, type Kata, kataIdsIn, ROOT, SPECS, SUPPORT } from '../course';
import { listFiles } from '../shared/files';
import { fingerprint } from '../shared/fingerprint';
import { publicSettings } from './public-settings';
import type { Settings } from './settings';

/** By kata. */
export type SpecHashes = Readonly<Record<string, string>>;

/** @param katas All that the edition holds, which may be more than the settings assign. */
export function editionIdOf(katas: readonly Kata[], settings: Settings): string {
  const assignment = publicSettings(settings, settings.katas ?? katas.map(({ id }) => id));
  return fingerprint(JSON.stringify([specHashesOf(katas), assignment]));
}

/** A kata's hash covers its specs and what they use, and no other kata's. */
export function specHashesOf(katas: readonly Kata[]): SpecHashes {
  const ids = kataIdsIn(ROOT);
  const shared = hashesIn(SUPPORT, (file) => !ids.includes(file.split('/')[0]));
  return Object.fromEntries(
    katas.map(({ id }) => {
      const own = hashesIn(folderOf(SPECS, id), (file) => file !== 'stubs.json');
      return [id, fingerprint(JSON.stringify([own, hashesIn(folderOf(SUPPORT, id)), shared]))];
    }),
  );
}

/** The graded katas that a submission's edition had with other specs than today's. */
export function katasWithOtherSpecs(stamped: SpecHashes | undefined, today: SpecHashes): string[] {
  return Object.keys(today).filter((id) => (stamped?.[id] ?? today[id]) !== today[id]);
}

function hashesIn(folder: string, isWanted: (file: string) => boolean = () => true): string[] {
  return listFiles(folder)
    .filter(isWanted)
    .map((file) => `${file.normalize()} ${fingerprint(fs.readFileSync(path.join(folder, file)))}`)
    .sort();
}
