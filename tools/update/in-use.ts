// Works out which files of an edition in use were handed out, and so may be replaced or removed.
import fs from 'node:fs';
import path from 'node:path';
import { listFiles } from '../shared/files';
import { fingerprint } from '../shared/fingerprint';
import { UserError } from '../shared/user-error';
import {
  isExercise,
  type Json,
  MANIFEST,
  type Manifest,
  parseJson,
  readIfThere,
  readManifest,
} from './manifest';

/** Holds the manifest of each update that was begun and has not finished. */
export const UNFINISHED = '.boardwork/updating';

/** An edition without a manifest may have been written from changed sources. These are still ours. */
const ALWAYS_OURS = /^dist\/|^specs\/[^/]+\/(design\/)?\d+-[^/]+\.spec\.ts$/;

export interface InUse {
  readonly folder: string;
  /** Boardwork 0.1.0 wrote none. */
  readonly manifest?: Manifest;
  /** The latest date of this edition and of any update that was begun. */
  readonly written?: string;
  readonly katas: readonly string[];
  readonly hasSolutions: boolean;
  readonly package: Json;
  /** The files of exercises/ that the student has surely been given. */
  readonly stubs: readonly string[];
  /** For each file, the fingerprints that it has unless somebody has edited it. */
  readonly handedOut: ReadonlyMap<string, readonly string[]>;
}

export function editionInUse(folder: string): InUse {
  const has = (name: string): boolean => fs.existsSync(path.join(folder, name));
  if (has('tools/cli/main.ts') || has('dist/cli/commands/init.js')) {
    throw new UserError(
      `${folder} is Boardwork itself, not a student edition. Nothing was changed.`,
    );
  }
  const manifest = readManifest(path.join(folder, MANIFEST));
  if (!manifest && !['bin/boardwork.js', 'dist/student', 'specs'].every(has)) {
    throw new UserError(
      `${folder} is not a student edition. Nothing was changed.\n` +
        'An edition is the folder that holds exercises/, specs/ and bin/.',
    );
  }
  const begun = listFiles(path.join(folder, UNFINISHED)).flatMap(
    (name) => readManifest(path.join(folder, UNFINISHED, name)) ?? [],
  );
  const manifests = [...(manifest ? [manifest] : []), ...begun];
  const first = manifest ?? withoutManifest(folder);
  const handedOut = new Map<string, string[]>();
  for (const [name, hashes] of [first, ...begun].flatMap(({ files }) => Object.entries(files))) {
    handedOut.set(name, [...(handedOut.get(name) ?? []), ...hashes.split(' ')]);
  }
  return {
    folder,
    manifest,
    written: manifests
      .map(({ written }) => written)
      .sort()
      .at(-1),
    katas: [...new Set([first, ...begun].flatMap(({ katas }) => katas))],
    hasSolutions: [...handedOut.keys()].some((name) => name.startsWith('solutions/')),
    package: first.package,
    stubs: Object.keys(first.files).filter(isExercise),
    handedOut,
  };
}

/** release-0.1.0.json has every fingerprint that version gave each file, whatever the options. */
function withoutManifest(folder: string): Pick<Manifest, 'katas' | 'package' | 'files'> {
  const release = JSON.parse(fs.readFileSync(path.join(__dirname, 'release-0.1.0.json'), 'utf8'));
  const read = (name: string): Buffer | undefined => readIfThere(path.join(folder, name));
  const under = (top: string): string[] =>
    listFiles(path.join(folder, top)).map((name) => `${top}/${name}`);
  const katas = under('specs').flatMap(
    (name) => /^specs\/([^/]+)\/kata\.json$/.exec(name)?.[1] ?? [],
  );
  const stubs = katas.flatMap((id) =>
    Object.keys(parseJson(read(`specs/${id}/stubs.json`)) ?? {}).map(
      (file) => `exercises/${id}/${file}`,
    ),
  );
  const surely = [...under('dist'), ...under('specs')].filter((name) => ALWAYS_OURS.test(name));
  // A folder called solutions/ may be the student's own.
  const hasSolutions = under('solutions').some(
    (name) => release.files[name] === fingerprint(read(name) ?? ''),
  );
  const isOfAnotherKata = (name: string): boolean =>
    name.split('/').some((id) => release.files[`specs/${id}/kata.json`] && !katas.includes(id));
  const released = Object.entries<string>(release.files).filter(
    ([name]) => !isOfAnotherKata(name) && (hasSolutions || !name.startsWith('solutions/')),
  );
  const files = Object.fromEntries([
    ...[...stubs, ...surely].map((name) => [name, '']),
    ...released,
  ]);
  return { katas, package: release.package, files };
}
