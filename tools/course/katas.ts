import fs from 'node:fs';
import path from 'node:path';
import { NPM } from '../shared/commands';
import { closest } from '../shared/suggest';
import { UserError } from '../shared/user-error';
import { stepSections } from './docs';
import { folderOf, kataIdsIn, OWN, ROOT, SPECS } from './paths';
import type { Track } from './tracks';

export type Tier = 'core' | 'stretch';

export interface Step {
  readonly number: number;
  readonly title: string;
  readonly tier: Tier;
  /** The step's part of the brief: `docs/chess/brief.md#step-2-the-rook`. */
  readonly briefLink: string;
}

export interface Kata {
  readonly id: string;
  readonly title: string;
  readonly concept: string;
  readonly order: number;
  readonly steps: readonly Step[];
  /** Set when this stands for one of the kata's tracks. */
  readonly track?: Track;
}

export interface SpecFile {
  readonly step: number;
  readonly path: string;
}

/** Every kata, in course order. The instructor's own are among them. */
export function loadKatas(): Kata[] {
  return [...new Set([ROOT, OWN].flatMap(kataIdsIn))]
    .map(loadKata)
    .sort((a, b) => a.order - b.order);
}

export function findKata(id: string): Kata {
  const katas = loadKatas();
  const kata = katas.find((candidate) => candidate.id === id);
  if (kata) return kata;
  const ids = katas.map((candidate) => candidate.id);
  const guess = closest(id, ids);
  const advice = guess ? `Did you mean ${guess}?` : `The katas are ${ids.join(', ')}.`;
  throw new UserError(`There is no kata called "${id}". ${advice}`);
}

/** The named katas in course order, or all of them when none is named. */
export function selectKatas(ids: readonly string[] = []): Kata[] {
  if (ids.length === 0) return loadKatas();
  return [...new Set(ids)].map(findKata).sort((a, b) => a.order - b.order);
}

export function findStep(kata: Kata, number: number): Step {
  const step = kata.steps.find((candidate) => candidate.number === number);
  if (step) return step;
  const numbers = kata.steps.map((each) => each.number);
  const all = kata.track ? numbers.join(', ') : `1 to ${numbers.length}`;
  throw new UserError(`${nameOf(kata)} has no step ${number}. Its steps are ${all}.`);
}

/** `tiles`, or `tiles (design track)`. */
export function nameOf({ id, track }: Kata, name = id): string {
  return track ? `${name} (${track} track)` : name;
}

/** The `NN-name.spec.ts` files of one kata, in specs/ or in a folder shaped like it. */
export function specFiles(kataId: string, specsFolder = SPECS): SpecFile[] {
  const folder = folderOf(specsFolder, kataId);
  return (fs.existsSync(folder) ? fs.readdirSync(folder) : [])
    .filter((name) => /^\d+-.+\.spec\.ts$/.test(name))
    .sort()
    .map((name) => ({ step: parseInt(name, 10), path: path.join(folder, name) }));
}

export function stubsFile(kataId: string): string {
  return path.join(folderOf(SPECS, kataId), 'stubs.json');
}

/** The kata as it was handed out: the text of each file, by its path within the kata's folder. */
export function readStubs(kataId: string): Record<string, string> {
  const file = stubsFile(kataId);
  if (!fs.existsSync(file))
    throw new UserError(`${file} is missing. Run: ${NPM} run stubs -- ${kataId}`);
  return JSON.parse(fs.readFileSync(file, 'utf8'));
}

function loadKata(id: string): Kata {
  const file = path.join(folderOf(SPECS, id), 'kata.json');
  const {
    title,
    concept,
    order,
    firstStretchStep = Infinity,
  } = JSON.parse(fs.readFileSync(file, 'utf8'));
  if (typeof title !== 'string' || typeof concept !== 'string' || typeof order !== 'number') {
    throw new UserError(`${file} needs a "title", a "concept" and an "order".`);
  }
  const sections = stepSections(id, 'brief.md');
  const steps = specFiles(id).map(({ step: number }): Step => {
    const section = sections.get(number);
    return {
      number,
      title: section?.title ?? 'Untitled',
      tier: number < firstStretchStep ? 'core' : 'stretch',
      briefLink: `docs/${id}/brief.md${section ? `#${section.anchor}` : ''}`,
    };
  });
  return { id, title, concept, order, steps };
}
