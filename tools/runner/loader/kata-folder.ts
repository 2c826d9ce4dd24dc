import fs from 'node:fs';
import path from 'node:path';
import { listFiles } from '../../shared/files';
import { decodeText, truncate } from '../../shared/text';
import type { Location } from '../result';
import { Fault } from './fault';

export const MAX_SOURCE_BYTES = 1024 * 1024;

/** One kata's TypeScript files in one person's folder. Each is read once, so a run sees one version. */
export class KataFolder {
  readonly path: string;
  /** Relative to the kata's folder, with forward slashes. */
  readonly files: readonly string[];
  private readonly texts = new Map<string, string>();

  constructor(
    dir: string,
    readonly kataId: string,
  ) {
    this.path = path.resolve(dir, kataId);
    this.files = listFiles(this.path).filter((file) => /\.ts$/i.test(file));
  }

  /** Where an import points, within the kata's folder, or `undefined` if it points elsewhere. */
  modulePathOf(specifier: string, from: string): string | undefined {
    const prefix = `@kata/${this.kataId}/`;
    const target = specifier.startsWith('.')
      ? path.posix.join(prefix, from, '..', specifier)
      : specifier;
    return `${target}/`.startsWith(prefix) ? target.slice(prefix.length) : undefined;
  }

  /** Letter case is ignored, so that what runs on a Mac or on Windows also runs on Linux. */
  find(modulePath: string): string | undefined {
    const stem = modulePath.replace(/\.[jt]s$|\/$/, '');
    const candidates = [`${stem}.ts`, path.posix.join(stem, 'index.ts')];
    const lowerCase = candidates.map((name) => name.toLowerCase());
    return (
      candidates.find((name) => this.files.includes(name)) ??
      this.files.find((file) => lowerCase.includes(file.toLowerCase()))
    );
  }

  /** The files that are within the size limit. */
  get readableFiles(): string[] {
    return this.files.filter((file) => !this.isTooBig(file));
  }

  read(file: string): string {
    let text = this.texts.get(file);
    if (text === undefined) {
      if (this.isTooBig(file)) {
        throw new Fault('crashed', `${this.label(file)} is over the limit of 1 MB for one file.`);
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
    return !this.texts.has(file) && fs.statSync(this.fullPath(file)).size > MAX_SOURCE_BYTES;
  }
}
