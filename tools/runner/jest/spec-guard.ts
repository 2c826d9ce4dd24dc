import inspector from 'node:inspector';
import { setImmediate as nextTurn } from 'node:timers/promises';
import vm from 'node:vm';
import { type Limits, timeoutFor } from '../limits';
import { Fault, type Raise } from '../loader/fault';
import type { KataFolder } from '../loader/kata-folder';
import { KataLoader } from '../loader/kata-loader';
import { Watchdog } from '../loader/watchdog';
import { Log } from './log';

/** The longest delay that a timer accepts. */
export const FOREVER = 2 ** 31 - 1;
/** The watchdog can name a line, so it gets the first chance. */
const GRACE = 1.3;
/** After this many hangs that no line explains, the rest of the quick specs wait a tenth as long. */
const PATIENCE = 2;
/** Reaching a global through Jest's sandbox is slow, so the common ones are handed over directly. */
const HOT_GLOBALS = ['Array', 'Map', 'Math', 'Number', 'Object', 'Set', 'String', 'Infinity'];

const callAction = new vm.Script('action()', { filename: __filename });
const caller = vm.createContext({});

/** Runs the parts of one spec after another, and notes whatever goes wrong in the student's code. */
export class SpecGuard {
  readonly log = new Log();
  readonly loader: KataLoader;
  /** The first fault of the running spec, whether or not something caught it. */
  fault?: Fault;
  private readonly watchdog: Watchdog;
  private readonly timers = new Set<NodeJS.Timeout>();
  private waitMs = FOREVER;

  constructor(
    readonly folder: KataFolder,
    sandbox: { global: { process: object }; context: vm.Context },
    private readonly limits: Limits,
    private hangs = 0,
  ) {
    const { global, context } = sandbox;
    this.watchdog = new Watchdog(folder, (limits.memoryMb / 2) * 2 ** 20, this.raise);
    this.tame(global);
    this.loader = new KataLoader(folder, {
      context,
      raise: this.raise,
      metersFor: (file) => this.watchdog.metersFor(file),
      globals: {
        ...Object.fromEntries(HOT_GLOBALS.map((name) => [name, Reflect.get(global, name)])),
        process: global.process,
        console: this.log.console,
        setTimeout: this.tracked(setTimeout),
        setInterval: this.tracked(setInterval),
      },
    });
  }

  startSpec(slow: boolean): void {
    // Time spent at a breakpoint is not a hang.
    const timeoutMs = inspector.url() ? Infinity : timeoutFor(this.limits, slow);
    const share = !slow && this.hangs >= PATIENCE ? 0.1 : GRACE;
    this.waitMs = Math.min(FOREVER, Math.ceil(timeoutMs * share));
    this.fault = undefined;
    this.watchdog.startSpec(timeoutMs, slow);
  }

  /** Lets what the spec left behind run now, so that the next spec is not blamed for it. */
  async endSpec(): Promise<void> {
    await nextTurn();
    this.timers.forEach(clearTimeout);
    this.timers.clear();
  }

  /** Runs a spec's body or one of its hooks, within the time limit. */
  async run(action: () => unknown): Promise<void> {
    const result = this.runSynchronousPart(action);
    if (result === undefined) return;
    let timer: NodeJS.Timeout | undefined;
    const late = new Promise<'late'>(
      (resolve) => (timer = setTimeout(resolve, this.waitMs, 'late')),
    );
    const outcome = await Promise.race([result, late]).finally(() => clearTimeout(timer));
    if (outcome !== 'late') return;
    this.hang(
      'Your code waited for something that never came. Look for a promise that is never resolved.',
    );
  }

  private runSynchronousPart(action: () => unknown): unknown {
    try {
      caller.action = action;
      return callAction.runInContext(caller, { timeout: this.waitMs, displayErrors: false });
    } catch (error) {
      if (Object(error).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
      // A module may have been stopped halfway through loading.
      this.loader.reset();
      return this.hang(
        'Your code was still running when time ran out. Look for work that never ends.',
      );
    } finally {
      caller.action = undefined;
    }
  }

  private hang(message: string): never {
    this.hangs++;
    return this.raise(new Fault('timeout', message));
  }

  private readonly raise: Raise = (fault) => {
    this.fault ??= fault;
    throw fault;
  };

  private tracked(start: (action: () => void) => NodeJS.Timeout): unknown {
    return (...args: unknown[]): NodeJS.Timeout => {
      const timer = Reflect.apply(start, undefined, args);
      this.timers.add(timer);
      return timer;
    };
  }

  private tame(global: { process: object }): void {
    const replace = (owner: object, name: string, value: unknown): unknown =>
      Object.defineProperty(owner, name, { value, configurable: true, writable: true });
    for (const name of ['exit', 'reallyExit', 'abort', 'kill']) {
      const message = `Your code called process.${name}, which ends the whole program. Return, or throw an error.`;
      replace(global.process, name, () => this.raise(new Fault('crashed', message)));
    }
    replace(global.process, 'stdout', this.log.stream);
    replace(global.process, 'stderr', this.log.stream);
    replace(global, 'console', this.log.console);
  }
}
