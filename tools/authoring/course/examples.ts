// Compiles and runs the `ts` blocks of the docs. The rules are in docs/authoring.md.
import { createRequire } from 'node:module';
import path from 'node:path';
import { inspect, isDeepStrictEqual, types } from 'node:util';
import ts from 'typescript';
import {
  folderOf,
  GIVEN,
  HOME,
  KataFolder,
  loadKatas,
  ROOT,
  SOLUTIONS,
  SPECS,
  SUPPORT,
} from '../../course';
import { KataLoader, lazyModule } from '../../loader';
import { examplesOf } from '../../shared/markdown-parts';
import { messageOf } from '../../shared/user-error';
import { applyEdits, type Edit, parse, replace } from '../stubs/source-edits';
import { withChoices } from './choices';
import { read } from './pages';

export interface Example {
  /** The page, and the line of the opening fence. */
  readonly place: string;
  readonly code: string;
}

const CLAIM = /^\/\/ (=>|throws) (.+)/;
const IGNORE = (): void => undefined;
const SILENT = { log: IGNORE };
/** A page may go on from an example of a test, which is compiled but not run. */
const TEST = Object.assign(() => undefined, { each: () => IGNORE });

export async function exampleProblems(pages: readonly string[]): Promise<string[]> {
  const examples = pages.flatMap((page) => examplesIn(page, withChoices(read(page))));
  const problems = compileErrors(examples);
  if (problems.length > 0) return problems;
  for (const example of examples) problems.push(...(await wrongClaims(example)));
  return problems;
}

export function examplesIn(page: string, text: string): Example[] {
  return examplesOf(text).map(({ line, pieces }) => ({
    place: `${page}:${line}`,
    code: pieces.join(''),
  }));
}

export function compileErrors(examples: readonly Example[]): string[] {
  const { options } = ts.convertCompilerOptionsFromJson(
    {
      ...ts.readConfigFile(path.join(ROOT, 'tsconfig.json'), ts.sys.readFile).config
        .compilerOptions,
      // An instructor's katas lie outside ROOT.
      rootDir: undefined,
      module: 'esnext',
      moduleDetection: 'force',
      // An example of a test imports the class beside it.
      rootDirs: [ROOT, ...loadKatas().map(({ id }) => folderOf(SOLUTIONS, id))],
      paths: {
        '@kata/*': [path.join(HOME, 'solutions', '*'), path.join(SOLUTIONS, '*')],
        '@specs/*': [path.join(HOME, 'specs', '*'), path.join(SPECS, '*')],
        '@boardwork/given': [GIVEN],
      },
    },
    ROOT,
  );
  const files = new Map(examples.map((each, index) => [`example-${index}.ts`, each]));
  const host = ts.createCompilerHost(options);
  const { readFile } = host;
  host.readFile = (name): string | undefined =>
    files.get(path.basename(name))?.code ?? readFile(name);
  host.getCurrentDirectory = (): string => ROOT;
  const support = ['setup.ts', 'boardwork.d.ts'].map((name) => path.join(SUPPORT, name));
  const program = ts.createProgram(
    [...files.keys(), ...support].map((name) => path.resolve(ROOT, name)),
    options,
    host,
  );
  return [...files].flatMap(([name, { place }]) => {
    const file = program.getSourceFile(path.resolve(ROOT, name));
    return [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)].map(
      ({ messageText }) => `${place}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`,
    );
  });
}

/** Runs an example, and checks each result that it states. */
export async function wrongClaims({ place, code }: Example): Promise<string[]> {
  const stated = code.match(/\/\/ (=>|throws) /g)?.length ?? 0;
  if (stated === 0) return [];
  const problems: string[] = [];
  const reached = new Set<number>();
  const check = (index: number, source: string, actual: unknown, claimed: unknown): void => {
    reached.add(index);
    if (isDeepStrictEqual(plain(actual), plain(claimed))) return;
    problems.push(`${source} gives ${inspect(actual)}, not ${inspect(claimed)}.`);
  };
  const checkThrow = (index: number, source: string, action: () => void, claimed: string): void => {
    reached.add(index);
    const actual = thrownBy(action);
    if (actual !== claimed) problems.push(`${source} throws ${actual}, not ${claimed}.`);
  };
  const scope = {
    require: importer(),
    exports: {},
    console: SILENT,
    test: TEST,
    $check: check,
    $checkThrow: checkThrow,
  };
  try {
    const script = `return (async () => {${withChecks(code)}\n})();`;
    await new Function(...Object.keys(scope), script)(...Object.values(scope));
    if (reached.size < stated) {
      problems.push('A stated result is never checked. Put it after an expression that is run.');
    }
  } catch (error) {
    problems.push(`The example throws: ${messageOf(error)}`);
  }
  return problems.map((problem) => `${place}: ${problem}`);
}

/** The example as JavaScript, with a call in place of each statement that states a result. */
function withChecks(code: string): string {
  const edits: Edit[] = [];
  const visit = (node: ts.Node): void => {
    const [comment] = ts.getTrailingCommentRanges(code, node.end) ?? [];
    const claim = comment && CLAIM.exec(code.slice(comment.pos, comment.end));
    if (!claim || !ts.isExpressionStatement(node)) return void node.forEachChild(visit);
    const source = node.expression.getText();
    const which = `${edits.length}, ${JSON.stringify(source)}`;
    const call =
      claim[1] === '=>'
        ? `$check(${which}, (${source}), (${claim[2]}));`
        : `$checkThrow(${which}, () => { ${source}; }, '${/\w+/.exec(claim[2])?.[0]}');`;
    edits.push(replace(node, call));
  };
  visit(parse(code));
  return ts.transpile(`${applyEdits(code, edits)}\nexport {};`, {
    module: ts.ModuleKind.CommonJS,
    target: ts.ScriptTarget.ES2023,
  });
}

/** A `require` that serves `@kata/...` from the reference. */
function importer(): (name: string) => unknown {
  const loaders = new Map<string, KataLoader>();
  const raise = (fault: unknown): never => {
    throw fault;
  };
  return (name) => {
    const id = /^@kata\/([^/]+)/.exec(name)?.[1];
    if (id === undefined) return createRequire(__filename)(name);
    const host = { raise, globals: { process, console: SILENT } };
    const loader = loaders.get(id) ?? new KataLoader(new KataFolder(SOLUTIONS, id), host);
    loaders.set(id, loader);
    return lazyModule((key) => loader.exportOf(name, key));
  };
}

function thrownBy(action: () => void): string {
  try {
    action();
    return 'nothing';
  } catch (error) {
    return Object(error).constructor.name;
  }
}

/** A value without its classes, since a page writes an object as its fields. */
function plain(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return Array.from(value, plain);
  if (types.isSet(value)) return new Set(Array.from(value, plain));
  if (types.isMap(value)) return new Map(Array.from(value, ([key, item]) => [key, plain(item)]));
  if (types.isDate(value) || types.isRegExp(value) || types.isNativeError(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, plain(item)]));
}
