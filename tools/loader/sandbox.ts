import os from 'node:os';
import { Readable } from 'node:stream';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type vm from 'node:vm';
import type { KataFolder } from '../course';
import { BuiltIns, type Globals } from './built-ins';
import type { CallRecorder } from './call-recorder';
import { Fault, type Raise } from './fault';
import { guardedFs } from './guarded-fs';
import type { FieldMethod, Hooks } from './instrument';
import { type Host, KataLoader } from './kata-loader';
import { Log } from './log';
import { ScratchFolder } from './scratch-folder';
import { Timers } from './timers';
import { Watchdog } from './watchdog';

/** Reaching a global through a `vm` context is slow, so the common ones are handed over directly. */
const HOT_GLOBALS = ['Array', 'Map', 'Math', 'Number', 'Object', 'Set', 'String', 'Infinity'];
const MAX_WRITTEN_MB = 32;
const MAX_FILE_WAITS = 1000;

/** A `vm` context, and its global object. */
export interface Realm {
  readonly context: vm.Context;
  readonly global: Globals;
}

/**
 * Runs a student's code as if for the first time at each `begin`: with fresh modules, built-ins,
 * files and environment. It guards against accidents, and is no defence against an attack.
 */
export class Sandbox {
  readonly log = new Log();
  readonly loader: KataLoader;
  readonly watchdog: Watchdog;
  readonly builtIns: BuiltIns;
  /** Each may put another function in the place of a method that is written as a field. */
  readonly fieldListeners: ((field: FieldMethod) => FieldMethod['method'])[] = [];
  /** What the code sees in place of the globals with these names. Change it before any code loads. */
  readonly globals: Host['globals'];
  /** Modules that the code may import, beside Node's or in their place. */
  readonly modules = new Map<string, object>([
    // Otherwise the same picture would have other line ends on Windows.
    ['os', { ...os, EOL: '\n' }],
  ]);
  /** The first fault since `begin`, whether or not something caught it. */
  fault?: Fault;
  private recorder?: CallRecorder;
  private readonly loadedFiles = new Set<string>();
  private readonly scratch: ScratchFolder;
  private readonly timers = new Timers();
  private files?: { promises: object };
  private bytesWritten = 0;
  private ownOfProcess: Record<PropertyKey, unknown> = {};

  /**
   * @param shown Folders that the code may read, beside its own.
   * @param name Needed only where a process has several sandboxes at once.
   */
  constructor(
    readonly folder: KataFolder,
    { context, global }: Realm,
    memoryBytes: number,
    shown: readonly string[],
    name?: string,
  ) {
    this.watchdog = new Watchdog(folder, memoryBytes, this.raise);
    this.scratch = new ScratchFolder(folder, shown, name);
    this.builtIns = new BuiltIns(global);
    this.tame(global);
    this.globals = {
      ...Object.fromEntries(HOT_GLOBALS.map((name) => [name, Reflect.get(global, name)])),
      ...this.timers.globals,
      console: this.log.console,
      process: new Proxy(global.process, {
        get: (real, key) => this.ownOfProcess[key] ?? Reflect.get(real, key),
        set: (_, key, value) => Reflect.set(this.ownOfProcess, key, value),
      }),
    };
    this.loader = new KataLoader(folder, {
      context,
      raise: this.raise,
      hooksFor: (file) => {
        this.loadedFiles.add(file);
        return Object.assign(this.watchdog.hooksFor(file), { method: this.offerMethod });
      },
      onLoaded: (exports) => this.recorder?.watchExports(exports),
      moduleFor: (name) => this.moduleFor(name),
      placeOf: (file) => this.scratch.placeOf(file),
      globals: this.globals,
    });
  }

  /** By file that was loaded since `begin`, the first line of each function that ran. */
  get reached(): Record<string, number[]> {
    const { folder, watchdog } = this;
    return Object.fromEntries(
      [...this.loadedFiles].map((file) => [folder.label(file), watchdog.functionsRunIn(file)]),
    );
  }

  begin(timeoutMs: number, recorder?: CallRecorder): void {
    this.recorder = recorder;
    if (recorder) this.fieldListeners.push((field) => recorder.watchField(field));
    this.loadedFiles.clear();
    this.scratch.enter();
    this.fault = undefined;
    this.bytesWritten = 0;
    this.ownOfProcess = {
      env: this.scratch.variables,
      argv: ['node', 'boardwork'],
      stdin: new Readable({ read: (): void => undefined }),
    };
    this.watchdog.start(timeoutMs);
  }

  /** Lets what the code left behind run now, so that nothing later is blamed for it, and tidies up. */
  async end(): Promise<void> {
    await nextTurn();
    this.timers.cancelAll();
    for (let waits = 0; this.files && waits < MAX_FILE_WAITS && isUsingFiles(); waits++)
      await sleep(1);
    this.timers.cancelAll();
    this.files = undefined;
    this.fieldListeners.length = 0;
    this.loader.reset();
    this.builtIns.restore();
    this.scratch.leave();
  }

  /** Stops its timers. Its modules and files stay, and the next `begin` goes on with them. */
  pause(): void {
    this.timers.cancelAll();
    this.scratch.stepOut();
  }

  /** As if the program had been started again. Its files stay. */
  restart(): void {
    this.loader.reset();
    this.builtIns.forgetGlobals();
  }

  dispose(): void {
    this.scratch.dispose();
  }

  readonly raise: Raise = (fault) => {
    this.fault ??= fault;
    throw fault;
  };

  private readonly offerMethod: Hooks['method'] = (className, name, self, holder) =>
    this.fieldListeners.reduce(
      (method, listen) => listen({ className, name, self, method }),
      Reflect.get(holder, name),
    );

  private moduleFor(name: string): unknown {
    const [base, part] = name.split('/');
    if (base !== 'fs' && base !== 'timers') return this.modules.get(name);
    const module = base === 'fs' ? (this.files ??= this.guardFiles()) : this.timers.module;
    return part === undefined ? module : module.promises;
  }

  private guardFiles(): { promises: object } {
    return guardedFs({
      translate: (given) => this.scratch.translate(given),
      print: (text) => this.log.stream.write(text),
      onWrite: (bytes) => {
        if ((this.bytesWritten += bytes) <= MAX_WRITTEN_MB * 2 ** 20) return;
        const message = `Your code wrote more than ${MAX_WRITTEN_MB} MB to files. Look for writing that never stops.`;
        this.raise(new Fault('crashed', message));
      },
    });
  }

  private tame(global: Globals): void {
    const replace = (owner: object, name: string, value: unknown): unknown =>
      Object.defineProperty(owner, name, { value, configurable: true, writable: true });
    for (const name of ['exit', 'reallyExit', 'abort', 'kill']) {
      const message = `Your code called process.${name}, which ends the whole program. Return, or throw an error.`;
      replace(global.process, name, () => this.raise(new Fault('crashed', message)));
    }
    replace(global.process, 'cwd', () => process.cwd());
    replace(global.process, 'stdout', this.log.stream);
    replace(global.process, 'stderr', this.log.stream);
    replace(global, 'console', this.log.console);
  }
}

function isUsingFiles(): boolean {
  return process.getActiveResourcesInfo().some((kind) => /^(FSReq|CloseReq)/.test(kind));
}
