import { filesOf } from '../../course';
import { Fault } from '../../loader';
import { exportsOf, type Import, type Piece } from './piece';
import type { Scene } from './scene';

const JEST_NAMES = ['describe', 'expect', 'it', 'jest', 'test'];
const USE_JEST =
  'A test cannot run on this page. Put it in a .test.ts file in the folder of your kata.';

/** The names that the pieces of a script share: variables, imports, and what the kata exports. */
export class Scope {
  /** A piece finds here each name that it does not declare. */
  readonly names: object = Object.create(null);
  private readonly variables = new Set<string>();
  private exporters?: ReadonlyMap<string, string>;

  constructor(private readonly scene: Scene) {
    for (const name of JEST_NAMES) {
      this.define(name, () => {
        throw new Fault('crashed', USE_JEST);
      });
    }
  }

  /** The variables that have got a value. */
  get values(): Record<string, unknown> {
    return Object.fromEntries(
      [...this.variables].flatMap((name) => {
        try {
          return [[name, Reflect.get(this.names, name)]];
        } catch {
          return [];
        }
      }),
    );
  }

  /** A module loads only when a name from it is used, so one that is only a type costs nothing. */
  provideFor({ imports, names }: Piece): void {
    const { folder, world } = this.scene;
    const exporters = (this.exporters ??= new Map(
      [...filesOf(folder, 'design'), ...filesOf(folder)]
        .filter((file) => folder.readableFiles.includes(file))
        .flatMap((file) =>
          exportsOf(folder.read(file)).map((name) => [name, `./${file}`] as const),
        ),
    ));
    const unasked = [...names].flatMap((name) => {
      const from = name in this.names || name in globalThis ? undefined : exporters.get(name);
      return from === undefined ? [] : [{ local: name, from, name }];
    });
    const all = [...unasked, ...imports];
    for (const each of all) this.define(each.local, () => this.imported(each));
    if (all.length > 0) world.prepare();
  }

  /** @param failure Gives what ended the piece, which is why a variable may have no value. */
  share(accessors: object, failure: () => unknown): void {
    for (const name of Object.keys(accessors)) {
      const get = (): unknown => {
        try {
          return Reflect.get(accessors, name);
        } catch (error) {
          throw failure() ?? error;
        }
      };
      this.define(name, get, (value) => Reflect.set(accessors, name, value));
      this.variables.add(name);
    }
  }

  private define(name: string, get: () => unknown, set?: (value: unknown) => void): void {
    this.variables.delete(name);
    Object.defineProperty(this.names, name, { get, set, configurable: true });
  }

  private imported({ from, name }: Import): unknown {
    const { folder, world } = this.scene;
    const { loader } = world.sandbox;
    const isOwn = folder.modulePathOf(from, 'index.ts') !== undefined;
    if (isOwn && name !== undefined) return loader.exportOf(from, name);
    const module = loader.require(from, folder.testFiles.at(-1) ?? 'index.ts');
    return name === undefined || name === 'default' ? module : Object(module)[name];
  }
}
