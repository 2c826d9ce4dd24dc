import { UserError } from '../../shared/user-error';
import { exemptionIn, type Layout, loginsOf, pointsAt, quote, type Seat } from './layout';
import { timingIn } from './moodle-status';
import { columnOf, type Row, textAt } from './sheet';

/** `Participant 123`, in any language. */
const PARTICIPANT = /^\p{L}[\p{L}\p{M}\s/:*_·.-]{1,40}(\d+)$/u;

const NO = /^(no|nein|non|nee|nej|nei|não|nie|ne|ei|nem|nu|hayır|нет|ні|όχι|いいえ|否|아니오)$/iu;

const GROUP =
  /^(group|groupe|gruppe|grupp?[oa]?|groep|ryhmä|skupina|группа|група|グループ|小组)$/iu;

/** What stands in the Group column of someone who cannot hand in. */
const NO_GROUP = /^(Not a member of any|Member of more than one) group/i;

const COMMENTS = /feedback|[ck]omm?ent|[кk]омм?ент|コメント/iu;

/** The layout of a Moodle grading worksheet, or `undefined` if these rows are not one. */
export function moodleLayout(rows: readonly Row[], wanted?: string): Layout | undefined {
  const english = rows.find((row) => columnOf(row, 'Identifier') >= 0);
  const idColumn = english ? columnOf(english, 'Identifier') : 0;
  const idOf = (row: Row): string | undefined => PARTICIPANT.exec(textAt(row, idColumn))?.[1];
  const header = english ?? rows[rows.findIndex(idOf) - 1];
  if (!header || (!english && header.cells.length < 4)) return undefined;

  const column = columnOf(header, wanted?.trim() ?? 'Grade');
  if (column < 0) {
    throw new UserError(
      `It has no column called ${quote(wanted ?? 'Grade')}. Name the one for grades with --column: ` +
        `${header.cells.map(({ text }) => quote(text)).join(', ')}.`,
    );
  }
  if (english && column !== columnOf(header, 'Grade')) {
    throw new UserError('Moodle reads only the column "Grade". Leave out --column.');
  }
  // In every language, the name follows the identifier and the maximum follows the grade.
  const pointsColumn = english ? columnOf(header, 'Maximum Grade') : column + 1;
  const nameColumn = english ? columnOf(header, 'Full name') : 1;
  if (pointsColumn < 0) {
    throw new UserError('It has no "Maximum Grade". Set the assignment to be graded in points.');
  }

  // Without the English headings, these are known only roughly by their place.
  const middle = [...header.cells.keys()].slice(nameColumn + 1, column);
  const groupColumn = header.cells.findIndex(({ text }) => GROUP.test(text));
  const hasGroups = groupColumn >= 0;
  const groupColumns = hasGroups ? [groupColumn] : english ? [] : middle;
  const statusColumns = english ? [columnOf(header, 'Status')] : middle;
  const last = header.cells.findLastIndex(({ text }) => text !== '');
  const commentColumn = english
    ? columnOf(header, 'Feedback comments')
    : COMMENTS.test(textAt(header, last)) && last > pointsColumn
      ? last
      : -1;
  const lockColumns = english
    ? [columnOf(header, 'Grade can be changed')]
    : [pointsColumn + 1, pointsColumn + 2];

  const body = rows.slice(rows.indexOf(header) + 1).filter((row) => textAt(row, idColumn) !== '');
  const seats = body.map((row): Seat => {
    const [identifier, id] = [textAt(row, idColumn), idOf(row)];
    if (!id) {
      throw new UserError(
        `Row ${row.line} has the identifier ${quote(identifier)}, which is not one of Moodle's. Download it again.`,
      );
    }
    const isLocked = lockColumns.some((each) => NO.test(textAt(row, each)));
    const cellsIn = (columns: number[]): string[] => columns.map((each) => textAt(row, each));
    return {
      row,
      id,
      name: textAt(row, nameColumn) || identifier,
      logins: [
        ...loginsOf(header, row, ['Email address', 'Username', 'ID number']),
        ...(english ? [] : cellsIn(middle).filter((text) => /^\S+@\S+$/.test(text))),
      ],
      groups: cellsIn(groupColumns).map((text) => (NO_GROUP.test(text) ? '' : text)),
      timing: cellsIn(statusColumns).map(timingIn).find(Boolean),
      points: pointsAt(row, pointsColumn),
      lock: isLocked ? 'has a grade that is locked in Moodle' : exemptionIn(textAt(row, column)),
    };
  });
  const numbers = [pointsColumn, column].flatMap((each) => body.map((row) => textAt(row, each)));
  return {
    platform: 'moodle',
    ...{ header, column, seats, numbers, hasGroups },
    commentColumn: commentColumn < 0 ? undefined : commentColumn,
    tellsLateness: english !== undefined && statusColumns[0] >= 0,
  };
}
