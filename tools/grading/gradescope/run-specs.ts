import fs from 'node:fs';
import path from 'node:path';
import type { Kata } from '../../course';
import {
  kataResult,
  type KataResult,
  type Launch,
  type Limits,
  type PlannedSpec,
  Runner,
  type RunnerOptions,
  type SpecResult,
} from '../../runner';
import { notReached } from '../running/not-reached';
import { planOf } from '../running/plan';

/** The user and group `nobody`. */
const NOBODY = 65_534;

const BRIEF_MS = 250;

/** The order of the runs. A student's tests get no brief try, which could change what they catch. */
const BRIEF_TRIES = ['core', 'stretch', 'design'] as const;
const FULL_TRIES = ['core', 'design', 'tests', 'stretch'] as const;

export interface SpecRun extends Pick<RunnerOptions, 'hiddenSpecs'> {
  readonly limits: Limits;
  /** And their tracks, if those count. */
  readonly katas: readonly Kata[];
  /** Shaped like exercises/, and inside `scratch`. */
  readonly dir: string;
  readonly scratch: string;
  /** When this aborts, the specs that are done keep their verdicts and the rest time out. */
  readonly signal: AbortSignal;
}

export async function runSpecs(run: SpecRun): Promise<{ katas: KataResult[]; unfinished: number }> {
  const { katas, dir, scratch, signal, limits, hiddenSpecs } = run;
  const options = { limits, hiddenSpecs, cacheDirectory: path.join(scratch, 'cache') };
  // This compiles the specs, so that the student's process needs no right to write them.
  const plans = await plansOf(katas, options);
  makeReadable(scratch);

  const done = new Map<string, SpecResult>();
  const problems = new Map<Kata, KataResult['testProblems']>();
  const runner = new Runner({ ...options, launch: unprivileged });
  const runWaiting = async (isBrief: boolean): Promise<void> => {
    const timeoutMs = isBrief ? Math.min(BRIEF_MS, limits.timeoutMs) : limits.timeoutMs;
    const onSpec = (spec: SpecResult): void => {
      if (!isBrief || spec.status !== 'timeout') done.set(spec.id, spec);
    };
    for (const part of isBrief ? BRIEF_TRIES : FULL_TRIES) {
      for (const [index, kata] of katas.entries()) {
        const only = (spec: PlannedSpec): boolean =>
          (kata.track ?? spec.tier) === part && !done.has(spec.id);
        if (!plans[index].some(only)) continue;
        const result = await runner.run({ kata, dir, only, timeoutMs, signal, onSpec });
        problems.set(kata, result.testProblems);
      }
    }
  };
  try {
    // The specs get a brief try first. If time runs out, that costs only those that were already
    // slow and the tests track, and the core last of all.
    await runWaiting(true);
    await runWaiting(false);
  } catch (error) {
    if (error !== signal.reason) throw error;
  } finally {
    await runner.close();
  }
  const resultOf = (spec: PlannedSpec): SpecResult => done.get(spec.id) ?? notReached(spec);
  return {
    katas: katas.map((kata, index) => ({
      ...kataResult(kata.id, plans[index].map(resultOf)),
      testProblems: problems.get(kata),
    })),
    unfinished: plans.flat().length - done.size,
  };
}

/** Rejects if any specs cannot be loaded. It runs no student code. */
export async function plansOf(
  katas: readonly Kata[],
  options: RunnerOptions,
): Promise<(readonly PlannedSpec[])[]> {
  const runner = new Runner(options);
  return Promise.all(katas.map((kata) => planOf(runner, kata))).finally(() => runner.close());
}

/** Gradescope runs as root, and root could write its own results.json. */
const unprivileged: Launch = (command) => ({
  ...command,
  env: { FORCE_COLOR: '0' },
  ...(process.getuid?.() === 0 && { uid: NOBODY, gid: NOBODY }),
});

function makeReadable(folder: string): void {
  for (const name of ['', ...fs.readdirSync(folder, { recursive: true, encoding: 'utf8' })]) {
    fs.chmodSync(path.join(folder, name), 0o755);
  }
}
