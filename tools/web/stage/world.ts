import { randomUUID } from 'node:crypto';
import vm from 'node:vm';
import { filesOf, type KataFolder } from '../../course';
import { gameLoader, type KataLoader, Sandbox } from '../../loader';
import { CallTracer } from './call-tracer';
import { ObjectIds } from './object-graph';
import { TRACER } from './trace-calls';

/** Enough to reach the student's outermost call. */
export const STACK_FRAMES = 60;

/** One start of the student's program, with built-ins, modules, files and objects of its own. */
export class World {
  readonly context = vm.createContext();
  readonly ids = new ObjectIds();
  readonly tracer = new CallTracer(this.ids);
  readonly sandbox: Sandbox;
  private games?: KataLoader;
  private isPrepared = false;

  constructor(
    private readonly folder: KataFolder,
    memoryBytes: number,
  ) {
    const global = withNodeGlobals(vm.runInContext('globalThis', this.context));
    global.Math.random = seededRandom();
    this.sandbox = new Sandbox(
      folder,
      { context: this.context, global },
      memoryBytes,
      [],
      randomUUID(),
    );
    this.sandbox.globals[TRACER] = this.tracer;
  }

  /** Compiles the student's files, so that this is not done on their clock. */
  prepare(): void {
    if (!this.isPrepared) this.sandbox.loader.prepare(filesOf(this.folder));
    this.isPrepared = true;
  }

  /** Compiles a module of the kata's game, and gives the loader that has it. */
  gamesWith(module: string): KataLoader {
    const { kataId } = this.folder;
    this.games ??= gameLoader(kataId, this.sandbox.loader, {
      context: this.context,
      globals: this.sandbox.globals,
      // A fault of the game's own is not the student's, so it need not be remembered.
      raise: (fault) => {
        throw fault;
      },
    });
    this.prepare();
    this.games.prepare([module]);
    return this.games;
  }
}

/** The same numbers at each start, so that a replay leads to where the page was. */
function seededRandom(): () => number {
  let state = 1;
  return () => {
    // Mulberry32.
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** A new context has only the globals of the language. */
function withNodeGlobals(global: typeof globalThis): typeof globalThis {
  const own = (name: string, value: unknown): unknown =>
    Object.defineProperty(global, name, { value, configurable: true, writable: true });
  own('global', global);
  // The sandbox changes this one.
  own('process', Object.create(process));
  for (const name of Object.getOwnPropertyNames(globalThis).filter((each) => !(each in global))) {
    Object.defineProperty(global, name, {
      configurable: true,
      get: () => Reflect.get(globalThis, name),
      set: (value) => own(name, value),
    });
  }
  global.Error.stackTraceLimit = STACK_FRAMES;
  return global;
}
