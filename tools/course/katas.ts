import fs from 'node:fs';
import path from 'node:path';
import { NPX } from '../shared/commands';
import { closest } from '../shared/suggest';
import { UserError } from '../shared/user-error';
import { type StepSection, stepSections } from './docs';
import { readJson } from './json';
import { folderOf, HOME, homeOf, kataIdsIn, OWN, ROOT, SPECS } from './paths';
import type { Track } from './tracks';

export type Tier = 'core' | 'stretch';

export interface Step {
  readonly number: number;
  readonly title: string;
  readonly tier: Tier;
  /** The step's part of the brief: `docs/chess/brief.md#step-4-the-rook`. */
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

/** The same, among the katas that may be edited here: those of an installed package may not. */
export function authoredKatas(ids: readonly string[] = []): Kata[] {
  const katas = selectKatas(ids).filter(({ id }) => homeOf(id) === HOME);
  const other = ids.find((id) => homeOf(id) !== HOME);
  if (other !== undefined) {
    throw new UserError(
      `${other} is one of Boardwork's katas. To get its stubs, run: ${NPX} boardwork reset ${other}`,
    );
  }
  if (katas.length > 0) return katas;
  throw new UserError(
    `${HOME} has no kata of your own. To start one, run: ${NPX} boardwork new <kata>`,
  );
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
    throw new UserError(`${file} is missing. Run: ${NPX} boardwork stubs ${kataId}`);
  return readJson(file);
}

function loadKata(id: string): Kata {
  const file = path.join(folderOf(SPECS, id), 'kata.json');
  const { title, concept, order, firstStretchStep = Infinity } = Object(readJson(file));
  if (typeof title !== 'string' || typeof concept !== 'string' || typeof order !== 'number') {
    throw new UserError(`${file} needs a "title", a "concept" and an "order".`);
  }
  if (typeof firstStretchStep !== 'number') {
    throw new UserError(`"firstStretchStep" in ${file} must be a number.`);
  }
  // Every command loads every kata, and few need its titles, so the brief is parsed on first use.
  let sections: Map<number, StepSection> | undefined;
  const steps = specFiles(id).map(({ step: number }): Step => {
    const section = (): StepSection | undefined =>
      (sections ??= stepSections(id, 'brief.md')).get(number);
    return {
      number,
      get title() {
        return section()?.title ?? 'Untitled';
      },
      tier: number < firstStretchStep ? 'core' : 'stretch',
      get briefLink() {
        const anchor = section()?.anchor;
        return `docs/${id}/brief.md${anchor ? `#${anchor}` : ''}`;
      },
    };
  });
  return { id, title, concept, order, steps };
}
