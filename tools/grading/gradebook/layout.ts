import type { Timing } from '../../intake';
import { plainText, truncate } from '../../shared/text';
import { UserError } from '../../shared/user-error';
import { columnOf, type Row, textAt } from './sheet';

/** One person's row. */
export interface Seat {
  readonly row: Row;
  readonly id: string;
  readonly name: string;
  /** Their login and other ids, by which a plain folder, Gradescope or a list may name them. */
  readonly logins: readonly string[];
  /** Their cell in each column that may name groups. */
  readonly groups?: readonly string[];
  readonly timing?: Timing;
  readonly points: number;
  /** Why the grade must be left alone. */
  readonly lock?: string;
}

/** Where things are in one platform's export. */
export interface Layout {
  readonly platform: 'canvas' | 'moodle';
  readonly header: Row;
  readonly column: number;
  readonly seats: readonly Seat[];
  /** Whether a heading says that the work is done in groups. */
  readonly hasGroups?: boolean;
  readonly commentColumn?: number;
  /** Whether it can say how late each piece of work is. */
  readonly tellsLateness?: boolean;
  /** Cells that show whether numbers have a decimal point or a comma, the most telling first. */
  readonly numbers: readonly string[];
}

/** A cell's text, fit for an error message. */
export function quote(text: string): string {
  return `"${truncate(plainText(text).replaceAll('\n', ' '), 80)}"`;
}

export function loginsOf(header: Row, row: Row, headings: readonly string[]): string[] {
  return headings.map((heading) => textAt(row, columnOf(header, heading))).filter(Boolean);
}

/** Why a cell that holds this is no place for a grade. */
export function exemptionIn(text: string): string | undefined {
  if (/^(EX|Excused|Exempt)$/i.test(text)) return 'is excused';
  return /^#?N[/.]?A\.?$/i.test(text)
    ? `has ${text}, so the work is not assigned to them`
    : undefined;
}

/** Reads `20`, `12.50`, `12,5`, `1,000.00` and `1.000,00`. `1,000` could be either. */
export function pointsAt(row: Row, column: number): number {
  const text = textAt(row, column);
  const match = /^(\d+|\d{1,3}(?:[.,\s'’]\d{3})+(?=[.,]\d\d?$))(?:[.,](\d\d?|\d{4,}))?$/.exec(text);
  const points = match ? Number(`${match[1].replace(/\D/g, '')}.${match[2] ?? 0}`) : 0;
  if (points > 0) return points;
  throw new UserError(
    `Row ${row.line} gives the points possible as ${quote(text)}. ` +
      'They must be a plain number above 0, such as 20 or 12.50.',
  );
}
