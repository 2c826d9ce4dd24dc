// Beside its steps, a kata may have two tracks. Each is shaped like a kata, and scored apart.
import fs from 'node:fs';
import path from 'node:path';
import { UserError } from '../shared/user-error';
import { stepSections } from './docs';
import { readJson } from './json';
import type { KataFolder } from './kata-folder';
import { findKata, findStep, type Kata, specFiles, type Step } from './katas';
import { folderOf, SPECS } from './paths';
import { isDesignFile, isTestFile } from './work-files';

export const TRACKS = ['tests', 'design'] as const;
export type Track = (typeof TRACKS)[number];

/** Within the kata's folder. The design track's specs use nothing else of the student's. */
export const DESIGN_ENTRY = 'design/index.ts';

/** A mistake from the kata's catalogue that the student's tests are to catch. */
export interface Bug {
  /** Its name in the catalogue. */
  readonly mistake: string;
  readonly step: number;
  readonly hint: string;
}

/** `undefined` if the kata does not have that track. */
export function trackOf(kata: Kata, track: Track): Kata | undefined {
  const steps = track === 'design' ? designSteps(kata) : stepsWithBugs(kata);
  return steps.length === 0 ? undefined : { ...kata, track, steps };
}

/** The tracks that the kata has. */
export function tracksOf(kata: Kata): Kata[] {
  return TRACKS.flatMap((track) => trackOf(kata, track) ?? []);
}

/** The track that a command asks for, or the kata itself if it asks for none. */
export function findTrack(kata: Kata, track?: Track): Kata {
  const found = track ? trackOf(kata, track) : kata;
  if (found) return found;
  throw new UserError(`${kata.id} has no ${track} track.`);
}

/** The track that a file in a kata's folder belongs to. */
export function trackOfFile(file: string): Track | undefined {
  if (isTestFile(file)) return 'tests';
  return isDesignFile(file) ? 'design' : undefined;
}

/** The TypeScript files of one track, or else those of the steps. */
export function filesOf({ files, testFiles }: KataFolder, track?: Track): string[] {
  return [...files, ...testFiles].filter((file) => trackOfFile(file) === track);
}

/** `tiles`, or `tiles/design` for a track. */
export function keyOf({ id, track }: Kata): string {
  return track ? `${id}/${track}` : id;
}

export function findByKey(key: string): Kata {
  const [id, name] = key.split('/');
  const track = TRACKS.find((each) => each === name);
  const kata = findKata(id);
  return (track && trackOf(kata, track)) ?? kata;
}

export function bugsOf(kataId: string): Bug[] {
  const file = path.join(folderOf(SPECS, kataId), 'bugs.json');
  return fs.existsSync(file) ? readJson(file) : [];
}

function designSteps({ id }: Kata): Step[] {
  const sections = stepSections(id, 'design.md');
  return specFiles(`${id}/design`).map(({ step: number }) => {
    const section = sections.get(number);
    const briefLink = `docs/${id}/design.md${section ? `#${section.anchor}` : ''}`;
    return { number, title: section?.title ?? 'Untitled', tier: 'core', briefLink };
  });
}

function stepsWithBugs({ id }: Kata): Step[] {
  const kata = findKata(id);
  const numbers = [...new Set(bugsOf(id).map(({ step }) => step))].sort((a, b) => a - b);
  return numbers.map((number) => ({ ...findStep(kata, number), briefLink: `docs/${id}/tests.md` }));
}
