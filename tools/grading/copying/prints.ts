// From a work's files to its fingerprints: hashes of short runs of tokens, chosen by winnowing.
import vm from 'node:vm';
import { WinnowFilter } from '@dodona/dolos-core';
import type ts from 'typescript';
import { filesOf, KataFolder, MAX_FILE_BYTES } from '../../course';
import { type Declaration, declarationsOf, functionsIn, neededBy, parse } from './declarations';
import type { Task } from './job';
import { tokensOf } from './tokens';

/** The tokens in a run: two or three lines. */
const RUN = 18;
/** Of this many runs in a row, at least one is kept. */
const WINDOW = 2;
const PARSE_MS = 10_000;

export type Print = [hash: number, firstLine: number, lastLine: number];

export interface Prints {
  /** No run crosses from one function to the next, so their order does not matter. */
  readonly functions: { readonly file: string; readonly prints: Print[] }[];
  /** Files that were too large or too deeply nested to read. */
  readonly unread: string[];
}

export class Printer {
  private readonly handedOut = new Set<number>();
  private readonly needed: (all: readonly Declaration[]) => Declaration[];

  constructor(private readonly task: Task) {
    const stubs = task.stubs.map((text) => parse('stub.ts', text));
    this.needed = task.track
      ? (all) => [...all]
      : neededBy(stubs.flatMap(declarationsOf), task.steps);
    // A page may print a method without its class.
    const printed = task.printed.flatMap((text) => [text, `class Printed {\n${text}\n}`]);
    for (const file of [...stubs, ...printed.map((text) => parse('page.ts', text))]) {
      for (const [hash] of printsIn(file, file, 1)) this.handedOut.add(hash);
    }
  }

  printsOf(dir: string): Prints {
    const folder = new KataFolder(dir, this.task.kataId);
    const unread = new Set<string>();
    const guarded = <T>(file: string, read: () => T[]): T[] => {
      try {
        return read();
      } catch {
        unread.add(file);
        return [];
      }
    };
    let room = MAX_FILE_BYTES;
    const declarations = filesOf(folder, this.task.track).flatMap((name) =>
      guarded(folder.label(name), () => {
        const text = folder.read(name);
        if (text.length > room) throw new RangeError('The work is too large.');
        room -= text.length;
        return declarationsOf(inTime(() => parse(folder.label(name), text)));
      }),
    );
    const functions = this.needed(declarations).flatMap(({ node, file }) =>
      guarded(file.fileName, () =>
        functionsIn(node).map((each) => ({
          file: file.fileName,
          prints: printsIn(each, file, WINDOW).filter(([hash]) => !this.handedOut.has(hash)),
        })),
      ),
    );
    return { functions: functions.filter(({ prints }) => prints.length > 0), unread: [...unread] };
  }
}

const caller = { script: new vm.Script('work()'), context: vm.createContext() };

/** Some nestings take the parser years, and one file must not hold up the class. */
function inTime<T>(work: () => T): T {
  caller.context.work = work;
  return caller.script.runInContext(caller.context, { timeout: PARSE_MS });
}

function printsIn(node: ts.Node, file: ts.SourceFile, window: number): Print[] {
  const tokens = tokensOf(node, file);
  const lines = tokens.map(({ offset }) => file.getLineAndCharacterOfPosition(offset).line + 1);
  return new WinnowFilter(RUN, window)
    .fingerprints(tokens.map(({ text }) => text))
    .map(({ hash, start, stop }) => {
      const covered = lines.slice(start, stop + 1);
      return [hash, Math.min(...covered), Math.max(...covered)];
    });
}
