// From the options of `init` to a vetted edition and its manifest.
import fs from 'node:fs';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { editionIdOf, specHashesOf } from '../../assignment/edition-id';
import { ASSIGNMENT_FILE, publicSettings } from '../../assignment/public-settings';
import { readSettings, type Settings } from '../../assignment/settings';
import { assignedKatas } from '../../assignment/steps';
import { vetAssignment } from '../../assignment/vet';
import { loadKatas, selectKatas } from '../../course';
import { fingerprint } from '../../shared/fingerprint';
import { isInside, realPath } from '../../shared/paths';
import { UserError } from '../../shared/user-error';
import { type Edition, type InUse, type Manifest, parseJson } from '../../update';
import { staleStubs } from '../stubs/generate';
import { editionFiles } from './contents';

export interface Choices {
  readonly kata?: readonly string[];
  readonly settings?: string;
  readonly withSolutions?: boolean;
}

/** @param old The edition that this one follows. Its katas, solutions and assignment carry over. */
export async function buildEdition(choices: Choices, old?: InUse): Promise<Edition> {
  const { kata: named = [] } = choices;
  const had = old ? katasOf(old) : [];
  const kept = old && !choices.settings ? assignmentIn(old.folder) : undefined;
  const file = choices.settings ?? kept;
  const settings = readSettings(file);
  if (old && choices.settings) requirePrivate(choices.settings, settings, old.folder);
  // With nothing named, a new edition has every kata, and an update has those that it had.
  const fallback = settings.katas ? [] : had;
  const assigned = assignedKatas(settings, named.length > 0 && !kept ? named : fallback);
  const ids = assigned.map(({ id }) => id);
  const katas = selectKatas([...had, ...named, ...ids]);

  await vetAssignment(settings, assigned, { staleStubs });
  const others = katas.filter(({ id }) => !ids.includes(id));
  if (others.length > 0) await vetAssignment(readSettings(), others, { staleStubs });

  const withSolutions = Boolean(choices.withSolutions || old?.hasSolutions);
  const files = editionFiles(
    katas,
    withSolutions,
    file ? publicSettings(settings, ids) : undefined,
  );
  const manifest: Manifest = {
    version: 1,
    id: editionIdOf(katas, { ...settings, katas: file ? ids : undefined }),
    // Never before the edition that it follows, whatever this machine's clock says.
    written: new Date(
      Math.max(Date.now(), (Date.parse(old?.written ?? '') || 0) + 1),
    ).toISOString(),
    katas: katas.map(({ id }) => id),
    specs: specHashesOf(katas),
    package: parseJson(files.get('package.json')) ?? {},
    files: Object.fromEntries([...files].map(([name, it]) => [name, fingerprint(it)]).sort()),
  };
  const asBefore = { ...manifest, written: old?.written ?? '' };
  return { files, manifest: isDeepStrictEqual(asBefore, old?.manifest) ? asBefore : manifest };
}

/** The whole folder goes to students. */
function requirePrivate(
  file: string,
  { hiddenSpecs, groups, copying }: Settings,
  folder: string,
): void {
  const exposed = [file, hiddenSpecs?.folder, groups, copying?.pastTerms].find(
    (place) => typeof place === 'string' && isInside(realPath(place), realPath(folder)),
  );
  if (exposed === undefined) return;
  throw new UserError(
    `${exposed} is inside the edition, where students would get it. Nothing was changed.\n` +
      'Keep your settings, and all that they name, in another folder.',
  );
}

function katasOf({ folder, katas }: InUse): string[] {
  const known = loadKatas().map(({ id }) => id);
  const unknown = katas.filter((id) => !known.includes(id)).join(', ');
  if (!unknown) return [...katas];
  throw new UserError(
    `${folder} has ${unknown}, which this course lacks. Nothing was changed.\n` +
      'Run the update in the folder that holds your own katas.',
  );
}

function assignmentIn(folder: string): string | undefined {
  const file = path.join(folder, ASSIGNMENT_FILE);
  return fs.existsSync(file) ? file : undefined;
}
