// Code with line numbers, some lines marked, and notes between them.
import { plainText, plural, truncate } from '../../shared/text';
import { type Content, Markup, markup } from './html';
import { colouredLines } from './syntax';

const MAX_LINE_LENGTH = 400;

export type Range = readonly [from: number, to: number];

export class Listing {
  private readonly lines: readonly string[];

  constructor(text: string) {
    // Line by line, since an escape sequence may swallow a line break.
    const lines = text.trimEnd().split('\n');
    const isPlain = plainText(text) === text;
    const plain = isPlain ? lines : lines.map(plainText);
    const coloured = colouredLines(plain.join('\n'));
    this.lines = plain.map((line, index) =>
      line.length > MAX_LINE_LENGTH
        ? markup`${truncate(line, MAX_LINE_LENGTH)}`.text
        : coloured[index],
    );
  }

  get length(): number {
    return this.lines.length;
  }

  /** How many lines from the top fit into so many characters of HTML, and how many those take. */
  fit(room: number): { lines: number; size: number } {
    let [lines, size] = [0, 0];
    while (lines < this.length && size < room)
      size += this.lines[lines++].length + '<li></li>'.length;
    return { lines, size };
  }

  /** The lines in `shown`. A gap between them says how long it is. */
  html(
    shown: readonly Range[],
    marked: readonly Range[],
    notes: ReadonlyMap<number, readonly Content[]> = new Map(),
  ): Markup {
    const [isShown, isMarked] = [this.numbersIn(shown), this.numbersIn(marked)];
    let [html, last, isOpen] = ['', 0, false];
    const interrupt = (content: Content): void => {
      html += (isOpen ? '</ol>' : '') + markup`${content}`.text;
      isOpen = false;
    };
    for (const number of [...isShown].sort((a, b) => a - b)) {
      if (last > 0 && number > last + 1) interrupt(gap(number - last - 1));
      if (!isOpen) html += `<ol class="code" start="${number}">`;
      html += `<li${isMarked.has(number) ? ' class="hit"' : ''}>${this.lines[number - 1]}</li>`;
      [last, isOpen] = [number, true];
      if (notes.has(number)) interrupt(notes.get(number));
    }
    interrupt('');
    return new Markup(html);
  }

  private numbersIn(ranges: readonly Range[]): Set<number> {
    const numbers = new Set<number>();
    for (const [from, to] of ranges) {
      for (let line = Math.max(1, from); line <= Math.min(to, this.length); line++)
        numbers.add(line);
    }
    return numbers;
  }
}

function gap(lines: number): Markup {
  return markup`<p class="gap">${plural(lines, 'line')} not shown</p>`;
}
