import { findKata, findStep, type Kata } from '../course';
import { type KataResult, Runner } from '../runner';
import { colours } from './colours';
import { paragraphs } from './failure';
import { Hints } from './hints';
import { nextFailure, stepTitle } from './progress';
import { StateFile } from './state';
import { kataInHand, katasIn, lastWatched, requireWork } from './work';
import { wrap } from './wrap';

export interface HintOptions {
  readonly dir: string;
  readonly kata?: string;
  readonly step?: number;
}

/** Prints the next hint for the step that fails. When none is left, it prints them all again. */
export async function hint({ dir, kata: named, step }: HintOptions): Promise<void> {
  const chosen = named === undefined ? undefined : findKata(named);
  requireWork(dir, chosen);
  const target = step
    ? { kata: chosen ?? kataInHand(dir), step }
    : await failingStep(dir, chosen ?? lastWatched(dir), chosen ? [] : katasIn(dir));
  if (!target) {
    console.log('Every spec passes, so there is nothing to hint at. To read one, add --step N.');
    return;
  }

  const { kata } = target;
  const found = findStep(kata, target.step);
  const hints = new Hints(new StateFile(dir, 'hints'), kata.id, found.number);
  const width = process.stdout.columns || 80;
  const isNew = hints.hasMore;
  hints.revealNext();
  const lines = paragraphs([
    [colours.bold(`${kata.title}. ${stepTitle(found)}`)],
    ...hints.revealed(width).slice(isNew ? -1 : 0),
    [hints.hasMore ? 'Try that, and ask again if you need the next hint.' : 'There are no more.'],
  ]);
  console.log([...wrap(lines, width), `Brief: ${found.briefLink}`].join('\n'));
}

/** Any failure in the preferred kata, or else the next failure of the rest. */
async function failingStep(
  dir: string,
  preferred: Kata | undefined,
  rest: readonly Kata[],
): Promise<{ kata: Kata; step: number } | undefined> {
  const katas = preferred ? [preferred, ...rest.filter(({ id }) => id !== preferred.id)] : rest;
  const runner = new Runner();
  const results: KataResult[] = [];
  try {
    for (const kata of katas) {
      results.push(await runner.run({ kata, dir }));
      const failure = nextFailure(results);
      if (failure && (kata === preferred || failure.spec.tier === 'core')) break;
    }
  } finally {
    await runner.close();
  }
  const failure = nextFailure(results);
  return failure && { kata: findKata(failure.kataId), step: failure.spec.step };
}
