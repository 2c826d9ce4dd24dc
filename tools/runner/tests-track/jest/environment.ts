import path from 'node:path';
import type { EnvironmentContext, JestEnvironmentConfig } from '@jest/environment';
import type { Circus } from '@jest/types';
import { bugsOf, findByKey, findStep, keyOf, folderOf, SUPPORT } from '../../../course';
import { locate } from '../../../loader';
import { truncate, visible } from '../../../shared/text';
import { channel } from '../../jest/channel';
import KataEnvironment from '../../jest/environment';
import { allowAttempt } from '../../jest/lifeline';
import { CutShort, FOREVER } from '../../jest/spec-guard';
import { actionOf, blocksAround, hooksIn, keepOnly, specsIn } from '../../jest/spec-tree';
import { failureOf } from '../../jest/verdict';
import type { Outcome, Trial, Tried } from '../trial';
import { PastedSpecs } from './pasted-specs';
import { TestWorld } from './test-world';

const LOAD = 'loads the file';
const TIDY = 'tidies up';
const MAX_MESSAGE_LENGTH = 1000;
const MAX_TITLE_LENGTH = 200;

interface Mistake {
  readonly name: string;
  readonly step: number;
  readonly rule: string;
  plant(): void;
}

/** What the driver hands over from inside Jest. */
export interface Supplies {
  readonly jest: object;
  readonly mistakes: readonly Mistake[];
  describe(name: string, body: () => void): void;
  it(name: string, body: () => Promise<void>, timeoutMs: number): void;
  asPlacebo(plant: () => void): void;
  seeded(seed: number): { fraction(): number };
}

/** A trial under way. */
interface Attempt {
  readonly trial: Trial;
  readonly block: Circus.DescribeBlock;
  readonly report: { -readonly [Key in keyof Tried]: Tried[Key] } & { outcomes: Outcome[] };
  tests: Circus.TestEntry[];
  isOver: boolean;
  /** A busy machine stopped a test too soon, so the trial must start again. */
  isCutShort: boolean;
}

/**
 * Runs the trials that the judge asks for, all in one run of Jest. Each is a `describe` block, which
 * is added when the one before it has finished.
 */
export default class TrialEnvironment extends KataEnvironment {
  private supplies!: Supplies;
  private bugs: Mistake[] = [];
  private world?: TestWorld;
  private attempt!: Attempt;
  private readonly pasted: PastedSpecs;

  constructor(config: JestEnvironmentConfig, context: EnvironmentContext) {
    super(config, context, findByKey(channel.opened?.kataId ?? ''));
    this.pasted = new PastedSpecs(this.subject.id);
    Object.assign(this.global, {
      boardworkSupport: SUPPORT,
      boardworkCatalogue: path.join(folderOf(SUPPORT, this.subject.id), 'mistakes', 'index.ts'),
      boardworkHandOver: (supplies: Supplies) => (this.supplies = supplies),
    });
  }

  override async handleTestEvent(event: Circus.Event, state: Circus.State): Promise<void> {
    if (event.name === 'run_start') {
      this.sendPlan();
      await this.startNext(state);
    } else if (event.name === 'test_start') {
      if (event.test.parent !== state.rootDescribeBlock) this.admit(event.test);
    } else if (event.name === 'test_done') {
      if (event.test.parent !== state.rootDescribeBlock) this.conclude(event.test);
      else if (event.test.name === TIDY) await this.finish(state);
    }
  }

  protected override onAttempt(allowedMs: number): void {
    allowAttempt(allowedMs);
  }

  private sendPlan(): void {
    const { subject, supplies } = this;
    const chosen = bugsOf(subject.id);
    const list = `specs/${subject.id}/bugs.json`;
    this.bugs = chosen.map(({ mistake, step }) => {
      const found = supplies.mistakes.find(({ name }) => name === mistake);
      if (!found)
        throw new Error(`${list} names a mistake that is not in the catalogue: ${mistake}`);
      if (found.step !== step)
        throw new Error(
          `${list} must give step ${found.step}, as the catalogue does, to: ${mistake}`,
        );
      return found;
    });
    const specs = chosen.map(({ step }, index) => ({
      id: `${keyOf(subject)}/${step}/Bug ${index + 1}`,
      step,
      tier: findStep(subject, step).tier,
      title: `Bug ${index + 1}`,
      group: '',
      definedAt: `docs/${subject.id}/tests.md:1`,
    }));
    const rules = this.bugs.map(({ step, rule }) => ({ step, title: rule }));
    channel.send({ type: 'plan', specs, rules });
  }

  /** With no block added, Jest's run ends. */
  private async startNext(state: Circus.State): Promise<void> {
    const trial = await channel.next('trial', 'go');
    if (trial.type === 'go') return;
    if (!this.world) {
      this.startRun(trial, []);
      this.world = new TestWorld(this.sandbox, this.global, this.supplies);
    }
    if (!trial.tests) this.sandbox.loader.prepare([trial.file]);
    this.run.guard.limitTo(trial.limits.timeoutMs);
    this.start(trial, state);
  }

  private start(trial: Trial, state: Circus.State): void {
    const report: Attempt['report'] = { type: 'tried', outcomes: [], ms: 0 };
    this.sandbox.begin(trial.limits.timeoutMs);
    this.world?.begin(trial.bug !== undefined);

    // Jest lets code use `jest` and `require` only within a test, so loading and tidying are tests.
    const { describe, it } = this.supplies;
    state.hasStarted = false;
    it(LOAD, () => this.fill(block, state), FOREVER);
    describe(trial.file, () => undefined);
    it(TIDY, async () => this.world?.end(), FOREVER);
    const block = state.rootDescribeBlock.children.at(-2) as Circus.DescribeBlock;
    state.hasStarted = true;
    this.attempt = { trial, block, report, tests: [], isOver: false, isCutShort: false };
  }

