// What the marker has entered in marks.csv, and their mistakes.
import type { Row } from '../gradebook/sheet';
import { oneLine } from '../row';
import { columnsOf, type Criterion, headingOf } from './columns';
import { KEY, ownerOf, type Party } from './roll';
import { cellText, placeOf, type Table } from './table';

export interface Entry {
  /** By the criterion's heading. A blank is left out. */
  readonly points: Readonly<Record<string, number>>;
  readonly comment: string;
}

export interface Reading {
  /** By key, for everyone who has a row. */
  readonly entries: Map<string, Entry>;
  readonly mistakes: string[];
  /** What is in the sheet and counts for nothing. */
  readonly unused: string[];
}

export const BLANK: Entry = { points: {}, comment: '' };

export function isBlank({ points, comment }: Entry): boolean {
  return comment === '' && Object.keys(points).length === 0;
}

export function readEntries(
  table: Table,
  rubric: readonly Criterion[],
  roll: ReadonlyMap<string, Party>,
  isKnown: (key: string) => boolean,
): Reading {
  const columns = columnsOf(table.headings, rubric);
  const mistakes: string[] = [];
  const unused: string[] = [];
  const rowsByKey = new Map<string, Row[]>();
  const strays: string[] = [];
  const complain = (row: Row, column: number, text: string): void => {
    const heading = oneLine(table.headings[column] ?? '', 60);
    mistakes.push(`${placeOf(row, column)}${heading && `, "${heading}"`}: ${oneLine(text)}`);
  };

  for (const row of table.rows) {
    const [key, id, name] = [columns.key, columns.id, columns.name].map((at) => cellText(row, at));
    if (key === table.headings[columns.key]) continue;
    const owner = ownerOf({ key, id, name }, roll, isKnown);
    const isFilled = [...columns.criteria.flat(), ...columns.comments].some((at) =>
      cellText(row, at),
    );
    if (owner && 'mistake' in owner) {
      if (isFilled) complain(row, columns.id, owner.mistake);
    } else if (owner && roll.has(owner.key)) {
      rowsByKey.set(owner.key, [...(rowsByKey.get(owner.key) ?? []), row]);
      checkLength(row);
    } else if (isFilled) strays.push(`${row.line}${name && ` (${oneLine(name, 60)})`}`);
  }

  /** A comma that was typed in a text editor moves every later cell along. */
  function checkLength(row: Row): void {
    const { length } = table.header.cells;
    const beyond = row.cells.findIndex(({ text }, column) => column >= length && text !== '');
    const isShifted =
      row.cells.length > length && columns.comments.some((at) => /^\d+$/.test(cellText(row, at)));
    if (beyond < 0 && !isShifted) return;
    complain(
      row,
      Math.max(beyond, length),
      'The row has more cells than there are headings. Put quotes around a cell with a comma in it, or give this column a heading.',
    );
  }

  function pointsIn(row: Row, column: number, { most }: Criterion): number | undefined {
    const text = cellText(row, column);
    // Not NFKC, which would make 32 of 3².
    const typed = text.replace(/[！-～]/g, (wide) => wide.normalize('NFKC')).replace(/^'/, '');
    const points = Number(typed.replace(',', '.'));
    if (!/^[+-]?(\d+[.,]?\d*|[.,]\d+)(E[+-]\d+)?$/i.test(typed)) {
      complain(row, column, `"${oneLine(text, 40)}" is not a number. Give 0 to ${most}.`);
    } else if (points < 0 || points > most) {
      complain(row, column, `${text} is ${points < 0 ? 'below 0' : `over the most, ${most}`}.`);
    } else return Math.abs(points);
    return undefined;
  }

  function commentIn(row: Row, column: number): string {
    const text = cellText(row, column);
    if (/^(#[A-Z/0]+[?!]|#N\/A|Err:\d+)$/.test(text)) {
      complain(row, column, `The spreadsheet took this for a formula. Type ' before it.`);
    } else if (text.includes('\n') && KEY.test(text)) {
      complain(row, column, 'A quotation mark is not closed, so this holds the rows below it.');
    }
    return text;
  }

  /** Someone may have several rows, as when two markers' sheets are joined, if they agree. */
  function agreed<T>(
    rows: readonly Row[],
    among: readonly number[],
    valueIn: (row: Row, column: number) => T | undefined,
  ): T | undefined {
    const [first, ...others] = rows
      .flatMap((row) => among.map((column) => ({ row, column })))
      .filter(({ row, column }) => cellText(row, column) !== '')
      .map(({ row, column }) => ({ row, column, value: valueIn(row, column) }))
      .filter(({ value }) => value !== undefined);
    for (const { row, column } of others.filter(({ value }) => value !== first.value)) {
      const place = placeOf(first.row, first.column).replace('Row', 'row');
      complain(row, column, `This differs from ${place}, which is for the same work. Keep one.`);
    }
    return first?.value;
  }

  const entries = new Map<string, Entry>();
  for (const [key, rows] of rowsByKey) {
    const points = rubric.flatMap((criterion, index) => {
      const value = agreed(rows, columns.criteria[index], (row, at) =>
        pointsIn(row, at, criterion),
      );
      return value === undefined ? [] : [[headingOf(criterion), value]];
    });
    const comment = agreed(rows, columns.comments, commentIn) ?? '';
    entries.set(key, { points: Object.fromEntries(points), comment });
  }

  if (strays.length > 0) {
    unused.push(
      `These rows are for nobody in this download, and are kept: ${strays.join(', ')}. To give one to someone, empty its key and type their id.`,
    );
  }
  for (const column of columns.old.filter((at) => table.rows.some((row) => cellText(row, at)))) {
    unused.push(
      `"${oneLine(table.headings[column], 80)}" is not in the rubric. It is kept, and does not count. If its points still hold, give it the new column's heading.`,
    );
  }
  return { entries, mistakes, unused };
}
