import { UserError } from '../../shared/user-error';
import { exemptionIn, type Layout, loginsOf, pointsAt, quote, type Seat } from './layout';
import { columnOf, type Row, textAt } from './sheet';

const ASSIGNMENT = /^(.*?) ?\((\d+)\)$/s;

/** The layout of a Canvas export, or `undefined` if these rows are not one. */
export function canvasLayout(rows: readonly Row[], wanted?: string): Layout | undefined {
  const header = rows.find(
    (row) => columnOf(row, 'ID') >= 0 && columnOf(row, 'Student', 'LastName') >= 0,
  );
  if (!header) return undefined;
  const body = rows.slice(rows.indexOf(header) + 1);
  const idColumn = columnOf(header, 'ID');
  const column = assignmentColumn(header, wanted);
  // In another language, it is still the last row before the first student.
  const pointsRow =
    body.find((row) => !textAt(row, idColumn) && columnOf(row, 'Points Possible') >= 0) ??
    body
      .slice(
        0,
        body.findIndex((row) => textAt(row, idColumn)),
      )
      .findLast((row) => textAt(row, 0));
  if (!pointsRow) throw new UserError('It has no "Points Possible" row. Export it again.');
  const points = pointsAt(pointsRow, column);

  const seats = body
    .filter((row) => textAt(row, idColumn) !== '')
    .map((row): Seat => {
      const id = textAt(row, idColumn);
      if (!/^\d+$/.test(id)) {
        throw new UserError(
          `Row ${row.line} has the ID ${quote(id)}, which is not one of Canvas's. Export it again.`,
        );
      }
      const name = loginsOf(header, row, ['Student', 'LastName', 'FirstName']).join(', ');
      const logins = loginsOf(header, row, ['SIS User ID', 'SIS Login ID']);
      const lock = exemptionIn(textAt(row, column));
      return { row, id, name, logins, points, lock };
    })
    .filter((seat) => !isTestStudent(seat));
  const assignments = assignmentColumns(header);
  const numbers = body.flatMap((row) => assignments.map((each) => textAt(row, each)));
  return {
    platform: 'canvas',
    header,
    column,
    seats,
    numbers: [textAt(pointsRow, column), ...numbers],
  };
}

function isTestStudent({ name }: Seat): boolean {
  return /^(Student, Test|Test Student)$/.test(name);
}

function assignmentColumns({ cells }: Row): number[] {
  return cells.flatMap(({ text }, column) => (ASSIGNMENT.test(text) ? [column] : []));
}

function assignmentColumn(header: Row, wanted?: string): number {
  const all = assignmentColumns(header);
  if (all.length === 0) {
    throw new UserError('It has no assignment. Publish one in Canvas, and export it again.');
  }
  const plain = (text: string): string => text.normalize().trim().toLowerCase();
  const matching = all.filter(
    (column) =>
      wanted === undefined ||
      ASSIGNMENT.exec(textAt(header, column))?.some((part) => plain(part) === plain(wanted)),
  );
  if (matching.length === 1) return matching[0];
  const problem = `It has ${matching.length || 'no'} assignments${wanted === undefined ? '' : ` called ${quote(wanted)}`}`;
  const choices = (matching.length > 0 ? matching : all).map((each) => quote(textAt(header, each)));
  throw new UserError(`${problem}. Choose one with --column: ${choices.join(', ')}.`);
}
