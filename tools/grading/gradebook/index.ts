import { UserError } from '../../shared/user-error';
import { canvasLayout } from './canvas';
import { readCsvFile } from './csv-file';
import { Gradebook } from './gradebook';
import type { Layout } from './layout';
import { moodleLayout } from './moodle';
import { type Row, SEPARATORS, Sheet } from './sheet';

export type { Filled, Grade, Gradebook, Person, Who } from './gradebook';
export type { Seat } from './layout';

/** @param options `column` is the name or id of the assignment, needed when there are several. */
export function readGradebook(file: string, { column }: { column?: string } = {}): Gradebook {
  try {
    const bytes = readCsvFile(file);
    const sheets = SEPARATORS.map((separator) => new Sheet(bytes, separator));
    for (const layoutOf of [canvasLayout, moodleLayout]) {
      for (const sheet of sheets) {
        const layout = layoutOf(sheet.rows, column);
        if (!layout) continue;
        checkRows(layout);
        return new Gradebook(sheet, layout);
      }
    }
    throw new UserError(
      'It is neither a Canvas export, with the columns Student and ID, ' +
        "nor a Moodle assignment's grading worksheet, with the column Identifier.",
    );
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    throw new UserError(`The gradebook ${file} cannot be used. ${error.message}`);
  }
}

/** In a row whose cells have shifted, the grade would land on another assignment. */
function checkRows({ header, seats }: Layout): void {
  if (seats.length === 0) throw new UserError('It lists no students.');
  const width = ({ cells }: Row): number => cells.findLastIndex(({ text }) => text !== '') + 1;
  // Some programs end every row with a separator.
  const shortest = seats.reduce((least, { row }) => Math.min(least, row.cells.length), Infinity);
  const rows = new Map<string, number>();
  for (const { id, row } of seats) {
    if ((row.cells.length > shortest ? row.cells.length : width(row)) > header.cells.length) {
      throw new UserError(`Row ${row.line} has more cells than there are headings.`);
    }
    if (rows.has(id))
      throw new UserError(`Rows ${rows.get(id)} and ${row.line} both have the id ${id}.`);
    rows.set(id, row.line);
  }
}
