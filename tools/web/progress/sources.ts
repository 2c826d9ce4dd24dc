// The student's code, as the page shows it. No file but their work can be read through this.
import { KataFolder, type Location, readStubs } from '../../course';
import type { SpecResult } from '../../runner';
import { plainText, truncate } from '../../shared/text';
import { highlightedLines } from '../learn/highlight';
import type { Excerpt } from './report';

const AROUND = 3;
const MAX_FUNCTION_LINES = 14;
/** Watch mode waits while a file is highlighted, so of a longer one only a part is. */
const MAX_LINES = 600;
const MAX_LINE_LENGTH = 200;
/** The start of a function or a member, as Prettier lays it out. */
const DECLARATION =
  /^ {0,2}(?:[a-z]+ )*\*?(?!(?:if|for|while|switch|return|todo)\b)(\w+)(?:<.*>)?\(/;

/** Each file is read and highlighted once, so make a new one for each run. */
export class Sources {
  private folder?: KataFolder;
  private readonly highlighted = new Map<string, string[]>();

  constructor(
    private readonly dir: string,
    private readonly kataId: string,
  ) {}

  around({ file, line }: Pick<Location, 'file' | 'line'>): Excerpt | undefined {
    const excerpt = this.excerpt(file, line - AROUND, line + AROUND);
    return excerpt && { ...excerpt, marked: line };
  }

  whole(file: string, near: number): Excerpt | undefined {
    const from = this.linesOf(file).length > MAX_LINES ? near - MAX_LINES / 2 : 1;
    return this.excerpt(file, from, from + MAX_LINES - 1);
  }

  /** For a failure that names no line: a function that the spec ran, of those that its step asks for. */
  ranBy({ step, reached = {} }: SpecResult): Excerpt | undefined {
    const asked = this.functionsOf(step);
    const found = Object.entries(reached).flatMap(([file, starts]) => {
      const names = asked.get(file) ?? [];
      return this.linesOf(file).flatMap((text, at) => {
        const name = names.find((each) => declares(text, each));
        // A constructor is not among the functions that a run records.
        const hasRun = name === 'constructor' || starts.includes(at + 1);
        return name && hasRun ? [{ file, line: at + 1, name }] : [];
      });
    });
    const chosen = found.find(({ name }) => name !== 'constructor') ?? found.at(0);
    if (chosen) return this.functionAt(chosen.file, chosen.line);
    const file = [...asked.keys()].find((each) => each in reached) ?? Object.keys(reached).at(0);
    return file === undefined ? undefined : this.functionAt(file, reached[file].at(0) ?? 1);
  }

  /** Where a line of an earlier save is now, if it is still there. */
  follow<Place extends Location>(place: Place): Place | undefined {
    const [line] = this.linesOf(place.file)
      .flatMap((text, at) => (text.trim() === place.source ? [at + 1] : []))
      .sort((a, b) => Math.abs(a - place.line) - Math.abs(b - place.line));
    return line === undefined ? undefined : { ...place, line };
  }

  /** By file, the functions whose stubs name this step. */
  private functionsOf(step: number): Map<string, string[]> {
    const asked = new Map<string, string[]>();
    for (const [name, stub] of Object.entries(readStubs(this.kataId))) {
      const names = stub
        .split(`todo('${this.kataId}', ${step})`)
        .slice(0, -1)
        .map((before) => before.split('\n').findLast((text) => DECLARATION.test(text)) ?? '')
        .flatMap((text) => DECLARATION.exec(text)?.[1] ?? []);
      if (names.length > 0) asked.set(`${this.kataId}/${name}`, names);
    }
    return asked;
  }

  private functionAt(file: string, line: number): Excerpt | undefined {
    const lines = this.linesOf(file).slice(line - 1, line - 1 + MAX_FUNCTION_LINES);
    const closing = `${/^\s*/.exec(lines[0])?.[0]}}`;
    const end = /[;}]\s*$/.test(lines[0]) ? 0 : lines.findIndex((text) => text.startsWith(closing));
    return this.excerpt(file, line, line + (end < 0 ? lines.length - 1 : end));
  }

  private excerpt(file: string, from: number, to: number): Excerpt | undefined {
    const lines = this.linesOf(file);
    const first = Math.max(1, from);
    if (first > lines.length) return undefined;
    const highlight = (some: readonly string[]): string[] =>
      highlightedLines(plainText(some.map((text) => truncate(text, MAX_LINE_LENGTH)).join('\n')));
    if (lines.length > MAX_LINES) {
      return { file, first, html: highlight(lines.slice(first - 1, to)), isWhole: false };
    }
    // From the top, since the part may begin inside a comment.
    const all = this.highlighted.get(file) ?? highlight(lines);
    this.highlighted.set(file, all);
    const html = all.slice(first - 1, to);
    return { file, first, html, isWhole: html.length === all.length };
  }

  private linesOf(label: string): string[] {
    try {
      const folder = (this.folder ??= new KataFolder(this.dir, this.kataId));
      const file = [...folder.files, ...folder.testFiles].find((it) => folder.label(it) === label);
      return file === undefined ? [] : folder.read(file).trimEnd().split('\n');
    } catch {
      // It is too big, or is being replaced. The verdict says which.
      return [];
    }
  }
}

/** A method, a function, or a field that holds one. */
function declares(text: string, name: string): boolean {
  const start = `^\\s*(?!return )(?:[a-z]+ )*\\*?${name}\\s*`;
  return new RegExp(`${start}(?:[(<](?!.*;\\s*$)|=.*=>)`).test(text);
}
