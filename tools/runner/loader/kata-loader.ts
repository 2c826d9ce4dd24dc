import path from 'node:path';
import vm from 'node:vm';
import { messageOf } from '../../shared/user-error';
import { compile } from './compile';
import { Fault, type Raise, Unwritten } from './fault';
import { METERS } from './instrument';
import type { KataFolder } from './kata-folder';
import { locate } from './stack';
import { type Meters, NO_METERS } from './watchdog';

/** What a kata may import from Node. The rest start programs, open sockets or load other code. */
export const NODE_MODULES = [
  'assert',
  'buffer',
  'crypto',
  'events',
  'fs',
  'os',
  'path',
  'perf_hooks',
  'readline',
  'stream',
  'string_decoder',
  'timers',
  'url',
  'util',
];

/** The alias, or the relative path that an editor's auto-import may write in its place. */
const GIVEN = /^(@boardwork|\.\.(\/\.\.)*)\/given(\/(index|todo|terminal))?$/;

export interface Host {
  readonly raise: Raise;
  /** Where the code runs. Left out, it shares the host's globals. */
  readonly context?: vm.Context;
  /** Values that the code sees in place of the globals with those names. */
  readonly globals: { process: object; console: object } & Record<string, unknown>;
  metersFor?(file: string): Meters;
}

type Exports = Record<string, unknown>;

/** Loads a student's modules, and says in a beginner's words why one cannot be loaded. */
export class KataLoader {
  private readonly modules = new Map<string, { exports: Exports } | Fault>();
  private loading: string[] = [];
  private circle: string[] = [];

  constructor(
    private readonly folder: KataFolder,
    private readonly host: Host,
  ) {}

  /** Forgets every loaded module, and with them any state that they kept. */
  reset(): void {
    this.modules.clear();
    this.loading = [];
  }

  /** Compiles files before any spec's clock starts, so that a slow machine is not taken for a hang. */
  prepare(files: readonly string[]): void {
    for (const file of files.flatMap((name) => this.folder.find(name) ?? [])) {
      try {
        compile(this.folder.fullPath(file), this.folder.read(file));
      } catch {
        // The specs that need this file will meet the same fault, and report it.
      }
    }
  }

  /** One export of a module such as `@kata/chess/chess-rook`. */
  exportOf(alias: string, name: string): unknown {
    const file = this.resolve(alias, 'index.ts');
    const exports = this.load(file);
    if (exports[name] !== undefined) return exports[name];
    const advice = `Check its spelling, and that "export" stands in front of it, without "default".`;
    return this.fail(`${this.folder.label(file)} does not export ${name}. ${advice}`);
  }

  private require(specifier: string, from: string): unknown {
    if (GIVEN.test(specifier)) {
      return { todo: (kata: string, step: number) => this.host.raise(new Unwritten(kata, step)) };
    }
    const name = specifier.replace(/^node:/, '');
    if (name === 'process' || name === 'console') return this.host.globals[name];
    // eslint-disable-next-line @typescript-eslint/no-require-imports -- the name is the student's
    if (NODE_MODULES.includes(name.split('/')[0])) return require(`node:${name}`);
    return this.load(this.resolve(specifier, from));
  }

  private resolve(specifier: string, from: string): string {
    const inside = this.folder.modulePathOf(specifier, from);
    if (inside === undefined) {
      const allowed = `its own folder, @boardwork/given and Node's ${NODE_MODULES.join(', ')}`;
      this.fail(
        `${this.folder.label(from)} imports "${specifier}". A kata may import only ${allowed}.`,
      );
    }
    const advice = specifier.startsWith('.')
      ? `${this.folder.label(from)} imports it as "${specifier}".`
      : 'If you renamed or moved it, put it back.';
    return (
      this.folder.find(inside) ??
      this.fail(
        `The file ${this.folder.label(inside.replace(/\.[jt]s$/, '') || 'index')}.ts is missing. ${advice}`,
      )
    );
  }

  private load(file: string): Exports {
    if (this.loading.length === 0) this.circle = [];
    if (this.loading.includes(file)) {
      this.circle = [...this.loading.slice(this.loading.indexOf(file)), file];
    }
    const known = this.modules.get(file);
    if (known instanceof Fault) this.host.raise(known);
    if (known) return known.exports;

    const module = { exports: {} };
    this.modules.set(file, module);
    this.loading.push(file);
    try {
      this.evaluate(file, module);
      return module.exports;
    } catch (error) {
      const fault = error instanceof Fault ? error : this.explain(error, file);
      this.modules.set(file, fault);
      return this.host.raise(fault);
    } finally {
      this.loading.pop();
    }
  }

  private evaluate(file: string, module: { exports: Exports }): void {
    const filename = this.folder.fullPath(file);
    const { code, syntaxError } = compile(filename, this.folder.read(file));
    if (syntaxError) {
      const message = `${this.folder.label(file)} has a syntax error: ${syntaxError.message}`;
      throw new Fault('crashed', message, this.folder.locate(file, syntaxError.line));
    }
    const scope = {
      ...this.host.globals,
      [METERS]: this.host.metersFor?.(file) ?? NO_METERS,
      require: (specifier: string) => this.require(specifier, file),
      module,
      exports: module.exports,
      __filename: filename,
      __dirname: path.dirname(filename),
    };
    // The inner function lets the code declare a name that the scope also has.
    const options = { filename, parsingContext: this.host.context };
    const wrapper = vm.compileFunction(
      `return function () {${code}\n}`,
      Object.keys(scope),
      options,
    );
    wrapper(...Object.values(scope)).call(module.exports);
  }

  private explain(error: unknown, file: string): Fault {
    const cause = messageOf(error);
    const isUndefinedYet = /undefined|not a (constructor|function)|before initialization/.test(
      cause,
    );
    const message =
      this.circle.length > 0 && isUndefinedYet
        ? `These files import each other in a circle: ${this.circle.join(' → ')}. ` +
          'One of them needs another before that one has loaded. Remove one of the imports: ' +
          'a base class should not import its subclasses.'
        : `${this.folder.label(file)} threw an error as it was being loaded: ${cause}`;
    return new Fault('crashed', message, locate(error, this.folder));
  }

  private fail(message: string): never {
    return this.host.raise(new Fault('crashed', message));
  }
}

/** Stands in for a module, and asks for each export only at the moment that it is used. */
export function lazyModule(exportOf: (name: string) => unknown): object {
  return new Proxy(
    {},
    {
      get(_target, name): unknown {
        if (name === '__esModule') return true;
        return typeof name === 'symbol' || name === 'then' ? undefined : exportOf(name);
      },
    },
  );
}
