// Writes results.json and the feedback files, with one student's full result in memory at a time.
import type { Kata } from '../../course';
import { type KataResult, tally } from '../../runner';
import { resultConcerns, sourceConcerns } from '../concerns';
import { feedbackText, type Outcome } from '../feedback';
import { publishableKata } from '../hidden';
import type { Copying } from '../copying';
import type { MarkSheet } from '../marking';
import type { Report } from '../report';
import { latenessOf } from '../../assignment/late';
import { idsOf, type KataTallies, type Row } from '../row';
import type { Measurer } from '../running/measure';
import { type Marks, scoreOf } from '../../assignment/scoring';
import type { Settings } from '../../assignment/settings';
import { readSources } from '../../assignment/style/sources';
import { remarksOn } from '../tracks';
import type { Submission } from '../../intake';
import { feedbackNames } from './feedback-names';
import { type OutFolder, RESULTS } from './out-folder';

export interface Course {
  readonly katas: readonly Kata[];
  readonly settings: Settings;
}

interface Finding {
  readonly outcome: Outcome;
  readonly marks?: Marks;
  readonly notes: readonly string[];
  readonly concerns: readonly string[];
}

export function writeStudents(
  submissions: readonly Submission[],
  { katas, settings }: Course,
  { measurer, copying, markSheet }: { measurer: Measurer; copying: Copying; markSheet: MarkSheet },
  { out, report }: { out: OutFolder; report: Report },
): Row[] {
  const rows: Row[] = [];
  const files = feedbackNames(submissions);

  function findingFor(submission: Submission): Finding {
    if (submission.outcome !== 'ready') return submission;
    const { notes, concerns } = remarksOn(submission, settings);
    const result = measurer.resultOf(submission);
    if (result.outcome !== 'graded') {
      return { outcome: result.outcome, notes: [...notes, result.cause], concerns };
    }
    const found = [
      ...resultConcerns(result.marks.katas),
      ...sourceConcerns(readSources(submission.dir, katas)),
      ...(copying.concerns.get(submission.id) ?? []),
    ];
    return { ...result, notes, concerns: [...concerns, ...found] };
  }

  function* pieces(): Generator<string> {
    yield `{"version":1,\n"gradedWith":${json({ ...measurer.conditions, settings })},\n"submissions":[`;
    for (const [index, submission] of submissions.entries()) {
      const { id, name, platform, group, edition, origin, timing } = submission;
      const { outcome, marks, notes, concerns } = findingFor(submission);
      const ids = idsOf(submission);
      const lateness = marks && latenessOf(timing, ids, settings.late);
      const marking = markSheet.markingOf(submission);
      const score = scoreOf(marks, settings, { ids, lateness, marking });
      const results = (marks?.katas ?? []).map((result) => publishableKata(result, settings));
      const feedbackFile = files[index];
      const row = {
        id,
        name,
        platform,
        outcome,
        score,
        notes,
        concerns: [
          ...concerns,
          ...[lateness?.concern, marking?.concern].filter((each) => each !== undefined),
        ],
        feedbackFile,
        group,
        edition,
        lateness,
        marking,
      };
      rows.push({
        ...row,
        origin,
        katas: results.map((result, at) => talliesOf(katas[at], result)),
      });
      report.add(
        rows[index],
        submission.outcome === 'ready' ? { marks, dir: submission.dir } : undefined,
      );
      out.write(feedbackFile, [feedbackText({ ...row, marks }, katas, settings)]);

      const { total, ...parts } = score;
      const work = submission.outcome === 'ready' ? submission.hashes : {};
      const details = { parts, work, styleProblems: marks?.styleProblems, katas: results };
      yield `${index === 0 ? '' : ','}\n${json({ ...row, score: total, ...details })}`;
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
