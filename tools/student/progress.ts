import { type Kata, nameOf, type Step } from '../course';
import {
  coreTally,
  type KataResult,
  passRate,
  type SpecResult,
  tally,
  type Tally,
} from '../runner';
import { NPX } from '../shared/commands';
import { truncate } from '../shared/text';
import { colours } from './colours';
import { paragraphs } from './failure';
import { isUnassigned } from './unassigned';

const BAR_WIDTH = 20;
const LABEL_WIDTH = 38;

/** The spec to work on, and which result has it: the first core failure, or else the first of stretch. */
export function nextFailure(
  results: readonly KataResult[],
): { index: number; spec: SpecResult } | undefined {
  const failures = results.flatMap(({ specs }, index) =>
    specs.filter((spec) => spec.status !== 'passed').map((spec) => ({ index, spec })),
  );
  return failures.find(({ spec }) => spec.tier === 'core') ?? failures.at(0);
}

/** Full only when everything passes, and empty only when nothing does. */
export function bar({ passed, total }: Tally, width = BAR_WIDTH): string {
  const filled = passed === 0 ? 0 : Math.max(1, Math.floor((width * passed) / total));
  return colours.green('█'.repeat(filled)) + colours.dim('░'.repeat(width - filled));
}

export function countOf({ passed, total }: Tally): string {
  return `${passed} of ${total}`;
}

export function stepTitle(step: Step): string {
  const note = noteOn(step);
  return `Step ${step.number}: ${step.title}${note && ` (${note})`}`;
}

export function passRateLine(core: Tally): string {
  return `Core pass rate: ${colours.bold(`${passRate(core)}%`)} (${countOf(core)} specs)`;
}

export function hintCommand({ id, track }: Kata, step?: number): string {
  const options = `${track ? ` --track ${track}` : ''}${step ? ` --step ${step}` : ''}`;
  return `${NPX} boardwork hint ${id}${options}`;
}

/** The count of a kata's core or of a track. */
export function scoreOf({ track }: Pick<Kata, 'track'>, count: Tally): string {
  return countOf(count) + (track === 'tests' ? ' bugs caught' : '');
}

/** The page to read next, once every step of a design track passes. */
export function otherDesigns({ id, track, steps }: Kata, result: KataResult): string | undefined {
  const isWhole = steps.every(({ number }) => result.specs.some(({ step }) => step === number));
  if (track !== 'design' || !isWhole || result.core.passed < result.core.total) return undefined;
  return `docs/${id}/two-designs.md`;
}

export function compareLine(page: string): string {
  return `Compare your design with two others: ${page}`;
}

/**
 * A bar for each kata, one for each step of the kata in hand, the pass rate, and a bar for each track.
 *
 * @param katas Any tracks come last.
 * @param isScored An assignment's score will follow, in place of the pass rate.
 */
export function progressReport(
  katas: readonly Kata[],
  results: readonly KataResult[],
  isScored = false,
): string {
  const ofSteps = results.filter((_, index) => !katas[index].track);
  const current = ofSteps.length === 1 ? 0 : nextFailure(ofSteps)?.index;
  const bars = ofSteps.flatMap((result, index) => [
    kataLine(result),
    ...(index === current ? stepLines(katas[index], result, isScored) : []),
  ]);
  const hasOneKata = katas.every(({ id }) => id === katas[0].id);
  const tracks = katas.flatMap((kata, index) => [
    ...(kata.track ? [trackLine(kata, results[index])] : []),
    ...(kata.track === 'design' && hasOneKata ? stepLines(kata, results[index]) : []),
  ]);
  const core = coreTally(ofSteps);
  const sections = [bars, core.total > 0 && !isScored ? [passRateLine(core)] : [], tracks];
  return paragraphs(sections).join('\n');
}

function kataLine({ id, core, stretch }: KataResult): string {
  const name = colours.bold(id.padEnd(LABEL_WIDTH - 20));
  const parts = [
    ...(core.total > 0 ? [`${bar(core)} ${countOf(core).padStart(9)}`] : []),
    ...(stretch.total > 0 ? [colours.dim(`stretch ${countOf(stretch)}`)] : []),
  ];
  return `${name}${parts.join('   ')}`;
}

function trackLine(kata: Kata, { core }: KataResult): string {
  return `${colours.bold(nameOf(kata).padEnd(LABEL_WIDTH - 8))}${bar(core)}  ${scoreOf(kata, core)}`;
}

function stepLines(kata: Kata, { specs }: KataResult, listsUnassigned = false): string[] {
  return kata.steps.flatMap((step) => {
    const { number, title } = step;
    const count = tally(specs.filter((spec) => spec.step === number));
    const label = `${String(number).padStart(4)}  ${truncate(title, LABEL_WIDTH - 1).padEnd(LABEL_WIDTH)}`;
    const note = noteOn(step);
    if (count.total === 0) {
      return listsUnassigned && isUnassigned(step) ? [colours.dim(`${label} ${note}`)] : [];
    }
    return [
      `${label} ${bar(count, 10)} ${countOf(count).padStart(8)}${note && colours.dim(`  ${note}`)}`,
    ];
  });
}

export function noteOn(step: Step): string {
  if (step.tier === 'core') return '';
  return isUnassigned(step) ? 'not assigned' : 'stretch';
}
