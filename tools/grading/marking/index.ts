// marks.csv: written for the marker, and read back on the next run. It is theirs, and only grows.
import fs from 'node:fs';
import path from 'node:path';
import type { Marking } from '../../assignment/marked';
import type { Settings } from '../../assignment/settings';
import type { Group, Submission } from '../../intake';
import { writeAtomically } from '../../shared/files';
import { atPath } from '../../shared/system-errors';
import { UserError } from '../../shared/user-error';
import type { OutFolder } from '../output/out-folder';
import { nameAndId } from '../row';
import { columnsOf, type Criterion, headingOf } from './columns';
import { BLANK, type Entry, isBlank, readEntries, type Reading } from './entries';
import { History } from './history';
import { groupKeyOf, keyOf, type Party, rollOf } from './roll';
import { KEY_HEADING, Table } from './table';

export const MARKS = 'marks.csv';
const WORKBOOKS = ['marks.xlsx', 'marks.xls', 'marks.ods', 'marks.numbers'];
const MOST_LISTED = 20;
const CHANGED_WORK = `The work has changed since it was marked, and the marks still count. Look again, and then change its points or comment in ${MARKS}.`;

export class MarkSheet {
  /** For the class as a whole. */
  readonly warnings: string[] = [];
  private readonly file: string;
  private readonly rubric: readonly Criterion[];
  private readonly roll: ReadonlyMap<string, Party>;
  private readonly history: History;
  /** The file as it was when the run began. */
  private readonly bytes: Buffer | undefined;
  /** There is none while someone else's file has the name. */
  private readonly table: Table | undefined;
  private readonly entries: ReadonlyMap<string, Entry> = new Map();

  /** Refuses a sheet with a mistake in it, before any code runs. */
  constructor(out: OutFolder, { marked }: Settings, submissions: readonly Submission[]) {
    this.file = path.join(out.path, MARKS);
    this.rubric = Object.entries(marked?.rubric ?? {}).map(([name, most]) => ({ name, most }));
    this.roll = rollOf(submissions);
    this.history = new History(path.join(out.own, 'marks'));
    this.bytes = this.read();
    this.table = this.tableOf(this.bytes);
    if (!this.table) return;

    const { entries, mistakes, unused } = this.readingOf(this.table);
    if (mistakes.length > 0) {
      throw new UserError([`${this.file} needs mending.`, ...firstOf(mistakes)].join('\n  '));
    }
    this.entries = entries;
    this.warnings.push(
      ...[...unused, ...this.losses(), ...this.newerWorkbooks()].map((text) => `${MARKS}: ${text}`),
    );
  }

  /** Each cell of a member's own row that is filled in overrides the group's. */
  markingOf({ id, group, outcome }: Submission): Marking | undefined {
    const keys = [keyOf(id), ...(group ? [groupKeyOf(group.id)] : [])];
    return this.markingFor(keys, outcome !== 'missing');
  }

  /** Without anything from a member's own row. */
  markingOfGroup({ id }: Group): Marking | undefined {
    return this.markingFor([groupKeyOf(id)], true);
  }

  /** Adds the rows and columns that are missing, and says whether there is a sheet. */
  save(): boolean {
    if (!this.table) return false;
    if (this.bytes?.length) this.history.keepCopy(this.bytes);
    // Grading takes minutes, and the marker may have saved meanwhile.
    const now = this.read();
    if (now && !now.equals(this.bytes ?? Buffer.alloc(0))) {
      this.warnings.push(`${MARKS} was saved during this run. Grade again to count what is new.`);
      return true;
    }
    this.history.record(this.roll.values(), this.entries);
    const grown = this.grown(this.table);
    if (grown) this.write(grown);
    return true;
  }

  private markingFor(keys: readonly string[], hasWork: boolean): Marking | undefined {
    const given = keys.flatMap((key) => {
      const [party, entry] = [this.roll.get(key), this.entries.get(key)];
      return party && entry && !isBlank(entry) ? [{ party, entry }] : [];
    });
    if (given.length === 0 && (!hasWork || this.rubric.length === 0)) return undefined;
    const criteria = this.rubric.map((criterion) => {
      const values = given.map(({ entry }) => entry.points[headingOf(criterion)]);
      return { ...criterion, points: values.find((value) => value !== undefined) ?? null };
    });
    const isComplete = criteria.length > 0 && criteria.every(({ points }) => points !== null);
    const sum = (part: 'points' | 'most'): number =>
      criteria.reduce((total, criterion) => total + Number(criterion[part]), 0);
    const hasChanged = given.some(
      ({ party, entry }) => this.history.markedWork(party, entry) !== party.work,
    );
    return {
      ...(isComplete && { earned: sum('points') / sum('most') }),
      criteria,
      comment: given.find(({ entry }) => entry.comment)?.entry.comment ?? '',
      ...(hasChanged && { concern: CHANGED_WORK }),
    };
  }

