// Runs an example, or the statements of the object bench. Each piece is run once in a scene.
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import vm from 'node:vm';
import { compile, Fault, HOOKS } from '../../loader';
import { classesOf, isObject, nameOf } from './parts';
import { AS_MODULE, pieceOf, REPORTER, type Reporter, type Stated } from './piece';
import type { LineResult, ObjectGraph, Script, ScriptResult, Trouble } from './protocol';
import type { Action, Scene } from './scene';
import { Scope } from './scope';
import { FULL, written } from './written';

/** How long a piece's timers are waited for, once it has ended. */
const TIMERS_MS = 1000;
const PULSE_MS = 10;
const PLAIN = { ...FULL, depth: 8, isPlain: true };

interface Session {
  readonly scope: Scope;
  /** The pieces that have run, and what kept each from its end. */
  readonly done: { readonly source: string; readonly trouble?: Trouble }[];
  /** As they left it, if that is known. */
  graph?: ObjectGraph;
}

export const runScript: Action<Script, ScriptResult> = async ({ pieces }, scene) => {
  const session = sessionFor(pieces.slice(0, -1), scene);
  const { scope, done } = session;
  const graph = (): ObjectGraph =>
    (session.graph ??= scene.offTheClock(() => scene.graphOf(scope.values)));
  const run = async (source: string): Promise<PieceRun> => {
    const piece = new PieceRun(scene, scope);
    session.graph = undefined;
    await piece.run(source);
    done.push({ source, trouble: piece.trouble });
    return piece;
  };
  for (const source of pieces.slice(done.length, -1)) await run(source);
  const index = done.findIndex(({ trouble }) => trouble);
  const { trouble } = done[index] ?? {};
  scene.takeLogs();
  const before = graph();
  scene.world.tracer.start();
  const { lines } = await run(pieces.at(-1) ?? '');
  const traced = scene.world.tracer.stop();
  const after = graph();
  return { lines, before, after, ...traced, ...(trouble && { brokenPiece: { index, trouble } }) };
};

/** The scene's own, if all that it has run is among these pieces. */
function sessionFor(earlier: readonly string[], scene: Scene): Session {
  const known = scene.state.get('script') as Session | undefined;
  if (known?.done.every(({ source }, index) => source === earlier[index])) return known;
  scene.restart();
  const session = { scope: new Scope(scene), done: [] };
  scene.state.set('script', session);
  return session;
}

class PieceRun implements Reporter {
  /** Why it did not get to its end. */
  trouble?: Trouble;
  private failure?: unknown;
  /** Of the top-level statement that is running. */
  private line?: number;
  /** By line. Where one runs several times, the last result stands, but trouble is never lost. */
  private readonly results = new Map<number, LineResult>();
  private isOver = false;

  constructor(
    private readonly scene: Scene,
    private readonly scope: Scope,
  ) {}

  get lines(): LineResult[] {
    return [...this.results.values()].sort((a, b) => a.line - b.line);
  }

  async run(source: string): Promise<void> {
    const { scene } = this;
    try {
      const main = scene.offTheClock(() => this.compiled(source.replace(/\r\n?/g, '\n')));
      await scene.inTime(main);
      await nextTurn();
      scene.restartClock();
      const hasTimers = (): boolean => process.getActiveResourcesInfo().includes('Timeout');
      for (let ms = 0; ms < TIMERS_MS && hasTimers(); ms += PULSE_MS) {
        await sleep(PULSE_MS, undefined, { ref: false });
      }
      this.noteUnseen();
    } catch (error) {
      this.failure = error;
      this.trouble = scene.troubleOf(error);
      // A syntax error stops it before any statement has started.
      this.note({ line: this.line ?? this.trouble.location?.line ?? 1, trouble: this.trouble });
    }
    this.isOver = true;
  }

  share(variables: object): void {
    this.scope.share(variables, () => this.failure);
  }

  at(line: number): void {
    this.noteUnseen();
    this.line = line;
    this.scene.restartClock();
    this.scene.world.tracer.backToTop();
  }

  gave(line: number, value: unknown, stated?: Stated): void {
    if (this.isOver) return;
    const unseen = this.scene.takeUnseen();
    if (unseen) throw unseen.error;
    this.note({ line, value: written(value), isAsStated: agrees(value, stated) });
  }

  threw(line: number, error: unknown, stated?: Stated): void {
    if (this.isOver) throw error;
    const { sandbox } = this.scene.world;
    // One endless loop is wait enough.
    const cause = sandbox.fault ?? error;
    if (cause instanceof Fault && cause.status !== 'todo') throw cause;
    const trouble = this.scene.troubleOf(error);
    // A student may throw a subclass of the error that the page names.
    const names = trouble.kind === 'error' && isObject(error) ? classesOf(error).map(nameOf) : [];
    const isAsStated = stated && names.some((name) => name === stated.error);
    this.note({ line, trouble, isAsStated });
  }

  private noteUnseen(): void {
    const unseen = this.scene.takeUnseen();
    if (unseen) this.threw(this.line ?? 1, unseen.error);
  }

  private note(result: LineResult): void {
    if (result.trouble || !this.results.get(result.line)?.trouble)
      this.results.set(result.line, result);
  }

  private compiled(source: string): () => Promise<void> {
    const { folder, world } = this.scene;
    const { syntaxError } = compile('piece.ts', source + AS_MODULE);
    const piece = pieceOf(syntaxError ? '' : source);
    const file = folder.addPiece(source, piece.code);
    if (syntaxError) {
      const message = `This code has a syntax error: ${syntaxError.message}`;
      throw new Fault('crashed', message, folder.locate(file, syntaxError.line));
    }
    this.scope.provideFor(piece);
    const given = {
      ...world.sandbox.globals,
      [HOOKS]: world.sandbox.watchdog.hooksFor(file),
      [REPORTER]: this,
      exports: {},
    };
    // The script's own variable wins over a global of the same name.
    const names = Object.keys(given).filter((name) => !(name in this.scope.names));
    const filename = folder.fullPath(file);
    const { code } = compile(filename, piece.code);
    const options = {
      filename,
      parsingContext: world.context,
      contextExtensions: [this.scope.names],
    };
    const wrapper = vm.compileFunction(`return async function () {${code}\n}`, names, options);
    return wrapper(...names.map((name) => Reflect.get(given, name)));
  }
}

/** Objects agree by their fields, whatever their class, since that is how a page writes them. */
function agrees(value: unknown, stated?: Stated): boolean | undefined {
  if (stated?.error !== undefined) return false;
  try {
    return stated?.value && written(value, PLAIN) === written(stated.value(), PLAIN);
  } catch {
    return undefined;
  }
}
