import path from 'node:path';
import { promisify } from 'node:util';
import type { EnvironmentContext, JestEnvironmentConfig } from '@jest/environment';
import type { Circus } from '@jest/types';
import { TestEnvironment } from 'jest-environment-node';
import ts from 'typescript';
import { EXERCISES, readStubs } from '../../course';
import { type Limits, limitsFromEnvironment } from '../limits';
import { KataFolder } from '../loader/kata-folder';
import { lazyModule } from '../loader/kata-loader';
import { treesInUse } from '../loader/source-trees';
import { mappedFrames } from '../loader/stack';
import type { Verdict } from '../result';
import { lockGlobals } from './lock-globals';
import { FOREVER, SpecGuard } from './spec-guard';
import { hooksIn, isSlow, specsIn } from './spec-tree';
import { failureOf } from './verdict';

/** Whose code to run, and within what limits. */
export interface Target {
  readonly dir: string;
  readonly limits: Limits;
  readonly hangs?: number;
}

/** The Jest environment for the specs: it supplies the student's code, and guards each spec. */
export default class KataEnvironment extends TestEnvironment {
  private activeGuard?: SpecGuard;
  private readonly handedOut: readonly string[];
  private trees?: ts.SourceFile[];
  private readonly slowSpecs = new Set<Circus.TestEntry>();
  /** Kept here because student code can reach Jest's own record of a spec. */
  private readonly finished = new Set<Circus.TestEntry | Circus.Hook>();

  constructor(
    config: JestEnvironmentConfig,
    private readonly jestContext: EnvironmentContext,
    private readonly kataId = path.basename(path.dirname(jestContext.testPath)),
  ) {
    super(config, jestContext);
    this.handedOut = Object.keys(readStubs(kataId));
    const modules = this.handedOut.map((file) => `/${file.replace(/\.ts$/, '')}`);
    this.global.boardwork = {
      aliases: ['', ...modules].map((module) => `@kata/${kataId}${module}`),
      lazyModule: (alias) => lazyModule((name) => this.guard.loader.exportOf(alias, name)),
      typescript: ts,
      sourceFiles: () => (this.trees ??= treesInUse(this.guard.folder, this.handedOut)),
    } satisfies typeof boardwork;
  }

  async handleTestEvent(event: Circus.Event, state: Circus.State): Promise<void> {
    if (event.name === 'run_start') {
      this.guardAll(state);
      const { dir, limits, hangs } = await this.target(state);
      const sandbox = { global: this.global, context: this.getVmContext() ?? {} };
      this.activeGuard = new SpecGuard(new KataFolder(dir, this.kataId), sandbox, limits, hangs);
      this.guard.loader.prepare(this.handedOut);
    } else if (event.name === 'test_started') {
      this.guard.startSpec(this.slowSpecs.has(event.test));
    } else if (event.name === 'test_done') {
      await this.guard.endSpec();
      this.report(event.test, this.verdictOn(event.test));
    }
  }

  protected get guard(): SpecGuard {
    if (this.activeGuard) return this.activeGuard;
    throw new Error('A spec file used @kata code while it was being loaded. Move that into `it`.');
  }

  protected target(state: Circus.State): Promise<Target>;
  protected async target(): Promise<Target> {
    return { dir: process.env.BOARDWORK_DIR || EXERCISES, limits: limitsFromEnvironment() };
  }

  /** Has Jest show the verdict, with the student's own line on top of the stack. */
  protected report(spec: Circus.TestEntry, { status, message, location, logs }: Verdict): void {
    if (logs) this.jestContext.console.log(logs);
    if (status === 'passed') return;
    const { folder } = this.guard;
    const frames = mappedFrames(this.errorIn(spec), folder).filter(
      (frame) => !frame.includes(path.dirname(__dirname)),
    );
    if (location && !frames[0]?.includes(folder.path)) {
      frames.unshift(`    at ${path.join(folder.path, '..', location.file)}:${location.line}:1`);
    }
    spec.errors = [
      Object.assign(new Error(message), { stack: [`Error: ${message}`, ...frames].join('\n') }),
    ];
  }

  private guardAll({ rootDescribeBlock: root }: Circus.State): void {
    for (const spec of specsIn(root)) if (isSlow(spec)) this.slowSpecs.add(spec);
    for (const part of [...specsIn(root), ...hooksIn(root)]) {
      const body: (...args: never[]) => unknown = part.fn;
      const action = body.length > 0 ? (): unknown => promisify(body)() : body;
      part.timeout = FOREVER;
      part.fn = async (): Promise<void> => {
        await this.guard.run(action);
        this.finished.add(part);
      };
    }
    lockGlobals(this.global);
  }

  private verdictOn(spec: Circus.TestEntry): Verdict {
    const logs = this.guard.log.take() || undefined;
    const passed = this.finished.has(spec) && spec.errors.length === 0 && !this.guard.fault;
    if (passed) return { status: 'passed', message: '', logs };
    return { ...failureOf(this.errorIn(spec), this.guard.folder), logs };
  }

  /** Jest records either an error, or a pair of the error and the place of the spec. */
  private errorIn(spec: Circus.TestEntry): unknown {
    const [first] = spec.errors;
    return this.guard.fault ?? (Array.isArray(first) ? first[0] : first);
  }
}
