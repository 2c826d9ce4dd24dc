// `boardwork grade`: intake, then the specs, then scores, then the files for the instructor.
import fs from 'node:fs';
import path from 'node:path';
import { assignedKatas } from '../assignment/steps';
import { requireRoom } from '../shared/system-errors';
import { plainText } from '../shared/text';
import { UserError } from '../shared/user-error';
import type { Gradebook } from './gradebook';
import { takeIn } from '../intake';
import { type ClassSummary, idleKataWarnings } from './output/class-summary';
import { gradesCsv } from './output/grades-csv';
import { LastRun } from './output/last-run';
import { GRADEBOOK, GRADES, OutFolder } from './output/out-folder';
import { screenText } from './output/screen';
import { writeStudents } from './output/students';
import { realPath } from '../shared/paths';
import { findCopying } from './copying';
import { commentFor } from './feedback';
import { seatClass } from './groups';
import { MarkSheet } from './marking';
import { Report } from './report';
import { writeFeedbackZip } from './returning';
import { idsOf } from './row';
import { Measurer } from './running/measure';
import { checkAgainstClass, checkAgainstKatas, readSettings } from '../assignment/settings';

export interface GradeOptions {
  /** The class's folder or archive. */
  readonly source: string;
  readonly out: string;
  readonly kata?: readonly string[];
  readonly settings?: string;
  readonly gradebook?: string;
  readonly column?: string;
  readonly jobs?: number;
  readonly sandbox: boolean;
}

/** Grades a class, and says whether that went without a fault in the grader. */
export async function grade(options: GradeOptions): Promise<boolean> {
  if (!fs.existsSync(options.source)) {
    throw new UserError(`There is no folder or archive at ${options.source}.`);
  }
  if (realPath(options.source) === realPath(options.out)) {
    throw new UserError("--out cannot be the class's own folder. Name a new one.");
  }
  const gradebook = await gradebookOf(options);
  const out = new OutFolder(options.out);
  try {
    return await gradeInto(out, gradebook, options);
  } catch (error) {
    // A full disk shows itself in many ways, most of which seem to blame the specs.
    requireRoom(out.path);
    throw error;
  } finally {
    out.close();
  }
}

async function gradeInto(
  out: OutFolder,
  gradebook: Gradebook | undefined,
  options: GradeOptions,
): Promise<boolean> {
  const { source, jobs, sandbox: useSandbox } = options;
  const lastRun = new LastRun(out);
  const settingsFile = options.settings ?? lastRun.settingsFile;
  const settings = readSettings(settingsFile);
  const katas = assignedKatas(settings, options.kata);
  checkAgainstKatas(settings, katas);
  say(`Grading ${katas.map(({ id }) => id).join(', ')} in ${source}`);
  if (settingsFile) say(`Settings: ${settingsFile}`);

  const warnings: string[] = [];
  const handedIn = await takeIn(source, katas, path.join(out.scratch, 'work'), {
    onNote: (note) => warnings.push(note),
    leaveOut: [out.path, options.gradebook, settingsFile, settings.hiddenSpecs?.folder].filter(
      (file) => file !== undefined,
    ),
  });
  const submissions = seatClass(handedIn, {
    settings,
    gradebook,
    onNote: (note) => warnings.push(note),
  });
  checkAgainstClass(settings, submissions.flatMap(idsOf));
  const markSheet = new MarkSheet(out, settings, submissions);
  if (settingsFile) lastRun.rememberSettings(settingsFile);

  const measurer = new Measurer({ katas, settings, out, source, useSandbox, jobs });
  const { conditions, protection } = measurer;
  say(`${protection.description}\n`);
  const works = submissions.filter((each) => each.outcome === 'ready');
  const ran = await measurer.measure(works);
  const copying = await findCopying(works, { katas, settings, out });

  requireRoom(out.path);
  const report = new Report(out, { katas, settings });
  const rows = writeStudents(
    submissions,
    { katas, settings },
    { measurer, copying, markSheet },
    { out, report },
  );
  markSheet.save();
  warnings.push(...markSheet.warnings, ...writeFeedbackZip(rows, out).notes);
  const filled = gradebook?.fill(
    rows.map((row) => ({
      ...row,
      score: row.score.exact ?? row.score.total,
      comment: commentFor(row, settings),
    })),
  );
  const summary: ClassSummary = {
    source: path.basename(path.resolve(source)),
    ...{ katas, settings, conditions, protection, rows, copying },
    moves: lastRun.movesTo(rows),
    warnings: [...idleKataWarnings(rows, katas), ...warnings],
    gradebook: filled && gradebook && { ...filled, column: gradebook.column },
  };
  if (filled) out.write(GRADEBOOK, [filled.bytes]);
  out.write(GRADES, [gradesCsv(summary)]);
  report.write(summary);
  out.removeStale();
  say(screenText(summary, ran, options.out));
  for (const file of out.setAside) say(`Your edited copy is now ${path.join(options.out, file)}`);
  // Last, so that an interrupted regrade lists the same moves when it is run again.
  lastRun.rememberScores(rows);
  return rows.every(({ outcome }) => outcome !== 'grader-fault');
}

async function gradebookOf({ gradebook, column }: GradeOptions): Promise<Gradebook | undefined> {
  if (gradebook === undefined && column !== undefined) {
    throw new UserError('--column names a column of the gradebook, so it needs --gradebook.');
  }
  if (gradebook === undefined) return undefined;
  const { readGradebook } = await import('./gradebook');
  return readGradebook(gradebook, { column });
}

function say(text: string): void {
  console.log(plainText(text));
}
