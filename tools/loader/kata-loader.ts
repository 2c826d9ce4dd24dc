import path from 'node:path';
import vm from 'node:vm';
import { DESIGN_ENTRY, isDataFile, type KataFolder } from '../course';
import { messageOf, UserError } from '../shared/user-error';
import { compile } from './compile';
import { Fault, type Raise, Unwritten } from './fault';
import { HOOKS, type Hooks, IDLE_HOOKS } from './instrument';
import { filesInUse } from './source-trees';
import { locate } from './stack';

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
  /** Left out, the code runs unwatched. */
  hooksFor?(file: string): Hooks;
  /** May change what a module exports, before anything uses it. */
  onLoaded?(exports: Record<string, unknown>): void;
  /** Serves an import in the loader's place, or gives `undefined`. */
  moduleFor?(specifier: string): unknown;
  /** Where the code believes a file to be. Left out, where it is. */
  placeOf?(file: string): string;
  /** What the code gets as `require.resolve`. */
  readonly resolve?: (specifier: string) => string;
}

type Exports = Record<string, unknown>;

/** Loads a student's modules, and says in a beginner's words why one cannot be loaded. */
export class KataLoader {
  private readonly modules = new Map<string, { exports: Exports } | Fault>();
  private readonly wrappers = new Map<string, ReturnType<typeof vm.compileFunction>>();
  /** By importer and specifier. A spec asks again each time that it uses an export. */
  private readonly resolved = new Map<string, string>();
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

  /** Drops what the engine has learnt of the code. After many reloads, that only slows it down. */
  forgetOptimisations(): void {
    this.wrappers.clear();
  }

  /** Compiles these files and all that they import, so that this is not done on a spec's clock. */
  prepare(files: readonly string[]): void {
    try {
      for (const file of filesInUse(this.folder, files))
        compile(this.folder.fullPath(file), this.folder.read(file));
    } catch {
      // The specs that need this file will meet the same fault, and report it.
    }
  }

  /** Has every loaded module export another value in place of this one. */
  replaceExport(original: unknown, replacement: unknown): void {
    for (const module of this.modules.values()) {
      if (module instanceof Fault) continue;
      for (const [name, { value }] of Object.entries(
        Object.getOwnPropertyDescriptors(module.exports),
      )) {
        if (value === original) module.exports[name] = replacement;
      }
    }
  }

  /** One export of a module such as `@kata/chess/chess-rook`. */
  exportOf(alias: string, name: string): unknown {
    // The design track has no stubs, so what is missing there is only unwritten.
    const isDesign = alias === `@kata/${this.folder.kataId}/design`;
    const unwritten = (): never =>
      this.host.raise(
        new Fault('todo', `This needs ${this.folder.label(DESIGN_ENTRY)} to export ${name}.`),
      );
    if (isDesign && !this.folder.find(DESIGN_ENTRY)) unwritten();
    const file = this.resolve(isDesign ? `${alias}/index` : alias, 'index.ts');
    const exports = this.load(file);
    if (exports[name] !== undefined) return exports[name];
    if (isDesign) unwritten();
    const advice = `Check its spelling, and that "export" stands in front of it, without "default".`;
    return this.fail(`${this.folder.label(file)} does not export ${name}. ${advice}`);
  }

  /** Runs a file that no import can reach: one of the student's tests. */
  run(file: string): void {
    this.load(file);
  }

  /** What an import in the file `from` is given. */
  require(specifier: string, from: string): unknown {
    if (GIVEN.test(specifier)) {
      return { todo: (kata: string, step: number) => this.host.raise(new Unwritten(kata, step)) };
    }
    const name = specifier.replace(/^node:/, '');
    const supplied = this.host.moduleFor?.(name);
    if (supplied !== undefined) return supplied;
    if (name === 'process' || name === 'console') return this.host.globals[name];
    // eslint-disable-next-line @typescript-eslint/no-require-imports -- the name is the student's
    if (NODE_MODULES.includes(name.split('/')[0])) return require(`node:${name}`);
    return this.load(this.resolve(specifier, from));
  }

  private resolve(specifier: string, from: string): string {
    const key = `${from}\0${specifier}`;
    let file = this.resolved.get(key);
    if (file === undefined) this.resolved.set(key, (file = this.search(specifier, from)));
    return file;
  }

  private search(specifier: string, from: string): string {
    const inside = this.folder.modulePathOf(specifier, from);
    if (inside === undefined) {
      const allowed = `its own folder, @boardwork/given and Node's ${NODE_MODULES.join(', ')}`;
      this.fail(
        `${this.folder.label(from)} imports "${specifier}". A kata may import only ${allowed}.`,
      );
    }
    return this.folder.find(inside) ?? this.fail(this.explainAbsence(inside, specifier, from));
  }

  private explainAbsence(inside: string, specifier: string, from: string): string {
    const importer = `${this.folder.label(from)} imports it as "${specifier}".`;
    const reason = this.folder.whyNotFound(inside);
    if (reason) return `${reason}, so it is not part of the work that is graded. ${importer}`;
    const name = /\.json$/i.test(inside)
      ? inside
      : `${inside.replace(/\.[jt]s$/, '') || 'index'}.ts`;
    const advice = specifier.startsWith('.')
      ? importer
      : 'If you renamed or moved it, put it back.';
    return `The file ${this.folder.label(name)} is missing. ${advice}`;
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
      this.host.onLoaded?.(module.exports);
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
    const { globals, context, placeOf, resolve } = this.host;
    const place = placeOf?.(file) ?? this.folder.fullPath(file);
    const scope = {
      ...globals,
      [HOOKS]: this.host.hooksFor?.(file) ?? IDLE_HOOKS,
      require: Object.assign((specifier: string) => this.require(specifier, file), { resolve }),
      module,
      exports: module.exports,
      __filename: place,
      __dirname: path.dirname(place),
    };
    // The inner function lets the code declare a name that the scope also has.
    const wrapper =
      this.wrappers.get(file) ??
      vm.compileFunction(`return function () {${this.codeOf(file)}\n}`, Object.keys(scope), {
        filename: this.folder.fullPath(file),
        parsingContext: context,
      });
    this.wrappers.set(file, wrapper);
    wrapper(...Object.values(scope)).call(module.exports);
  }

  private codeOf(file: string): string {
    const text = this.folder.read(file);
    if (isDataFile(file)) return `module.exports = JSON.parse(${JSON.stringify(text)});`;
    const { code, syntaxError } = compile(this.folder.fullPath(file), text);
    if (!syntaxError) return code;
    const message = `${this.folder.label(file)} has a syntax error: ${syntaxError.message}`;
    throw new Fault('crashed', message, this.folder.locate(file, syntaxError.line));
  }

  private explain(error: unknown, file: string): Fault {
    const cause = messageOf(error);
    if (error instanceof UserError) return new Fault('crashed', cause);
    const isUndefinedYet = /undefined|not a (constructor|function)|before initialization/.test(
      cause,
    );
    const message =
      this.circle.length > 0 && isUndefinedYet
        ? `These files import each other in a circle: ${this.circle.join(' → ')}. ` +
          'One of them needs another before that one has loaded. Remove one of the imports: ' +
          'a base class should not import its subclasses.'
        : `${this.folder.label(file)} threw an error as it was being loaded: ${cause}`;
    const fault = new Fault('crashed', message, locate(error, this.folder));
    return Object.assign(fault, { stack: Object(error).stack });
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