  /** Has the file declare its tests in the block, and keeps those that the trial asks for. */
  private async fill(block: Circus.DescribeBlock, state: Circus.State): Promise<void> {
    const { trial } = this.attempt;
    const { rootDescribeBlock: root } = state;
    Object.assign(state, {
      hasStarted: false,
      currentlyRunningTest: null,
      currentDescribeBlock: block,
    });
    const isLoaded = await this.load(trial);
    Object.assign(state, { hasStarted: true, hasFocusedTests: false, currentDescribeBlock: root });

    const tests = (this.attempt.tests = isLoaded ? specsIn(block) : []);
    const wanted = trial.tests?.flatMap((test) => tests[test] ?? []);
    keepOnly(block, wanted ?? tests.slice(0, trial.room.tests + 1));
    if (block.children.length === 0) block.hooks = [];
    for (const part of [...specsIn(block), ...hooksIn(block)]) this.guard(part);
  }

  /** The bug goes in first, so that what the file makes as it loads has it too. */
  private async load({ bug, isPlacebo, file }: Trial): Promise<boolean> {
    const { attempt, sandbox } = this;
    let isPlanted = bug === undefined;
    try {
      this.run.guard.restartClock();
      await this.runGuarded(() => {
        const plant = (): void => (bug === undefined ? undefined : this.bugs[bug].plant());
        if (isPlacebo) this.supplies.asPlacebo(plant);
        else plant();
        isPlanted = true;
        sandbox.loader.run(file);
      });
      return true;
    } catch (error) {
      const { status, message, location } = failureOf(error, sandbox.folder, this.boards);
      if (isPlanted) attempt.report.broken = { status, message, location };
      else attempt.report.isUnplantable = true;
      return false;
    } finally {
      attempt.report.ms += sandbox.watchdog.elapsedMs;
    }
  }

  private guard(part: Circus.TestEntry | Circus.Hook): void {
    const action = actionOf(part);
    const hasOwnClock = part.type === 'beforeAll' || part.type === 'afterAll';
    if (part.type === 'test') part.concurrent = false;
    part.timeout = FOREVER;
    part.fn = async (): Promise<void> => {
      const { isOver, report } = this.attempt;
      if (!hasOwnClock) return this.runGuarded(action);
      if (isOver || report.ms > this.attempt.trial.room.ms) return;
      this.run.guard.restartClock();
      await this.runGuarded(action).finally(() => (report.ms += this.sandbox.watchdog.elapsedMs));
    };
  }

  private async runGuarded(action: () => unknown): Promise<void> {
    try {
      await this.run.guard.runPart(action);
    } catch (error) {
      if (error instanceof CutShort) this.attempt.isCutShort = this.attempt.isOver = true;
      throw error;
    }
  }

  /** Starts a test's clock, or has Jest skip it. */
  private admit(test: Circus.TestEntry): void {
    const { attempt } = this;
    if (!attempt.isOver && !channel.stopRequested && test.mode !== 'todo') {
      const reason = this.reasonToSkip(test);
      if (!reason) {
        this.world?.reseed();
        this.run.guard.restartClock();
        return;
      }
      this.record(test, reason, 0);
      attempt.isOver = reason === 'surplus';
    }
    test.mode = 'skip';
  }

  private reasonToSkip(test: Circus.TestEntry): Outcome['status'] | undefined {
    const { trial, report, tests } = this.attempt;
    if (tests.indexOf(test) >= trial.room.tests || report.ms > trial.room.ms) return 'surplus';
    if ([test, ...blocksAround(test)].some(({ mode }) => mode === 'skip')) return 'skipped';
    const { folder } = this.sandbox;
    return !trial.tests && this.pasted.has(folder, locate(test.asyncError, folder))
      ? 'pasted'
      : undefined;
  }

  private conclude(test: Circus.TestEntry): void {
    const { attempt, sandbox } = this;
    const ms = sandbox.watchdog.elapsedMs;
    const assertions = test.numPassingAsserts + (this.world?.assertionsMade ?? 0);
    attempt.report.ms += ms;
    if (test.errors.length === 0 && !sandbox.fault) {
      this.record(test, assertions > 0 ? 'passed' : 'empty', ms);
      return;
    }
    const { status, message } = failureOf(this.errorIn(test), sandbox.folder, this.boards);
    this.record(test, status, ms, message);
    attempt.isOver ||= attempt.trial.stopAt?.includes(attempt.tests.indexOf(test)) ?? false;
    // Otherwise Jest would run it again if asked to retry, and format errors that nobody reads.
    test.errors = [];
  }

  private record(
    test: Circus.TestEntry,
    status: Outcome['status'],
    ms: number,
    message = '',
  ): void {
    const { trial, report, tests } = this.attempt;
    const { folder } = this.sandbox;
    const names = [...blocksAround(test).slice(1), test].map(({ name }) => name);
    const described = trial.tests
      ? undefined
      : {
          ...(locate(test.asyncError, folder) ?? folder.locate(trial.file, 1)),
          title: truncate(visible(names.join(' > ')), MAX_TITLE_LENGTH),
          message: truncate(message, MAX_MESSAGE_LENGTH),
        };
    report.outcomes.push({ test: tests.indexOf(test), status, ms, described });
  }

  private async finish(state: Circus.State): Promise<void> {
    const { trial, block, report, isCutShort } = this.attempt;
    await this.sandbox.end();
    this.sandbox.log.take();
    Object.assign(block, { children: [], tests: [], hooks: [] });
    state.unhandledErrors.length = 0;
    if (isCutShort) return this.start(trial, state);
    channel.send(report);
    return this.startNext(state);
  }
}
