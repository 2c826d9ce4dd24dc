// `boardwork grade`: intake, then the specs, then scores, then the files for the instructor.
import fs from 'node:fs';
import path from 'node:path';
import { checkAgainstClass } from '../assignment/settings';
import { type Submission, takeIn } from '../intake';
import { requireRoom } from '../shared/system-errors';
import { plainText } from '../shared/text';
import { findCopying } from './copying';
import { commentFor } from './feedback';
import { seatClass } from './groups';
import { Judge } from './judge';
import { MarkSheet, MARKS } from './marking';
import { type ClassSummary, classWarnings } from './output/class-summary';
import { gradesCsv } from './output/grades-csv';
import { LastRun } from './output/last-run';
import {
  FEEDBACK,
  FEEDBACK_ZIP,
  GRADEBOOK,
  GRADES,
  OutFolder,
  REPORT,
  RESULTS,
} from './output/out-folder';
import { screenText } from './output/screen';
import { writeStudents } from './output/students';
import { checkCommandLine, type GradeOptions, Plan } from './plan';
import { Report } from './report';
import { writeFeedbackZip } from './returning';
import { idsOf } from './row';
import { Measurer } from './running/measure';
import { Sightings } from './sightings';

/** Grades a class, and says whether that went without a fault in the grader. */
export async function grade(options: GradeOptions): Promise<boolean> {
  checkCommandLine(options, OutFolder.existsAt(options.out));
  const out = new OutFolder(options.out);
  try {
    return await gradeInto(out, options);
  } catch (error) {
    // A full disk shows itself in many ways, most of which seem to blame the specs.
    requireRoom(out.path);
    throw error;
  } finally {
    out.close();
  }
}

async function gradeInto(out: OutFolder, options: GradeOptions): Promise<boolean> {
  const lastRun = new LastRun(out);
  const plan = new Plan(options, out, lastRun);
  const { source, settings, katas, useSandbox, jobs } = plan;
  say(`Grading ${katas.map(({ id }) => id).join(', ')} in ${source}`);
  if (plan.settingsFile) say(`Settings: ${plan.settingsFile}`);
  if (plan.recalled.length > 0) say(`As last time: ${plan.recalled.join(' ')}`);

  const warnings = options.note ? [options.note] : [];
  const submissions = await takeInClass(plan, out, (note) => warnings.push(note));
  const markSheet = new MarkSheet(out, settings, submissions);
  if (!lastRun.keptOptions && options.gradebook === undefined && out.moveAside(GRADEBOOK)) {
    warnings.push(`The old ${GRADEBOOK} was set aside. To fill a new one, give --gradebook.`);
  }
  plan.remember();

  const measurer = new Measurer({ katas, settings, out, source, useSandbox, jobs });
  const { conditions, protection } = measurer;
  say(`${protection.description}\n`);
  const works = submissions.filter((each) => each.outcome === 'ready');
  const ran = await measurer.measure(works);
  const copying = await findCopying(works, { katas, settings, out });

  requireRoom(out.path);
  const report = new Report(out, { katas, settings });
  const sightings = new Sightings(out, lastRun.idsWithoutWork);
  const judge = new Judge({ katas, settings, measurer, copying, markSheet, sightings });
  const rows = writeStudents(submissions, {
    katas,
    settings,
    conditions,
    judge,
    markSheet,
    report,
    out,
  });
  const hasMarks = markSheet.save();
  const returned = writeFeedbackZip(rows, out);
  const { gradebook } = plan;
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
    warnings: [...classWarnings(rows, katas, settings), ...warnings, ...markSheet.warnings],
    gradebook: filled && gradebook && { ...filled, column: gradebook.column },
  };
  if (filled) out.write(GRADEBOOK, [filled.bytes]);
  out.write(GRADES, [gradesCsv(summary)]);
  report.write(summary);
  out.removeStale();

  const written = [
    ...[REPORT, GRADES, filled && GRADEBOOK, hasMarks && MARKS, RESULTS],
    ...[FEEDBACK + path.sep, returned.isWritten && FEEDBACK_ZIP],
  ].flatMap((name) => (name ? path.join(options.out, name) : []));
  say(screenText(summary, ran, written, returned.notes));
  for (const file of out.setAside) say(`Your edited copy is now ${path.join(options.out, file)}`);
  // Last, so that an interrupted regrade lists the same moves when it is run again.
  lastRun.rememberScores(rows);
  sightings.save();
  return rows.every(({ outcome }) => outcome !== 'grader-fault');
}

/** One submission for each person in the class. */
async function takeInClass(
  plan: Plan,
  out: OutFolder,
  onNote: (note: string) => void,
): Promise<Submission[]> {
  const { source, katas, settings, gradebook, gradebookFile, settingsFile } = plan;
  const { hiddenSpecs, groups, copying } = settings;
  const ours = [gradebookFile, settingsFile, hiddenSpecs?.folder, groups, copying?.pastTerms];
  const leaveOut = [out.path, ...ours].filter((file) => typeof file === 'string');
  const handedIn = await takeIn(source, katas, path.join(out.scratch, 'work'), {
    onNote,
    knownIds: gradebook && new Set(gradebook.ids),
    leaveOut: leaveOut.filter((file) => fs.existsSync(file)),
  });
  plan.dropForeignGradebook(handedIn, onNote);
  const submissions = seatClass(handedIn, { settings, gradebook: plan.gradebook, onNote });
  checkAgainstClass(settings, submissions.flatMap(idsOf));
  return submissions;
}

function say(text: string): void {
  console.log(plainText(text));
}
