import path from 'node:path';
import { findKata, type Kata, KataFolder, keyOf } from '../course';
import { UserError } from '../shared/user-error';
import { type ChildEvent, type Launch, SpecProcess } from './child-process';
import { type Limits, limitsFromEnvironment } from '../course/limits';
import { FROZEN, type Plan } from './protocol';
import {
  kataResult,
  type KataResult,
  type PlannedSpec,
  type SpecResult,
  type Verdict,
} from './result';
import { Judge } from './tests-track/judge';
import { KnownSpecs } from './tests-track/known-specs';
import { trackResultOf } from './tests-track/outcome';
import type { Trial, Tried } from './tests-track/trial';

/** How long a replaced run has to stop by itself. */
const STOP_MS = 300;
/** A child that has grown past this is replaced between runs. */
const RECYCLE_MB = 330;

export interface RunnerOptions {
  readonly limits?: Limits;
  /** After each run, get the same kata ready for the next. */
  readonly keepWarm?: boolean;
  /** A folder shaped like specs/, whose specs are run as well. */
  readonly hiddenSpecs?: string;
  /** Loaded before the specs, as Jest's `setupFilesAfterEnv` is. */
  readonly setupFile?: string;
  /** Where compiled specs are kept. Once `plan` has filled it, children only read it. */
  readonly cacheDirectory?: string;
  readonly launch?: Launch;
}

export interface RunRequest {
  readonly kata: Kata;
  /** Shaped like exercises/. */
  readonly dir: string;
  /** The steps to run, in the order to run them. Left out, all of them. */
  readonly steps?: readonly number[];
  /** Leaves out the specs of those steps for which this is false. */
  only?(spec: PlannedSpec): boolean;
  /** In place of the runner's own time limit. */
  readonly timeoutMs?: number;
  /** Added to the `process.env` that the specs see. */
  readonly env?: Readonly<Record<string, string>>;
  /** Aborting makes the run reject with the signal's reason. */
  readonly signal?: AbortSignal;
  onPlan?(specs: readonly PlannedSpec[]): void;
  onSpec?(result: SpecResult): void;
}

/**
 * Runs specs in a child process. When the child dies or hangs, the running spec takes the blame
 * and a new child goes on with the rest. Calls are served one at a time, in order.
 */
export class Runner {
  private readonly limits: Limits;
  private child?: SpecProcess;
  private opened?: { readonly kataId: string; readonly plan: Plan };
  private queue: Promise<unknown> = Promise.resolve();
  private isClosed = false;
  private readonly knownSpecs = new Map<string, KnownSpecs>();

  constructor(private readonly options: RunnerOptions = {}) {
    this.limits = options.limits ?? limitsFromEnvironment();
  }

  /** Lists a kata's specs, without running any student code. */
  plan(kata: Kata): Promise<readonly PlannedSpec[]> {
    return this.enqueue(async () => (await this.planNow(kata)).specs);
  }

  /** Broken student code never makes this reject: that is kept for a fault in the specs or the tools. */
  run(request: RunRequest): Promise<KataResult> {
    const result = this.enqueue(() => this.runNow(request));
    // If getting ready fails, the next run tries again and reports why.
    if (this.options.keepWarm) this.plan(request.kata).catch(() => undefined);
    return result;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.discardChild();
  }

  private enqueue<T>(job: () => Promise<T>): Promise<T> {
    const result = this.queue.then(job);
    this.queue = result.catch(() => undefined);
    return result;
  }

  private async planNow(kata: Kata): Promise<Plan> {
    // The tests track runs the kata's specs as well, so they too must be in the cache.
    if (kata.track === 'tests') await this.specsBehind(kata);
    return (await this.open(keyOf(kata))).plan;
  }

  private async runNow(request: RunRequest): Promise<KataResult> {
    const { kata, steps = kata.steps.map((step) => step.number), signal } = request;
    signal?.throwIfAborted();
    const plan = await this.planNow(kata);
    const selected = plan.specs.filter(
      (spec) => steps.includes(spec.step) && (request.only?.(spec) ?? true),
    );
    request.onPlan?.(selected);
    if (kata.track === 'tests') return this.runTests(request, plan, selected);

    const waiting = selected.toSorted((a, b) => steps.indexOf(a.step) - steps.indexOf(b.step));
    const results = new Map<string, SpecResult>();
    const record = (verdict: Verdict): void => {
      const result = { ...waiting[0], ...verdict };
      waiting.shift();
      results.set(result.id, result);
      if (!signal?.aborted) request.onSpec?.(result);
    };
    while (waiting.length > 0) {
      const ending = await this.runUntilTrouble(request, waiting, record);
      signal?.throwIfAborted();
      if (waiting.length > 0) record(blame(ending));
    }
    return kataResult(
      kata.id,
      selected.flatMap((spec) => results.get(spec.id) ?? []),
    );
  }

  /** Follows the child through the waiting specs, and returns whatever ended that. */
  private async runUntilTrouble(
    { kata, dir, env, signal, timeoutMs = this.limits.timeoutMs }: RunRequest,
    waiting: readonly PlannedSpec[],
    record: (verdict: Verdict) => void,
  ): Promise<ChildEvent> {
    const { child } = await this.open(keyOf(kata));
    signal?.throwIfAborted();
    this.opened = undefined;
    child.send({
      type: 'go',
      specIds: waiting.map((spec) => spec.id),
      dir: path.resolve(dir),
      limits: { ...this.limits, timeoutMs },
      env,
    });

    return this.follow(child, signal, async () => {
      for (;;) {
        const event = await child.next();
        if (event.type !== 'verdict' || event.id !== waiting[0]?.id) return this.ended(event);
        record(event.verdict);
      }
    });
  }

