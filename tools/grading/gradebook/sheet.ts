// A CSV file whose cells can be replaced one by one. A CSV library would write every cell afresh,
// with its own quotes and line ends; here all the other bytes stay as they were.
import { isUtf8 } from 'node:buffer';

export interface Cell {
  /** Without quotes, and trimmed. */
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

export interface Row {
  readonly line: number;
  readonly cells: readonly Cell[];
}

export interface Change {
  readonly row: Row;
  readonly column: number;
  readonly text: string;
}

export const SEPARATORS = [',', ';', '\t'] as const;

export function textAt(row: Row, column: number): string {
  return row.cells[column]?.text ?? '';
}

/** The first column with one of these headings in any letter case, or -1. */
export function columnOf(header: Row, ...headings: string[]): number {
  return header.cells.findIndex(({ text }) =>
    headings.some((heading) => heading.toLowerCase() === text.toLowerCase()),
  );
}

export class Sheet {
  /** Blank rows are left out. */
  readonly rows: readonly Row[];
  private readonly text: string;
  private readonly encoding: 'utf8' | 'utf16le' | 'latin1';
  private readonly isBigEndian: boolean;

  constructor(
    bytes: Buffer,
    readonly separator: (typeof SEPARATORS)[number],
  ) {
    const start = bytes.length % 2 === 0 ? bytes.toString('hex', 0, 2) : '';
    this.isBigEndian = /^(feff|00)/.test(start);
    if (this.isBigEndian || /^(fffe|..00)/.test(start)) this.encoding = 'utf16le';
    else this.encoding = isUtf8(bytes) ? 'utf8' : 'latin1';
    this.text = (this.isBigEndian ? Buffer.from(bytes).swap16() : bytes).toString(this.encoding);
    this.rows = this.parse().filter(({ cells }) => cells.some(({ text }) => text !== ''));
  }

  /** Whether any character can be written. */
  get isUnicode(): boolean {
    return this.encoding !== 'latin1';
  }

  /** The whole file with these changes. */
  with(changes: readonly Change[]): Buffer {
    let result = '';
    let position = 0;
    const widths = new Map<Row, number>();
    const inOrder = changes.toSorted((a, b) => a.row.line - b.row.line || a.column - b.column);
    for (const { row, column, text } of inOrder) {
      // A spreadsheet may have dropped the empty cells at the end of a row.
      const lacking = Math.max(0, column + 1 - (widths.get(row) ?? row.cells.length));
      if (lacking) widths.set(row, column + 1);
      const { start, end } = row.cells[Math.min(column, row.cells.length - 1)];
      const needsQuotes =
        text.includes(this.separator) ||
        /["\r\n]/.test(text) ||
        (!lacking && this.text[start] === '"');
      result += this.text.slice(position, lacking ? end : start) + this.separator.repeat(lacking);
      result += needsQuotes ? `"${text.replaceAll('"', '""')}"` : text;
      position = end;
    }
    const bytes = Buffer.from(result + this.text.slice(position), this.encoding);
    return this.isBigEndian ? bytes.swap16() : bytes;
  }

  private parse(): Row[] {
    const { separator, text } = this;
    const cell = new RegExp(
      `(?: *"([^"]*(?:""[^"]*)*)" *|([^${separator}\\r\\n]*))(${separator}|\\r*\\n|\\r|$)`,
      'y',
    );
    cell.lastIndex = /^(\ufeff|ï»¿)*/.exec(text)?.[0].length ?? 0;
    const rows: Row[] = [];
    let cells: Cell[] = [];
    for (let match = cell.exec(text); match; match = cell.exec(text)) {
      const [whole, quoted, bare, ending] = match;
      const end = match.index + whole.length - ending.length;
      cells.push({ text: (quoted?.replaceAll('""', '"') ?? bare).trim(), start: match.index, end });
      if (ending === separator) continue;
      rows.push({ line: rows.length + 1, cells });
      cells = [];
      if (ending === '') break;
    }
    return rows;
  }
}
