import os from 'node:os';
import path from 'node:path';
import type { EnvironmentContext, JestEnvironmentConfig } from '@jest/environment';
import type { Circus } from '@jest/types';
import { TestEnvironment } from 'jest-environment-node';
import ts from 'typescript';
import {
  DESIGN_ENTRY,
  EXERCISES,
  findKata,
  homeOf,
  KataFolder,
  keyOf,
  readStubs,
  SPECS,
} from '../../course';
import {
  fieldMethodsOf,
  fieldsOf,
  lazyModule,
  mappedFrames,
  Sandbox,
  treesInUse,
} from '../../loader';
import { type Limits, limitsFromEnvironment, timeoutFor } from '../../course/limits';
import { rewriteWith } from '../../loader/compile';
import type { Verdict } from '../result';
import { DrawnBoards } from './drawn-boards';
import { lockGlobals } from './lock-globals';
import { FOREVER, SpecGuard } from './spec-guard';
import { actionOf, hooksIn, isSlow, specsIn } from './spec-tree';
import { specLineOf } from './spec-line';
import { failureOf, lacksInputs } from './verdict';

const TOOLS = path.resolve(__dirname, '..', '..');
/** Counting lines slows the code down, and that must not fail a spec. */
const COVERAGE_FACTOR = 3;

/** Whose code to run, and within what limits. */
export interface Target {
  readonly dir: string;
  readonly limits: Limits;
  readonly hiddenSpecs?: string;
}

interface Run {
  readonly sandbox: Sandbox;
  readonly guard: SpecGuard;
  readonly limits: Limits;
}

/** The Jest environment for the specs: it supplies the student's code, and guards each spec. */
export default class KataEnvironment extends TestEnvironment {
  private activeRun?: Run;
  protected readonly handedOut: readonly string[];
  private trees?: ts.SourceFile[];
  protected readonly boards = new DrawnBoards();
  private readonly startActions: (() => void)[] = [];
  private readonly slowSpecs = new Set<Circus.TestEntry>();
  /** Kept here because student code can reach Jest's own record of a spec. */
  private readonly finished = new Set<Circus.TestEntry | Circus.Hook>();

  constructor(
    private readonly config: JestEnvironmentConfig,
    private readonly jestContext: EnvironmentContext,
    protected readonly subject = findKata(path.basename(path.dirname(jestContext.testPath))),
  ) {
    super(config, jestContext);
    const { id: kataId, track } = subject;
    this.handedOut = [
      ...Object.keys(readStubs(kataId)),
      ...(track === 'design' ? [DESIGN_ENTRY] : []),
    ];
    const modules = this.handedOut.map((file) => `/${file.replace(/\.ts$/, '')}`);
    this.global.boardwork = {
      aliases: ['', ...modules].map((module) => `@kata/${kataId}${module}`),
      lazyModule: (alias) => lazyModule((name) => this.sandbox.loader.exportOf(alias, name)),
      onSpecStart: (action) => void this.startActions.push(action),
      reloadModules: () => this.sandbox.restart(),
      replaceExport: (real, standIn) => this.sandbox.loader.replaceExport(real, standIn),
      onFieldMethod: (listen) => void this.sandbox.fieldListeners.push(listen),
      fieldsOf,
      fieldMethodsOf,
      drawBoards: (...boards) => this.boards.draw(boards),
      typescript: ts,
      sourceFiles: () => (this.trees ??= treesInUse(this.sandbox.folder, this.handedOut)),
    } satisfies typeof boardwork;
  }

  async handleTestEvent(event: Circus.Event, state: Circus.State): Promise<void> {
    if (event.name === 'run_start') {
      this.guardAll(state);
      this.prepare(await this.target(state));
    } else if (event.name === 'test_started') {
      const slow = this.slowSpecs.has(event.test);
      if (slow) this.sandbox.loader.forgetOptimisations();
      this.run.guard.startSpec(timeoutFor(this.run.limits, slow));
    } else if (event.name === 'test_done') {
      await this.sandbox.end();
      const error = this.errorIn(event.test);
      this.report(event.test, await this.verdictOn(event.test, error), error);
    }
  }

  override async teardown(): Promise<void> {
    this.activeRun?.sandbox.dispose();
    await super.teardown();
  }

