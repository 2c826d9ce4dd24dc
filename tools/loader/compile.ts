import { SourceMap } from 'node:module';
import { pathToFileURL } from 'node:url';
import ts from 'typescript';
import { instrument } from './instrument';

const compilerOptions: ts.CompilerOptions = {
  module: ts.ModuleKind.CommonJS,
  target: ts.ScriptTarget.ES2023,
  sourceMap: true,
};

/** TypeScript that was made from other TypeScript, line for line, and the source map between them. */
export interface Rewritten {
  readonly code: string;
  readonly map: string;
}

type Rewrite = (fullPath: string, text: string) => Rewritten | undefined;

const latest = new Map<string, Compiled>();
let rewrite: Rewrite | undefined;
const transformers = [instrument];

/** From now on, every file goes through this first. Coverage puts its counters in that way. */
export function rewriteWith(next: Rewrite | undefined): void {
  if (next !== rewrite) latest.clear();
  rewrite = next;
}

/** From now on, every file goes through this as well. The web view traces calls in that way. */
export function transformWith(transformer: ts.TransformerFactory<ts.SourceFile>): void {
  latest.clear();
  transformers.push(transformer);
}

/** Compiles a file, unless this same text was the last thing compiled for its path. */
export function compile(fullPath: string, text: string): Compiled {
  const known = latest.get(fullPath);
  const compiled = known?.text === text ? known : new Compiled(fullPath, text);
  latest.set(fullPath, compiled);
  return compiled;
}

/** One file as JavaScript. Types are not checked here, so a type error never stops a spec. */
export class Compiled {
  readonly code: string;
  readonly syntaxError?: { readonly line: number; readonly message: string };
  private readonly map: SourceMap;

  constructor(
    fullPath: string,
    readonly text: string,
  ) {
    const rewritten = rewrite?.(fullPath, text);
    // A `#!` line is legal only at the very top, and the code is about to be wrapped in a function.
    const {
      outputText,
      sourceMapText = '{}',
      diagnostics = [],
    } = ts.transpileModule((rewritten?.code ?? text).replace(/^#!/, '//'), {
      compilerOptions,
      reportDiagnostics: true,
      transformers: { before: transformers },
    });
    const map = JSON.parse(sourceMapText);
    if (rewritten) Object.assign(map, throughRewrite(map, rewritten));
    map.sources = [pathToFileURL(fullPath).href];
    this.map = new SourceMap(map);
    // With the map inline, a debugger stops on the student's own lines.
    this.code = outputText.replace(/module\.js\.map$/, inlineMap(map));

    const [first] = diagnostics;
    if (first?.file) {
      this.syntaxError = {
        line: first.file.getLineAndCharacterOfPosition(first.start ?? 0).line + 1,
        message: ts.flattenDiagnosticMessageText(first.messageText, ' '),
      };
    }
  }

  /** From a place in `code` to the place in `text`. Both count from 1. */
  originalPosition(line: number, column: number): { line: number; column: number } {
    const entry = this.map.findEntry(line - 1, column - 1);
    if (!('originalLine' in entry)) return { line: 1, column: 1 };
    return { line: entry.originalLine + 1, column: entry.originalColumn + 1 };
  }
}

/** Makes a map that leads to rewritten code lead on to the original. */
export function throughRewrite(map: object, rewritten: Rewritten): object {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- its own types do not compile
  const remapping: (maps: string[], load: () => null) => object = require('@jridgewell/remapping');
  return remapping([JSON.stringify(map), rewritten.map], () => null);
}

export function inlineMap(map: object): string {
  return `data:application/json;base64,${Buffer.from(JSON.stringify(map)).toString('base64')}`;
}
