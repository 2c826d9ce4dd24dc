import { findKata, findStep, findTrack, type Kata, nameOf, type Track } from '../course';
import { type KataResult, Runner, type SpecResult } from '../runner';
import { type Assignment, findAssignment } from './assignment';
import { colours } from './colours';
import { paragraphs } from './failure';
import { hintLines, hintsOf } from './hints';
import { nextFailure, stepTitle } from './progress';
import { StateFile } from './state';
import { countedAs, withoutUnassigned } from './unassigned';
import { kataInHand, katasIn, lastWatched, requireWork } from './work';
import { wrap } from './wrap';

export interface HintOptions {
  readonly dir: string;
  readonly kata?: string;
  readonly step?: number;
  readonly track?: Track;
  readonly settings?: string;
}

interface Target {
  readonly kata: Kata;
  readonly step: number;
  readonly specs?: readonly SpecResult[];
}

/** Prints the next hint for the step that fails. When none is left, it prints them all again. */
export async function hint(options: HintOptions): Promise<void> {
  const { dir, track } = options;
  const assignment = await findAssignment(options.settings);
  const target = await targetOf(options, assignment);
  if (!target) {
    console.log(
      track === 'tests'
        ? 'Your tests catch every bug, so there is nothing to hint at.'
        : `Every ${assignment ? 'assigned ' : ''}spec passes, so there is nothing to hint at. To read one, add --step N.`,
    );
    return;
  }

  const { kata } = target;
  const found = findStep(kata, target.step);
  const hints = hintsOf(new StateFile(dir, 'hints'), kata, found.number, target.specs);
  const width = process.stdout.columns || 80;
  const isNew = hints.hasMore;
  hints.revealNext();
  const lines = paragraphs([
    [colours.bold(`${nameOf(kata, kata.title)}. ${stepTitle(found)}`)],
    ...hintLines(hints, width).slice(isNew ? -1 : 0),
    [hints.hasMore ? 'Try that, and ask again if you need the next hint.' : 'There are no more.'],
  ]);
  console.log([...wrap(lines, width), `Brief: ${found.briefLink}`].join('\n'));
}

async function targetOf(
  { dir, kata: id, step, track }: HintOptions,
  assignment?: Assignment,
): Promise<Target | undefined> {
  const named = id === undefined ? undefined : findKata(id);
  requireWork(dir, named);
  if (!step && !track) {
    const open = katasIn(dir).filter((kata) => assignment?.covers([kata]) ?? true);
    const last = open.find((kata) => kata.id === lastWatched(dir)?.id);
    return failingStep(dir, named ?? last, named ? [] : open, assignment);
  }
  const kata = findTrack(named ?? kataInHand(dir, assignment?.katas), track);
  if (!step) return failingStep(dir, kata, [], assignment);
  if (track !== 'tests') return { kata: assignment?.shape(kata) ?? kata, step };
  const steps = [findStep(kata, step).number];
  const runner = new Runner();
  const { specs } = await runner.run({ kata, dir, steps }).finally(() => runner.close());
  return { kata, step, specs };
}

/** Any failure in the preferred kata, or else the next failure of the rest. */
async function failingStep(
  dir: string,
  preferred: Kata | undefined,
  rest: readonly Kata[],
  assignment?: Assignment,
): Promise<Target | undefined> {
  const ordered = preferred ? [preferred, ...rest.filter(({ id }) => id !== preferred.id)] : rest;
  const katas = ordered.map((kata) => withoutUnassigned(assignment?.shape(kata) ?? kata));
  const runner = new Runner({ limits: assignment?.limits });
  const results: KataResult[] = [];
  try {
    for (const kata of katas) {
      results.push(countedAs(kata, await runner.run({ kata, dir })));
      const failure = nextFailure(results);
      if (failure && (kata.id === preferred?.id || failure.spec.tier === 'core')) break;
    }
  } finally {
    await runner.close();
  }
  const failure = nextFailure(results);
  if (!failure) return undefined;
  const { index, spec } = failure;
  return { kata: katas[index], step: spec.step, specs: results[index].specs };
}
