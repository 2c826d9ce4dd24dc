import { KataFolder, type Location } from '../../course';
import { truncate } from '../../shared/text';

/** One version of a kata's work, and the pieces of a script as if they were files in it. */
export class SceneFolder extends KataFolder {
  private readonly pieces = new Map<string, { source: string; code: string }>();
  /** Differs for any other content. Working it out reads every file, so no later save gets in. */
  readonly version = JSON.stringify([
    this.files,
    [...this.readableFiles, ...this.dataFiles].map((file) => [file, this.read(file)]),
  ]);
  /** A piece is like a test: it shows in stack traces, and no import finds it. */
  override readonly testFiles: string[] = [];

  /** Gives its file name. `code` is what runs, and keeps to the lines of `source`. */
  addPiece(source: string, code: string): string {
    const file = `.piece-${this.pieces.size}.ts`;
    this.pieces.set(file, { source, code });
    this.testFiles.push(file);
    return file;
  }

  forgetPieces(): void {
    this.pieces.clear();
    this.testFiles.length = 0;
  }

  override read(file: string): string {
    return this.pieces.get(file)?.code ?? super.read(file);
  }

  override label(file: string): string {
    if (!this.pieces.has(file)) return super.label(file);
    return file === this.testFiles.at(-1) ? 'this code' : 'earlier code';
  }

  override locate(file: string, line: number): Location {
    const lines = this.pieces.get(file)?.source.trimEnd().split('\n');
    if (!lines) return super.locate(file, line);
    const last = Math.min(line, lines.length);
    return { file: this.label(file), line: last, source: truncate(lines[last - 1].trim(), 200) };
  }
}
