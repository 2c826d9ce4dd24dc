// The last look at a hand-in. Whichever rule left a file ungraded, different work in it is flagged.
import fs from 'node:fs';
import path from 'node:path';
import { folderOf, SOLUTIONS } from '../course';
import { isDesignFile, isNotExercise, isSourceFile } from '../course/work-files';
import { decodeText } from '../shared/text';
import type { Graded } from './choose-work';
import { isCourseFolder, isExercises, isSolutions, namesKata, plainName } from './file-names';
import { type Copy, type Handout, ownerOf, pathIn } from './find-copies';
import { pathOf, type Source, textOf } from './gather';
import { listOf } from './limits';
import type { Files } from './read-copy';
import { importsOf } from './restore-names';

/** TypeScript or JavaScript, perhaps with an ending such as `.bak` or `~` after that. */
const CODE = /\.[cm]?[jt]sx?(?![a-z])/i;
const JAVASCRIPT = /\.[cm]?jsx?$/i;
/** Code is also saved like this, but then only its content shows it. */
const MAYBE_CODE = /^[^.]+$|\.(txt|bak|old|orig)$/i;
const VERSION_WORD = /^(v|old|new|final|finished|fixed|done|backup|bak|copy|of|orig|my)$/;
const DECLARATION =
  /^(export )?(?:default )?(?:abstract |async )?(?:class|function)[ *]{1,3}(\w+)/gm;
/** Only the reference has these tags. */
const REFERENCE_MARK = /@(step \d|given|internal)/;
const COMPILED = /\b__esModule\b|^\/\/# sourceMappingURL=/m;

/** @param handedIn Every file, wherever it lay. */
export function passedOverConcerns(
  handedIn: readonly Source[],
  copies: readonly Copy[],
  graded: readonly Graded[],
  handouts: readonly Handout[],
): string[] {
  const katas = graded.map((each) => new GradedKata(each));
  const different = handedIn.filter(mayHoldWork).filter((source) => {
    const owner = ownerOf(source, copies);
    if (isOfDesign(source, owner)) return false;
    const named = source.folders
      .slice(owner?.folders.length)
      .map((folder) => handouts.find(({ kata }) => namesKata(folder, kata.id)))
      .findLast(Boolean);
    const rivals = katas.filter((kata) => kata.couldOwn(source, owner, named));
    if (rivals.length === 0) return false;
    const text = textOf(source);
    if (text !== undefined && katas.some((kata) => kata.knows(text))) return false;
    return rivals.some((kata) => kata.hasOtherVersionIn(source, text));
  });
  const paths = different.map((source) => pathOf(source, source.file.name));
  return paths.length > 0 ? [`Different work was passed over: ${listOf(paths)}.`] : [];
}

class GradedKata {
  private readonly copy: Copy;
  private readonly handout: Handout;
  /** The files that the specs reach. */
  private readonly used: Files;
  private readonly known: ReadonlySet<string>;
  /** The file that each class and function was handed out in. */
  private readonly homes = new Map<string, string>();

  constructor({ copy, files }: Graded) {
    this.copy = copy;
    this.handout = copy.handout;
    this.used = reachedFiles(files, copy.handout);
    const { stubs } = copy.handout;
    const design = [...files].filter(([name]) => isDesignFile(name)).map(([, text]) => text);
    const texts = ['', ...this.used.values(), ...stubs.values(), ...design];
    this.known = new Set(texts.map(withoutSpaces));
    for (const [name, stub] of stubs) {
      for (const [, isExported, declared] of stub.matchAll(DECLARATION)) {
        if (isExported) this.homes.set(declared, name);
      }
    }
  }

  knows(text: string): boolean {
    return this.known.has(withoutSpaces(text));
  }

  /** Katas share the names of some files. */
  couldOwn(source: Source, owner?: Copy, named?: Handout): boolean {
    if (named && named !== this.handout) return false;
    if (!owner || owner.handout === this.handout) return true;
    return !owner.isNamed && !owner.handout.stubs.has(plainName(source.file.name));
  }

