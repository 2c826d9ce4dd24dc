// Writes results.json and the feedback files, with one student's full result in memory at a time.
import type { Settings } from '../../assignment/settings';
import type { Kata } from '../../course';
import type { Submission } from '../../intake';
import { type KataResult, tally } from '../../runner';
import { feedbackText } from '../feedback';
import { publishableKata } from '../hidden';
import type { Judge } from '../judge';
import type { MarkSheet } from '../marking';
import type { Report } from '../report';
import { keepGroupFeedback } from '../returning';
import type { KataTallies, Row } from '../row';
import type { Conditions } from '../running/measure';
import { feedbackNames } from './feedback-names';
import { type OutFolder, RESULTS } from './out-folder';

interface Run {
  readonly katas: readonly Kata[];
  readonly settings: Settings;
  readonly conditions: Conditions;
  readonly judge: Judge;
  readonly markSheet: MarkSheet;
  readonly report: Report;
  readonly out: OutFolder;
}

export function writeStudents(submissions: readonly Submission[], run: Run): Row[] {
  const { katas, settings, conditions, judge, report, out } = run;
  const rows: Row[] = [];
  const files = feedbackNames(submissions);

  function* pieces(): Generator<string> {
    yield `{"version":1,\n"gradedWith":${json({ ...conditions, settings })},\n"submissions":[`;
    for (const [index, submission] of submissions.entries()) {
      const { id, name, platform, group, edition, origin, timing } = submission;
      const { marks, ...judged } = judge.judge(submission);
      const results = (marks?.katas ?? []).map((result) => publishableKata(result, settings));
      const student = { id, name, platform, ...judged, feedbackFile: files[index], group, edition };
      const tallies = results.map((result, at) => talliesOf(katas[at], result));
      const row: Row = { ...student, origin, timing, katas: tallies };
      const work = submission.outcome === 'ready' ? submission : undefined;
      rows.push(row);
      report.add(row, work && { marks, dir: work.dir });
      out.write(row.feedbackFile, [feedbackText({ ...row, marks }, katas, settings)]);
      keepGroupFeedback({ ...row, marks }, run);

      const { total, ...parts } = row.score;
      const entry = {
        ...student,
        score: total,
        concerns: [...(row.settled ?? []), ...row.concerns],
        parts,
        work: work?.hashes ?? {},
        styleProblems: marks?.styleProblems,
        katas: results,
      };
      yield `${index === 0 ? '' : ','}\n${json(entry)}`;
    }
    yield '\n]}\n';
  }

  out.write(RESULTS, pieces());
  return rows;
}

function talliesOf(kata: Kata, { core, stretch, specs, tracks = {} }: KataResult): KataTallies {
  const steps = kata.steps.map(({ number }) => tally(specs.filter(({ step }) => step === number)));
  const counts = Object.entries(tracks).map(([name, track]) => [name, tally(track.specs)]);
  return { core, stretch, steps, tracks: Object.fromEntries(counts) };
}

/** JSON leaves these controls unescaped, and some terminals obey them. */
function json(value: unknown): string {
  return JSON.stringify(value).replace(
    /[\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