  protected target(state: Circus.State): Promise<Target>;
  protected async target(): Promise<Target> {
    const dir = process.env.BOARDWORK_DIR || EXERCISES;
    const limits = limitsFromEnvironment();
    const { globalConfig, projectConfig } = this.config;
    rewriteWith(undefined);
    if (!globalConfig.collectCoverage) return { dir, limits };
    // eslint-disable-next-line @typescript-eslint/no-require-imports -- it is slow to load
    const { counterFor }: typeof import('./coverage') = require('./coverage');
    rewriteWith(counterFor(globalConfig, projectConfig));
    // Made now, or it would be cleared away after each spec as one of the student's globals.
    this.global.__coverage__ ??= {};
    return { dir, limits: { ...limits, timeoutMs: COVERAGE_FACTOR * limits.timeoutMs } };
  }

  /** Hears how long each attempt at a spec may take. */
  protected onAttempt?(allowedMs: number): void;

  /** Has Jest show the verdict, with the student's own line on top of the stack. */
  protected report(spec: Circus.TestEntry, verdict: Verdict, error: unknown): void {
    const { status, location, logs, calls } = verdict;
    if (logs) this.jestContext.console.log(logs);
    if (status === 'passed') return;
    const story = calls ? ['', 'The last calls:', ...calls.map((call) => `  ${call}`)] : [];
    const message = [verdict.message, ...story].join('\n');
    const { folder } = this.sandbox;
    const frames = mappedFrames(error, folder).filter((frame) => !frame.includes(TOOLS));
    if (location && !frames[0]?.includes(folder.path)) {
      frames.unshift(`    at ${path.join(folder.path, '..', location.file)}:${location.line}:1`);
    }
    spec.errors = [
      Object.assign(new Error(message), { stack: [`Error: ${message}`, ...frames].join('\n') }),
    ];
  }

  protected get run(): Run {
    if (this.activeRun) return this.activeRun;
    throw new Error('A spec file used @kata code while it was being loaded. Move that into `it`.');
  }

  protected get sandbox(): Sandbox {
    return this.run.sandbox;
  }

  /** @param shown Folders that the student's code may read, beside its own. */
  protected startRun({ dir, limits }: Target, shown: readonly string[]): void {
    const sandbox = new Sandbox(
      new KataFolder(dir, this.subject.id),
      { global: this.global, context: this.getVmContext() ?? {} },
      (limits.memoryMb / 2) * 2 ** 20,
      shown,
    );
    const guard = new SpecGuard(sandbox, (allowedMs) => {
      this.onAttempt?.(allowedMs);
      for (const action of this.startActions) action();
    });
    this.activeRun = { sandbox, guard, limits };
    sandbox.loader.prepare(this.handedOut);
  }

  /** Jest records either an error, or a pair of the error and the place of the spec. */
  protected errorIn(spec: Circus.TestEntry): unknown {
    const [first] = spec.errors;
    return this.sandbox.fault ?? (Array.isArray(first) ? first[0] : first);
  }

  private prepare(target: Target): void {
    const { hiddenSpecs } = target;
    const specs = [SPECS, path.join(homeOf(this.subject.id), 'specs')];
    // An instructor's spec may make its sample files before the first `it`.
    this.startRun(target, hiddenSpecs === undefined ? specs : [...specs, hiddenSpecs, os.tmpdir()]);
    lockGlobals(this.global);
    this.sandbox.builtIns.remember();
  }

  private guardAll({ rootDescribeBlock: root }: Circus.State): void {
    for (const spec of specsIn(root)) if (isSlow(spec)) this.slowSpecs.add(spec);
    for (const part of [...specsIn(root), ...hooksIn(root)]) {
      const action = actionOf(part);
      const isOfOneSpec = part.type !== 'beforeAll' && part.type !== 'afterAll';
      if (!isOfOneSpec) continue;
      part.timeout = FOREVER;
      part.fn = async (): Promise<void> => {
        await this.run.guard.run(action);
        this.finished.add(part);
      };
    }
  }

  private async verdictOn(spec: Circus.TestEntry, error: unknown): Promise<Verdict> {
    const { log, fault, folder, watchdog } = this.sandbox;
    const logs = log.take() || undefined;
    const passed = this.finished.has(spec) && spec.errors.length === 0 && !fault;
    if (passed) return { status: 'passed', message: '', logs };
    const usedMs = watchdog.elapsedMs;
    const failure = failureOf(error, folder, this.boards);
    const specLine = specLineOf([error, spec.asyncError], keyOf(this.subject));
    const verdict = { ...failure, logs, specLine, reached: this.sandbox.reached };
    const again = !fault && lacksInputs(failure) && (await this.run.guard.replay(usedMs));
    // Recording can change what code does, and then the calls are not those of this failure.
    const isSame = again && failureOf(again.error, folder, this.boards).message === failure.message;
    return isSame && again.calls.length > 0 ? { ...verdict, calls: again.calls } : verdict;
  }
}
