import fs from 'node:fs';
import path from 'node:path';
import { listFiles } from '../shared/files';
import { decodeText, truncate } from '../shared/text';
import { UserError } from '../shared/user-error';
import { folderOf } from './paths';
import {
  isDataFile,
  isNamedIn,
  isSourceFile,
  isTestFile,
  MAX_FILE_BYTES,
  reasonToLeaveOut,
} from './work-files';

/** A place in the student's code. */
export interface Location {
  /** From the checked folder, with forward slashes: `chess/chess-rook.ts`. */
  readonly file: string;
  readonly line: number;
  /** The text of that line. */
  readonly source: string;
}

/** One person's work on one kata. Each file is read once, so a run sees one version. */
export class KataFolder {
  readonly path: string;
  /** The TypeScript files, relative to the kata's folder and with forward slashes. */
  readonly files: readonly string[];
  /** The student's own tests. They are not among `files`, so no import finds them. */
  readonly testFiles: readonly string[];
  private readonly everything: readonly string[];
  private readonly texts = new Map<string, string>();
  private data?: readonly string[];

  constructor(
    dir: string,
    readonly kataId: string,
  ) {
    this.path = folderOf(dir, kataId);
    this.everything = listFiles(this.path);
    this.files = this.everything.filter((file) => isSourceFile(file) && !reasonToLeaveOut(file));
    this.testFiles = this.everything.filter(isTestFile);
  }

  /** The TypeScript files that are within the size limit. */
  get readableFiles(): string[] {
    return this.files.filter((file) => !this.isTooBig(file));
  }

  /** The data files that go with the code. */
  get dataFiles(): readonly string[] {
    const sources = (): string[] => this.readableFiles.map((file) => this.read(file));
    return (this.data ??= this.everything.filter(
      (file) =>
        isDataFile(file) &&
        !reasonToLeaveOut(file) &&
        !this.isTooBig(file) &&
        isNamedIn(sources(), file),
    ));
  }

  /** Where an import points, within the kata's folder, or `undefined` if it points elsewhere. */
  modulePathOf(specifier: string, from: string): string | undefined {
    const prefix = `@kata/${this.kataId}/`;
    const target = specifier.startsWith('.')
      ? path.posix.join(prefix, from, '..', specifier.replaceAll('\\', '/'))
      : specifier;
    return `${target}/`.startsWith(prefix) ? target.slice(prefix.length) : undefined;
  }

  /** The file that an import means. */
  find(modulePath: string): string | undefined {
    if (/\.json$/i.test(modulePath)) return firstOf([modulePath], this.dataFiles);
    return firstOf(sourceNames(modulePath), this.files);
  }

  /** For an import that `find` cannot serve: why, if the file is there all the same. */
  whyNotFound(modulePath: string): string | undefined {
    const names = [
      modulePath,
      ...sourceNames(modulePath),
      `${modulePath}.js`,
      `${modulePath}.json`,
    ];
    const file = firstOf(names, this.everything);
    if (file === undefined) return undefined;
    const dataRule = 'can be imported only if it is JSON of at most 1 MB, and by its whole name';
    return `${this.label(file)} ${reasonToLeaveOut(file) ?? dataRule}`;
  }

  read(file: string): string {
    let text = this.texts.get(file);
    if (text === undefined) {
      if (this.isTooBig(file)) {
        throw new UserError(`${this.label(file)} is over the limit of 1 MB for one file.`);
      }
      text = decodeText(fs.readFileSync(this.fullPath(file)));
      this.texts.set(file, text);
    }
    return text;
  }

  fullPath(file: string): string {
    return path.join(this.path, file);
  }

  label(file: string): string {
    return `${this.kataId}/${file}`;
  }

  locate(file: string, line: number): Location {
    const source = this.read(file).split('\n')[line - 1] ?? '';
    return { file: this.label(file), line, source: truncate(source.trim(), 200) };
  }

  private isTooBig(file: string): boolean {
    return !this.texts.has(file) && fs.statSync(this.fullPath(file)).size > MAX_FILE_BYTES;
  }
}

function sourceNames(modulePath: string): string[] {
  const stem = modulePath.replace(/\.[jt]s$|\/$/, '');
  return [`${stem}.ts`, path.posix.join(stem, 'index.ts')];
}

/** Letter case is ignored, so that what runs on a Mac or on Windows also runs on Linux. */
export function firstOf(names: readonly string[], files: readonly string[]): string | undefined {
  const fold = (name: string): string => name.normalize().toLowerCase();
  return (
    names.find((name) => files.includes(name)) ??
    files.find((file) => names.some((name) => fold(name) === fold(file)))
  );
}