  private read(): Buffer | undefined {
    return fs.existsSync(this.file)
      ? atPath(this.file, () => fs.readFileSync(this.file))
      : undefined;
  }

  private tableOf(bytes: Buffer | undefined): Table | undefined {
    const { file, history } = this;
    const copy = history.hasMarks ? ` The last one that was read is ${history.lastCopy}.` : '';
    if (!bytes && copy) {
      throw new UserError(
        `${file} has gone, and it had marks in it. Put it back.${copy} To start afresh, leave an empty file in its place.`,
      );
    }
    if (!bytes?.length) return Table.empty();
    const isWorkbook = /^(504b0304|d0cf11e0)/.test(bytes.toString('hex', 0, 4));
    if (isWorkbook) {
      throw new UserError(`${file} is a workbook under that name. Save it as "CSV UTF-8".`);
    }
    const table = Table.read(bytes);
    if (table?.headings.some((heading) => /^(comment|.*\(out of [\d.]+\))[;\t]/.test(heading))) {
      throw new UserError(
        `${file} was opened with all its cells in column A. Split that at commas, with "Text to Columns", and move the marks under their headings.`,
      );
    }
    if (table) return table;
    const foreign = `${file} has no column "${KEY_HEADING}", so it is not the grader's sheet.`;
    if (copy || this.rubric.length > 0) {
      throw new UserError(`${foreign} ${copy ? `Put the column back.${copy}` : 'Rename it.'}`);
    }
    this.warnings.push(`${foreign} It was left alone. Rename it to get a sheet for comments.`);
    return undefined;
  }

  private readingOf(table: Table): Reading {
    return readEntries(table, this.rubric, this.roll, (key) => this.history.knows(key));
  }

  /** As when an older sheet is saved over a newer one. */
  private losses(): string[] {
    const headings = this.rubric.map(headingOf);
    const lost = [...this.roll.values()].filter(({ key }) => {
      const [before, now] = [this.history.entryOf(key), this.entries.get(key) ?? BLANK];
      const isGone = (name: string): boolean => name in before.points && !(name in now.points);
      return headings.some(isGone) || (before.comment !== '' && now.comment === '');
    });
    if (lost.length === 0) return [];
    return [
      `Marks or comments that the last run read have gone, for ${firstOf(lost.map(nameAndId)).join('; ')}. They are still in ${this.history.lastCopy}.`,
    ];
  }

  private newerWorkbooks(): string[] {
    const timeOf = (file: string): number =>
      fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    return WORKBOOKS.filter(
      (name) => timeOf(path.join(path.dirname(this.file), name)) > timeOf(this.file),
    ).map((name) => `${name} is newer, but only this file is read. Save that as "CSV UTF-8".`);
  }

  private grown(table: Table): Buffer | undefined {
    const found = columnsOf(table.headings, this.rubric);
    const headings = [
      ...(found.id < 0 ? ['id'] : []),
      ...(found.name < 0 ? ['name'] : []),
      ...this.rubric.filter((_, index) => found.criteria[index].length === 0).map(headingOf),
      ...(found.comments.length === 0 ? ['comment'] : []),
    ];
    const all = [...table.headings, ...headings];
    const columns = columnsOf(all, this.rubric);
    const rows = [...this.roll.values()]
      .filter(({ key, needsRow }) => needsRow && !this.entries.has(key))
      .map(({ key, id, name }) => {
        const cells = { [columns.key]: key, [columns.id]: id, [columns.name]: name };
        return all.map((_, column) => cells[column] ?? '');
      });
    return headings.length + rows.length > 0 ? table.with(headings, rows) : undefined;
  }

  private write(bytes: Buffer): void {
    try {
      // The sheet may be a link to one that markers share.
      writeAtomically(fs.existsSync(this.file) ? fs.realpathSync(this.file) : this.file, bytes);
    } catch (error) {
      if (!['EBUSY', 'EPERM', 'EACCES'].includes(Object(error).code)) throw error;
      this.warnings.push(
        `${MARKS} needs more rows or columns, but cannot be written. Close it, and grade again.`,
      );
    }
  }
}

function firstOf(texts: readonly string[]): string[] {
  const more = texts.length - MOST_LISTED;
  return [...texts.slice(0, MOST_LISTED), ...(more > 0 ? [`and ${more} more`] : [])];
}
