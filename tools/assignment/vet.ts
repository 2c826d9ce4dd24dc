// Proves an assignment on the reference, before it is handed out or anyone is graded by it.
import fs from 'node:fs';
import { folderOf, HOME, homeOf, type Kata, keyOf, nameOf, SOLUTIONS } from '../course';
import { type Limits, Runner, type SpecResult } from '../runner';
import { NPX } from '../shared/commands';
import { plainText, plural, truncate } from '../shared/text';
import { UserError } from '../shared/user-error';
import { fingerprintOf, referenceFingerprint } from './fingerprint';
import { hiddenFolders } from './hidden-specs';
import { Passes } from './passes';
import { checkAgainstKatas, limitsOf, type Settings } from './settings';
import { isAssigned, tracksToRun } from './steps';

const MOST_FAILURES = 5;
const MOST_LINES = 8;

export interface VetOptions {
  /** Names a kata's generated files that are not what its reference would give now. */
  readonly staleStubs?: (kata: Kata) => Promise<readonly string[]>;
  /** A folder in which to remember a pass, beside the one that all commands share. */
  readonly cache?: string;
}

/** Rejects, unless the reference passes all that is assigned and the stubs are up to date. */
export async function vetAssignment(
  settings: Settings,
  katas: readonly Kata[],
  { staleStubs, cache }: VetOptions = {},
): Promise<void> {
  checkAgainstKatas(settings, katas);
  const hiddenSpecs = settings.hiddenSpecs?.folder;
  const limits = limitsOf(settings);
  const {
    specs,
    tools,
    hiddenSpecs: hidden,
  } = fingerprintOf(katas, hiddenFolders(hiddenSpecs, katas));
  const contentOf = ({ id }: Kata): string[] => [specs[id], tools, referenceFingerprint(id)];
  const passes = new Passes(cache);
  const runner = new Runner({ limits, hiddenSpecs });
  const problems: string[] = [];
  try {
    for (const kata of [...katas, ...tracksToRun(katas, settings)]) {
      const steps = kata.steps
        .map(({ number }) => number)
        .filter((step) => kata.track || isAssigned(settings, kata.id, step));
      const content = [keyOf(kata), contentOf(kata), hidden];
      const prove = (): Promise<string[]> => referenceProblems(runner, kata, steps, limits);
      problems.push(...(await passes.unlessPassed(content, { steps, ...limits }, prove)));
    }
  } finally {
    await runner.close();
  }
  for (const kata of katas) {
    if (!staleStubs || problems.length > 0) break;
    // A package's stubs were proved before it was packed, and a newer Prettier may lay them out anew.
    if (homeOf(kata.id) !== HOME) continue;
    const prove = async (): Promise<string[]> => stubProblems(kata, await staleStubs(kata));
    const always = { steps: [], timeoutMs: 0, memoryMb: 0 };
    problems.push(...(await passes.unlessPassed(['stubs', contentOf(kata)], always, prove)));
  }
  if (problems.length > 0) throw new UserError(plainText(problems.join('\n\n')));
}

async function referenceProblems(
  runner: Runner,
  kata: Kata,
  steps: readonly number[],
  limits: Limits,
): Promise<string[]> {
  const folder = folderOf(SOLUTIONS, kata.id);
  if (!fs.existsSync(folder)) return [`${kata.id} has no reference solution in ${folder}.`];
  const failuresAmong = async (earlier?: readonly SpecResult[]): Promise<SpecResult[]> => {
    const only = earlier && ((spec: { id: string }) => earlier.some(({ id }) => id === spec.id));
    const { specs } = await runner.run({ kata, dir: SOLUTIONS, steps, only });
    return specs.filter(({ status }) => status !== 'passed');
  };
  let failures = await failuresAmong();
  // Code is at its slowest the first time that it runs.
  const isSlow = (): boolean => failures.some(({ status }) => status === 'timeout');
  if (isSlow()) failures = await failuresAmong(failures);
  if (failures.length === 0) return [];

  const more = failures.length - MOST_FAILURES;
  const advice = isSlow()
    ? `A spec has ${limits.timeoutMs / 1000} s. Raise limits.timeoutSeconds, or mend the spec or the reference.`
    : 'Correct work would lose points too. Mend the spec or the reference.';
  return [
    `The reference solution of ${nameOf(kata)} fails ${plural(failures.length, 'spec')} of this assignment.`,
    ...failures.slice(0, MOST_FAILURES).map(failureText),
    ...(more > 0 ? [`  And ${more} more.`] : []),
    advice,
  ];
}

function failureText({ hidden, step, title, definedAt, message }: SpecResult): string {
  const lines = message.split('\n').filter(Boolean).slice(0, MOST_LINES);
  return [
    `  Step ${step}${hidden ? ', hidden' : ''}: ${title}`,
    ...[definedAt, ...lines].map((line) => `    ${truncate(line, 200)}`),
  ].join('\n');
}

/** What is handed out comes from specs/. In exercises/, an instructor may be trying the kata. */
function stubProblems({ id }: Kata, stale: readonly string[]): string[] {
  return stale
    .filter((file) => !file.startsWith('exercises/'))
    .map(
      (file) =>
        `The stubs of ${id} are stale: ${file} is out of date. Run: ${NPX} boardwork stubs ${id}`,
    );
}