  private async runTests(
    { kata, dir, signal, onSpec, timeoutMs = this.limits.timeoutMs }: RunRequest,
    plan: Plan,
    selected: readonly PlannedSpec[],
  ): Promise<KataResult> {
    const folder = new KataFolder(dir, kata.id);
    const target = { dir: path.resolve(dir), limits: { ...this.limits, timeoutMs } };
    const judge = new Judge(folder, target, (trial) => this.tryOut(kata, trial, signal));
    const bugs = selected.map((spec) => plan.specs.indexOf(spec));
    // The child keeps the files that it has read, until its run is closed.
    const findings = await judge.hunt(bugs).finally(() => this.closeRun());
    const known = await this.specsBehind(kata);
    const result = await trackResultOf(kata.id, plan, findings, (wanted) =>
      known.resultsOf(folder, wanted, (only) =>
        this.runNow({ kata: findKata(kata.id), dir, signal, timeoutMs, only }),
      ),
    );
    signal?.throwIfAborted();
    for (const spec of result.specs) onSpec?.(spec);
    return result;
  }

  /** Gives a verdict instead, if the trial brings the child down. */
  private async tryOut(kata: Kata, trial: Trial, signal?: AbortSignal): Promise<Tried | Verdict> {
    const { child } = await this.open(keyOf(kata));
    signal?.throwIfAborted();
    child.send(trial);
    const event = await this.follow(child, signal, () => child.next());
    if (event.type !== 'tried') await this.discardChild();
    signal?.throwIfAborted();
    return event.type === 'tried' ? event : blame(event);
  }

  private async specsBehind({ id }: Kata): Promise<KnownSpecs> {
    const known = this.knownSpecs.get(id) ?? new KnownSpecs((await this.open(id)).plan.specs);
    this.knownSpecs.set(id, known);
    return known;
  }

  /** Listens to a child, and stops it if the run is given up meanwhile. */
  private async follow(
    child: SpecProcess,
    signal: AbortSignal | undefined,
    listen: () => Promise<ChildEvent>,
  ): Promise<ChildEvent> {
    let stopTimer: NodeJS.Timeout | undefined;
    const stop = (): void => {
      child.send({ type: 'stop' });
      stopTimer = setTimeout(() => void child.kill(), STOP_MS);
    };
    signal?.addEventListener('abort', stop);
    try {
      return await listen();
    } finally {
      clearTimeout(stopTimer);
      signal?.removeEventListener('abort', stop);
    }
  }

  /** After a run, keeps the child only if it is fit for another. */
  private async ended(event: ChildEvent): Promise<ChildEvent> {
    if (event.type !== 'closed' || event.residentMb > RECYCLE_MB) await this.discardChild();
    return event;
  }

  private async closeRun(): Promise<void> {
    if (!this.child || !this.opened) return;
    this.child.send({ type: 'go', specIds: [], dir: '', limits: this.limits });
    this.opened = undefined;
    await this.ended(await this.child.next());
  }

  private async open(kataId: string): Promise<{ child: SpecProcess; plan: Plan }> {
    if (this.opened?.kataId !== kataId) await this.closeRun();
    if (this.child?.hasExited) await this.discardChild();
    if (this.isClosed) throw new Error('The runner has been closed.');
    const { hiddenSpecs, setupFile, cacheDirectory, launch } = this.options;
    const isUsed = this.child !== undefined;
    const child = (this.child ??= new SpecProcess(this.limits.memoryMb, launch));
    if (this.opened) return { child, plan: this.opened.plan };

    child.send({
      type: 'open',
      kataId,
      setupFile,
      cacheDirectory,
      hiddenSpecs: hiddenSpecs && path.resolve(hiddenSpecs),
    });
    const event = await child.next();
    if (event.type === 'plan') {
      this.opened = { kataId, plan: event };
      return { child, plan: event };
    }
    await this.discardChild();
    // Something that earlier student code left behind may be the cause.
    if (isUsed) return this.open(kataId);
    const cause =
      ('error' in event && event.error) ||
      ('stderr' in event && event.stderr) ||
      'Jest did not answer.';
    throw new UserError(`The specs of ${kataId} could not be loaded.\n${cause}`);
  }

  private async discardChild(): Promise<void> {
    const { child } = this;
    this.child = this.opened = undefined;
    await child?.kill();
  }
}

export function blame(ending: ChildEvent, program = 'runs the specs'): Verdict {
  if (ending.type === 'exited' && ending.stderr.includes(FROZEN)) {
    return {
      status: 'timeout',
      message: 'Your code froze and had to be stopped. Look for work that never ends.',
    };
  }
  const message =
    ending.type === 'exited' && /out of memory|invalid (size|array length)/i.test(ending.stderr)
      ? 'Your code ran out of memory. Look for a list or a string that is far too big.'
      : `Your code brought down the program that ${program}.`;
  return { status: 'crashed', message };
}