  /** @param text `undefined` when the file cannot be read, and only its name tells. */
  hasOtherVersionIn(source: Source, text?: string): boolean {
    const twin = this.twinOf(source.file.name, text ?? '');
    if (twin === undefined || text === undefined) return twin !== undefined;
    const graded = this.used.get(twin) ?? this.handout.stubs.get(twin) ?? '';
    const isAhead = this.coreTodos(text) < this.coreTodos(graded);
    if (JAVASCRIPT.test(source.file.name)) {
      const words = new Set(wordsOf(graded));
      const isOutput = COMPILED.test(text) || wordsOf(text).every((word) => words.has(word));
      return !isOutput || isAhead;
    }
    const own = source.folders.filter((name, index) => this.copy.folders[index] !== name);
    if (!own.some(isSolutions)) return true;
    const reference = this.referenceOf(twin);
    if (reference !== undefined && withoutSpaces(reference) === withoutSpaces(text)) return false;
    // It may be another version's reference, which is no cause to flag a whole class.
    return !REFERENCE_MARK.test(text) || (reference !== undefined && isAhead);
  }

  /** The graded file of which this one is a version, going by its name or by what it declares. */
  private twinOf(name: string, text: string): string | undefined {
    const stem = CODE.test(name) ? stemOf(name) : '';
    const files = [...this.handout.stubs.keys(), ...this.used.keys()];
    const byName = files.find((file) => stemOf(path.posix.basename(file)) === stem);
    if (byName && stem !== '' && stem !== 'index') return byName;
    return [...text.matchAll(DECLARATION)].map((match) => this.homes.get(match[2])).find(Boolean);
  }

  private coreTodos(text: string): number {
    const core = this.handout.kata.steps.filter(({ tier }) => tier === 'core');
    return [...text.matchAll(/\btodo\)?\(['"][\w-]+['"], (\d+)/g)].filter(([, step]) =>
      core.some(({ number }) => number === Number(step)),
    ).length;
  }

  /** An edition and an autograder may have none. */
  private referenceOf(file: string): string | undefined {
    const reference = path.join(folderOf(SOLUTIONS, this.handout.kata.id), file);
    return fs.existsSync(reference) ? decodeText(fs.readFileSync(reference)) : undefined;
  }
}

function mayHoldWork({ folders, file: { name } }: Source): boolean {
  const inner = folders.slice(folders.findLastIndex(isExercises) + 1);
  const isOfCourse = inner.some((folder) => isCourseFolder(folder) && !isSolutions(folder));
  const isSupport = isNotExercise(name) || /\.(d|spec|test)\.|\.map$/i.test(name);
  if (isOfCourse || isSupport || inner.includes('__tests__')) return false;
  return CODE.test(name) || MAYBE_CODE.test(name);
}

/** The classes of a design, be it the student's or the reference, may be named like the kata's. */
function isOfDesign(source: Source, owner?: Copy): boolean {
  const top = source.folders.findIndex(isSolutions);
  const inReference = top < 0 ? [] : source.folders.slice(top);
  if (inReference.includes('design')) return true;
  return owner !== undefined && isDesignFile(pathIn(owner, source));
}

function reachedFiles(files: Files, { stubs }: Handout): Files {
  const byName = new Map([...files].map((entry) => [entry[0].toLowerCase(), entry]));
  // Named data is in use too. A loop over a set also visits what is added on the way.
  const wanted = new Set([...stubs.keys(), ...[...files.keys()].filter((n) => !isSourceFile(n))]);
  const reached: Files = new Map();
  for (const target of wanted) {
    const name = target.toLowerCase();
    const entry = byName.get(name) ?? byName.get(name.replace(/\.ts$/, '/index.ts'));
    if (!entry) continue;
    reached.set(...entry);
    for (const next of importsOf(...entry)) wanted.add(next);
  }
  return reached;
}

/** The same for `board.ts`, `Board2.ts`, `old_board.js` and `board copy.ts.bak`. */
function stemOf(name: string): string {
  const words = plainName(name)
    .split(CODE)[0]
    .split(/\P{L}+/u);
  return words.filter((word) => !VERSION_WORD.test(word)).join('');
}

function withoutSpaces(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

function wordsOf(text: string): string[] {
  return text.match(/\w+/g) ?? [];
}
