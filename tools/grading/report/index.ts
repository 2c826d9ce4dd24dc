// report.html, and a page beside it for each student, each step and each match.
import fs from 'node:fs';
import path from 'node:path';
import type { Marks } from '../../assignment/scoring';
import type { Settings } from '../../assignment/settings';
import type { Kata } from '../../course';
import type { ClassSummary } from '../output/class-summary';
import { type OutFolder, REPORT, REPORT_FILES } from '../output/out-folder';
import { oneLine, type Row } from '../row';
import { Markup } from './html';
import { matchFile, studentFile, unitFile } from './links';
import { matchName, matchPage } from './matches';
import { Misses } from './misses';
import { overviewPage } from './overview';
import { pager } from './page';
import { rollOf, rulesPage } from './rules-page';
import { studentPage } from './student-page';
import { type Unit, unitsOf } from './units';
import { WorkView } from './work';

/** Is shown one student's whole result at a time, so that a large class need not fit in memory. */
export class Report {
  private readonly units: readonly Unit[];
  private readonly misses: Misses;
  private readonly view: WorkView;
  /** Files of HTML that wait for the rest of the page. Identical work has one folder, and one draft. */
  private readonly draftOfWork = new Map<string, string>();
  private readonly draftOfStudent = new Map<string, string>();

  constructor(
    private readonly out: OutFolder,
    { katas, settings }: { readonly katas: readonly Kata[]; readonly settings: Settings },
  ) {
    this.units = unitsOf(katas, settings);
    this.misses = new Misses(this.units);
    this.view = new WorkView(katas, this.units);
  }

  /** @param work With hidden specs in full. `dir` is shaped like exercises/. */
  add(row: Row, work?: { readonly marks?: Marks; readonly dir: string }): void {
    if (!work) return;
    const { marks, dir } = work;
    this.misses.add(row.id, marks?.katas ?? []);
    let draft = this.draftOfWork.get(dir);
    if (!draft) {
      draft = path.join(this.out.scratch, `report-${this.draftOfWork.size}`);
      fs.writeFileSync(draft, this.view.html(dir, marks).text);
      this.draftOfWork.set(dir, draft);
    }
    this.draftOfStudent.set(row.id, draft);
  }

  write(summary: ClassSummary): void {
    this.writeStudents(summary);
    this.writeRules(summary);
    this.writeMatches(summary);
    this.out.write(REPORT, [overviewPage(summary, this.units, this.misses)]);
  }

  private writeStudents({ rows, settings, copying }: ClassSummary): void {
    const pages = rows.map(({ id, name }) => ({ file: studentFile(id), name: oneLine(name, 40) }));
    for (const [index, row] of rows.entries()) {
      const team = row.group ? rows.filter(({ group }) => group?.id === row.group?.id) : [row];
      const matches = copying.matches.filter(({ left, right }) =>
        team.some(({ id }) => id === left.id || (right.kind === 'student' && id === right.id)),
      );
      const draft = this.draftOfStudent.get(row.id);
      const html = studentPage({
        ...{ row, settings, matches },
        mates: team.filter((mate) => mate !== row),
        pager: pager('students', pages, index),
        work: draft === undefined ? undefined : new Markup(fs.readFileSync(draft, 'utf8')),
      });
      this.save(pages[index].file, html);
    }
  }

  private writeRules({ rows }: ClassSummary): void {
    const roll = rollOf(rows);
    const pages = this.units.map((unit) => ({ file: unitFile(unit), name: unit.name }));
    for (const [index, unit] of this.units.entries()) {
      const html = rulesPage(unit, this.misses.of(unit), roll, pager('steps', pages, index));
      this.save(pages[index].file, html);
    }
  }

  private writeMatches({ copying: { matches, notes } }: ClassSummary): void {
    const pages = matches.map((match) => ({ file: matchFile(match), name: matchName(match) }));
    for (const [index, match] of matches.entries()) {
      this.save(pages[index].file, matchPage(match, notes, pager('copying', pages, index)));
    }
  }

  private save(file: string, html: string): void {
    this.out.write(`${REPORT_FILES}/${file}`, [html]);
  }
}
