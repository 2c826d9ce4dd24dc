// What an action is given in the child: a kata's code, kept running from one job to the next.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { type Kata, limitsFromEnvironment } from '../../course';
import { Fault } from '../../loader';
import { allow } from '../../runner/jest/lifeline';
import { graphOf } from './object-graph';
import type { ObjectGraph, Outcome, Trouble } from './protocol';
import type { SceneFolder } from './scene-folder';
import { troubleFrom } from './trouble-from';
import { World } from './world';

export type Action<Input, Value> = (input: Input, scene: Scene) => Value | Promise<Value>;

const { timeoutMs, memoryMb } = limitsFromEnvironment();
/** Two seconds as a rule. Somebody is waiting, so it is less than a spec gets. */
const USUAL_MS = 0.4 * timeoutMs;
/** The watchdog can name a line, so it gets the first chance. */
const GRACE = 1.3;
const SPARE_MS = 1500;
/** For compiling, when none of the student's code runs. */
const OWN_WORK_MS = 120_000;
const PULSE_MS = 50;

const STILL_WAITING =
  'Your code waited for something that never came. Look for a promise that is never resolved.';

export class Scene {
  /** The action's own, until the scene restarts. */
  readonly state = new Map<string, unknown>();
  private started?: World;
  private limitMs = USUAL_MS;
  /** What a timer threw, or a promise that nobody awaited. */
  private stray?: { readonly error: unknown };
  /** Each ends one wait. The innermost comes last. */
  private readonly waits: ((error: unknown) => void)[] = [];

  constructor(
    readonly kata: Kata,
    readonly folder: SceneFolder,
  ) {}

  /** It starts on first use, and the clock with it. So a job that only reads has no short limit. */
  get world(): World {
    if (this.started) return this.started;
    this.started = new World(this.folder, (memoryMb / 2) * 2 ** 20);
    this.resume();
    return this.started;
  }

  /** Fresh modules, no files, and an empty `state`. */
  restart(): void {
    allow(OWN_WORK_MS);
    this.started?.sandbox.pause();
    this.started?.sandbox.dispose();
    this.started = this.stray = undefined;
    this.state.clear();
    this.folder.forgetPieces();
  }

  /** An export of games/<kata>/<module>, whose `@kata/...` imports are the student's. */
  gameExport(module: string, name: string): unknown {
    const file = module.replace(/^\.\//, '');
    const key = `stage: ${file} ${name}`;
    if (!this.state.has(key)) {
      const games = this.offTheClock(() => this.world.gamesWith(file));
      this.state.set(key, games.exportOf(`./${file}`, name));
    }
    return this.state.get(key);
  }

  /** Gives the student's code its whole limit again. Once it has been stopped, only this frees it. */
  restartClock(limitMs = USUAL_MS): void {
    this.world.sandbox.watchdog.start(limitMs);
    this.limitMs = limitMs;
    allow(GRACE * limitMs + SPARE_MS);
  }

  /** For slow work that runs none of the student's code. The clock restarts after it. */
  offTheClock<Value>(work: () => Value): Value {
    void this.world;
    allow(OWN_WORK_MS);
    try {
      return work();
    } finally {
      this.restartClock();
    }
  }

  /** Runs it, and throws any `todo` or time-out that a `catch` swallowed on the way. */
  watched<Value>(action: () => Value): Value {
    const value = action();
    const unseen = this.takeUnseen();
    if (unseen) throw unseen.error;
    return value;
  }

  /** Runs it and waits for it, but only until the clock runs out. */
  async inTime<Value>(action: () => Promise<Value>): Promise<Value> {
    const late = new Promise<never>((_, reject) => this.waits.push(reject));
    try {
      return await Promise.race([action(), late]);
    } finally {
      this.waits.pop();
    }
  }

  /** A swallowed `todo` or time-out is the real cause, so it is told in the error's place. */
  troubleOf(error: unknown): Trouble {
    return troubleFrom(this.takeFault() ?? error, this.kata, this.folder);
  }

  /** What went wrong with nobody to see it. Whoever takes it has to report it, or the job does. */
  takeUnseen(): { readonly error: unknown } | undefined {
    const [fault, stray] = [this.takeFault(), this.stray];
    this.stray = undefined;
    return fault ? { error: fault } : stray;
  }

  /** What was printed since the last call. The reply has what nobody took. */
  takeLogs(): string {
    return this.started?.sandbox.log.take() ?? '';
  }

  graphOf(roots: Readonly<Record<string, unknown>>): ObjectGraph {
    return graphOf(roots, this.world.ids);
  }

  noteStray(error: unknown): void {
    this.stray ??= { error };
  }

  /** One job, from start to end. None of the student's code runs between jobs. */
  async perform<Value>(job: () => Promise<Value>): Promise<Outcome<Value>> {
    const pulse = setInterval(() => this.endOverdueWait(), PULSE_MS).unref();
    try {
      if (this.started) this.resume();
      const value = await this.inTime(job);
      // A rejection that nobody handles is known only after this.
      await nextTurn();
      return { value: this.watched(() => value) };
    } catch (error) {
      await nextTurn();
      return { trouble: this.troubleOf(error) };
    } finally {
      clearInterval(pulse);
      this.stray = undefined;
      this.started?.sandbox.pause();
    }
  }

  private resume(): void {
    this.world.sandbox.begin(USUAL_MS);
    this.restartClock();
  }

  private takeFault(): Fault | undefined {
    const { fault } = this.started?.sandbox ?? {};
    if (this.started) this.started.sandbox.fault = undefined;
    return fault;
  }

  private endOverdueWait(): void {
    if (!this.started || this.started.sandbox.watchdog.elapsedMs < GRACE * this.limitMs) return;
    this.restartClock();
    // A throw in a timer is the likely reason why a promise was never resolved.
    this.waits.at(-1)?.(this.takeUnseen()?.error ?? new Fault('timeout', STILL_WAITING));
  }
}
