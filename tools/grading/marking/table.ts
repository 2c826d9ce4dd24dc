// marks.csv as a table: read however a spreadsheet saved it, and only ever added to.
import { isUtf8 } from 'node:buffer';
import { stringify } from 'csv-stringify/sync';
import { type Row, SEPARATORS, Sheet } from '../gradebook/sheet';
import { oneLine } from '../row';
import { KEY } from './roll';

/** Its heading is how the grader knows a sheet of its own. */
export const KEY_HEADING = 'boardwork key';
const BYTE_ORDER_MARK = '\ufeff';

type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252';

export class Table {
  /** Without the header, and any title above it. */
  readonly rows: readonly Row[];
  /** One for each column that any row reaches. */
  readonly headings: readonly string[];

  private constructor(
    private readonly text: string,
    private readonly encoding: Encoding,
    private readonly sheet: Sheet,
    readonly header: Row,
  ) {
    // Sorting may have taken the header along with the rest.
    this.rows = sheet.rows.filter(
      ({ line, cells }) => line > header.line || cells.some(({ text }) => KEY.test(text)),
    );
    const width = this.rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
    const length = Math.max(width, header.cells.length);
    this.headings = Array.from({ length }, (_, column) => cellText(header, column));
  }

  /** Nothing, for a file that the grader did not write. */
  static read(bytes: Buffer): Table | undefined {
    const encoding = encodingOf(bytes);
    // Unless it streams, Node 20 reads Windows-1252 as Latin-1, and loses curly quotes and dashes.
    const decoded = new TextDecoder(encoding).decode(bytes, { stream: true });
    const text = BYTE_ORDER_MARK + decoded.replace(/^(\ufeff|ï»¿)+/, '');
    for (const separator of SEPARATORS) {
      const sheet = new Sheet(Buffer.from(text), separator);
      const header = sheet.rows.find(({ cells }) => cells.some((cell) => isKeyHeading(cell.text)));
      if (header) return new Table(text, encoding, sheet, header);
    }
    return undefined;
  }

  static empty(): Table {
    return Table.read(Buffer.from(`${KEY_HEADING}\r\n`)) as Table;
  }

  /**
   * The file with more columns and rows. No cell that is there changes. Windows-1252 becomes UTF-8,
   * since it cannot hold every name.
   */
  with(headings: readonly string[], rows: readonly (readonly string[])[]): Buffer {
    const { separator } = this.sheet;
    const lineEnd = /\r?\n|\r/.exec(this.text)?.[0] ?? '\r\n';
    let text = '';
    let position = 0;
    const widened = headings.length > 0 ? [this.header, ...this.rows] : [];
    for (const row of widened.sort((a, b) => a.line - b.line)) {
      const { end } = row.cells[row.cells.length - 1];
      const added = row === this.header ? headings : headings.map(() => '');
      text += this.text.slice(position, end);
      text += separator.repeat(this.headings.length - row.cells.length + 1) + this.lineOf(added);
      position = end;
    }
    text += this.text.slice(position);
    if (!/[\r\n]$/.test(text)) text += lineEnd;
    text += rows.map((cells) => this.lineOf(cells) + lineEnd).join('');
    if (!this.encoding.startsWith('utf-16')) return Buffer.from(text);
    const bytes = Buffer.from(text, 'utf16le');
    return this.encoding === 'utf-16be' ? bytes.swap16() : bytes;
  }

  private lineOf(cells: readonly string[]): string {
    return stringify([cells], {
      delimiter: this.sheet.separator,
      eof: false,
      escape_formulas: true,
      // A spreadsheet that splits at semicolons would start a new cell after one.
      cast: { string: (text) => oneLine(text).replace(/;(?=[\s"]*[=+\-@])/g, ";'") },
    });
  }
}

/** Without the `'` that keeps a spreadsheet from taking it for a formula. */
export function cellText(row: Row, column: number): string {
  const text = row.cells[column]?.text ?? '';
  return text.replace(/(?<=^|;)'+(?=[=+\-@])/g, '').replace(/\r+\n?/g, '\n');
}

export function isKeyHeading(text: string): boolean {
  return text.toLowerCase().replace(/[\s_-]/g, '') === KEY_HEADING.replace(' ', '');
}

/** As a spreadsheet numbers them. */
export function placeOf(row: Row, column: number): string {
  return `Row ${row.line}, column ${lettersOf(column)}`;
}

function lettersOf(column: number): string {
  const before = column < 26 ? '' : lettersOf(Math.floor(column / 26) - 1);
  return before + String.fromCharCode(65 + (column % 26));
}

function encodingOf(bytes: Buffer): Encoding {
  const start = bytes.toString('hex', 0, 2);
  if (/^(feff|00)/.test(start)) return 'utf-16be';
  if (/^(fffe|..00)/.test(start)) return 'utf-16le';
  return isUtf8(bytes) ? 'utf-8' : 'windows-1252';
}
