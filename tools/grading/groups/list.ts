// The instructor's list of groups: in the settings, or in a CSV file that they name.
import type { Settings } from '../../assignment/settings';
import { groupBy } from '../../intake/group-by';
import { decodeText } from '../../shared/text';
import { UserError } from '../../shared/user-error';
import { readCsvFile } from '../gradebook/csv-file';
import { loginsOf, quote } from '../gradebook/layout';
import { columnOf, type Row, SEPARATORS, Sheet, textAt } from '../gradebook/sheet';

export interface ListedMember {
  /** An id, a login or an email address. */
  readonly id: string;
  readonly name?: string;
  /** Marked with a star: their work is the one to grade. */
  readonly isChosen: boolean;
  /** Only from Canvas's own export, where `id` is Canvas's and no typo. */
  readonly canvasLogins?: readonly string[];
}

export interface ListedGroup {
  readonly name: string;
  readonly members: readonly ListedMember[];
}

interface Columns {
  readonly header?: Row;
  readonly group: number;
  readonly member: number;
}

const GROUP_HEADING = /^(group|team|pair|gruppe|groupe|grupo|groep)([ _]?name)?$/i;

/** The most telling first. */
const MEMBER_HEADINGS = [
  /^canvas[ _]?user[ _]?id$/i,
  /^((student|user|member|sis user)[ _]?)?id$|^sid$/i,
  /^((sis )?login([ _]?id)?|username|e-?mail( address)?)$/i,
  /^(student|member)$/i,
];

export function readGroups(
  groups: Settings['groups'],
  onNote: (note: string) => void,
): ListedGroup[] {
  if (typeof groups !== 'string') {
    return Object.entries(groups ?? {}).map(([name, ids]) => ({
      name,
      members: ids.map(memberOf),
    }));
  }
  try {
    return groupsIn(rowsOf(groups), onNote);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    throw new UserError(`The list of groups ${groups} cannot be used. ${error.message}`);
  }
}

function memberOf(text: string): ListedMember {
  const id = text.replace(/^\s*\*|\*\s*$/g, '').trim();
  return { id, isChosen: id !== text.trim() };
}

/** Split at the separator that gives a row of headings, or else the most rows of several cells. */
function rowsOf(file: string): readonly Row[] {
  const bytes = Buffer.from(decodeText(readCsvFile(file)));
  const readings = SEPARATORS.map((separator) =>
    new Sheet(bytes, separator).rows.filter((row) => !/^sep=/.test(textAt(row, 0))),
  );
  const splits = (rows: readonly Row[]): number =>
    rows.filter((row) => filled(row).length > 1).length;
  return (
    readings.find((rows) => rows.some(isHeader)) ??
    readings.sort((a, b) => splits(b) - splits(a))[0]
  );
}

function filled({ cells }: Row): number[] {
  return cells.flatMap(({ text }, column) => (text === '' ? [] : [column]));
}

function isHeader(row: Row): boolean {
  return filled(row).length > 1 && row.cells.some(({ text }) => GROUP_HEADING.test(text));
}

function groupsIn(rows: readonly Row[], onNote: (note: string) => void): ListedGroup[] {
  const { header, group, member } = columnsOf(rows);
  const isCanvas = header !== undefined && MEMBER_HEADINGS[0].test(textAt(header, member));
  const body = rows.filter(
    (row) => !header || (row.line > header.line && textAt(row, member) !== textAt(header, member)),
  );
  const alone = body.filter((row) => !textAt(row, group)).map(({ line }) => line);
  // Merged cells are saved like this, with the group's name in its first row alone.
  if (alone.length > 0 && !isCanvas) {
    onNote(
      `These rows of the list of groups name no group, so they are graded alone: ${alone.join(', ')}.`,
    );
  }
  const memberAt = (row: Row): ListedMember => {
    const text = textAt(row, member).replace(/^(\d+)[.,]0+$/, '$1');
    if (header && row.cells.slice(header.cells.length).some((cell) => cell.text !== '')) {
      throw new UserError(`Row ${row.line} has more cells than there are headings.`);
    }
    if (!text) throw new UserError(`Row ${row.line} names no member.`);
    if (/^\d[.,]\d+E\+\d+$/i.test(text) || (isCanvas && !/^[\d\s*]+$/.test(text))) {
      throw new UserError(
        `Row ${row.line} has ${quote(text)} for an id. A spreadsheet may have changed it.`,
      );
    }
    return {
      ...memberOf(text),
      name: (header && textAt(row, columnOf(header, 'name', 'full name'))) || undefined,
      canvasLogins: isCanvas
        ? loginsOf(header, row, ['login_id', 'login id', 'user_id', 'user id'])
        : undefined,
    };
  };
  const groups = groupBy(
    body.filter((row) => textAt(row, group)),
    (row) => textAt(row, group).normalize().toLowerCase().replace(/\s+/g, ' '),
  );
  if (groups.size === 0) throw new UserError('It puts nobody in a group.');
  return [...groups.values()].map((members) => ({
    name: textAt(members[0], group),
    members: members.map(memberAt),
  }));
}

function columnsOf(rows: readonly Row[]): Columns {
  const advice = 'Give it one row for each member, under the headings "group" and "id".';
  const header = rows.find(isHeader);
  if (header) {
    const under = (heading: RegExp): number =>
      header.cells.findIndex(({ text }) => heading.test(text));
    const group = under(GROUP_HEADING);
    const others = filled(header).filter((column) => column !== group);
    const member =
      others.length === 1 ? others[0] : MEMBER_HEADINGS.map(under).find((at) => at >= 0);
    if (member === undefined) throw new UserError(`No column holds the members' ids. ${advice}`);
    if (
      others.some(
        (column) => column !== member && textAt(header, column) === textAt(header, member),
      )
    ) {
      throw new UserError(`Several columns are called ${quote(textAt(header, member))}. ${advice}`);
    }
    return { header, group, member };
  }
  const columns = [...new Set(rows.flatMap(filled))];
  // A group's name comes again for each member, and a member comes once.
  const repeating = columns.filter((column) => {
    const texts = rows.map((row) => textAt(row, column)).filter(Boolean);
    return new Set(texts).size < texts.length;
  });
  if (columns.length !== 2 || repeating.length !== 1) {
    throw new UserError(`It does not show which column holds the groups. ${advice}`);
  }
  return { group: repeating[0], member: columns[1 - columns.indexOf(repeating[0])] };
}
