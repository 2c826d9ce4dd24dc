// Gradescope's results.json.
import type { Kata, Step } from '../../course';
import { type SpecResult, tally, type TrackResult } from '../../runner';
import { plainText, plural } from '../../shared/text';
import { bugLines, type Outcome, scoreLines, specFeedback, styleLines } from '../feedback';
import type { Lateness } from '../../assignment/late';
import { type Marks, type Score, scoreOf } from '../../assignment/scoring';
import type { Settings } from '../../assignment/settings';
import { shareOfMarked } from '../../assignment/shares';
import { isAssigned } from '../../assignment/steps';
import { tracksIn } from '../tracks';

/** Gradescope's own default renders HTML, and a student's words appear in the output. */
const AS_TEXT = { output_format: 'text', test_output_format: 'text' } as const;

const REASONS = {
  missing: 'No work was found. Hand in the zip that `npx boardwork submit` writes.',
  ungradable: 'Your work could not be graded as it was handed in. Mend this, and submit again.',
  'grader-fault':
    'The grading tool failed. That does not count against you. Please tell your instructor.',
};

interface Test {
  readonly name: string;
  readonly number?: string;
  readonly status: 'passed' | 'failed';
  readonly output: string;
}

export interface Results extends Readonly<typeof AS_TEXT> {
  readonly score: number;
  readonly output: string;
  readonly tests: readonly Test[];
  readonly extra_data: { readonly version: 1; readonly outcome: Outcome };
}

/** One entry for each step. The score is given whole, because it is not a sum of the entries. */
export function gradedResults(
  marks: Marks,
  katas: readonly Kata[],
  settings: Settings,
  notes: readonly string[],
  lateness?: Lateness,
): Results {
  const score = autograderScore(marks, settings, lateness);
  const sections = [
    scoreLines(score, settings, lateness),
    notes,
    styleLines(marks.styleProblems ?? []),
  ];
  const tests = katas.flatMap((kata, index) => {
    const result = marks.katas[index];
    const steps = kata.steps
      .filter(({ number }) => isAssigned(settings, kata.id, number))
      .map((step) => stepTest(kata, step, result.specs, settings));
    const tracks = tracksIn(kata, result).flatMap(([track, found]) =>
      track.track === 'tests'
        ? [bugsTest(track, found)]
        : track.steps.map((step) => stepTest(track, step, found.specs, settings)),
    );
    return [...steps, ...tracks].map((test, at) => ({ ...test, number: `${index + 1}.${at + 1}` }));
  });
  return results('graded', score.total ?? score.soFar ?? 0, sections, tests);
}

/** Gradescope adds the marker's points itself, so extra credit has to leave room for all of them. */
function autograderScore(marks: Marks, settings: Settings, lateness?: Lateness): Score {
  const score = scoreOf(marks, settings, { lateness });
  if (score.total !== null) return score;
  const marking = { earned: 1, criteria: [], comment: '' };
  const best = scoreOf(marks, settings, { lateness, marking }).total ?? 0;
  return { ...score, soFar: Math.max(0, Number((best - shareOfMarked(settings)).toFixed(2))) };
}

/** Gradescope demands a score, so this says as loudly as it can that the 0 is not a grade. */
export function ungradedResults(
  outcome: Exclude<Outcome, 'graded'>,
  notes: readonly string[] = [],
): Results {
  const sections = [['NOT GRADED. The 0 shown here is not a grade.', REASONS[outcome]], notes];
  const test: Test = { name: `Not graded: ${outcome}`, status: 'failed', output: REASONS[outcome] };
  return results(outcome, 0, sections, [test]);
}

function results(
  outcome: Outcome,
  score: number,
  sections: readonly (readonly string[])[],
  tests: readonly Test[],
): Results {
  const text = sections.filter((lines) => lines.length > 0).map((lines) => lines.join('\n'));
  const output = plainText(text.join('\n\n'));
  return { score, ...AS_TEXT, output, tests, extra_data: { version: 1, outcome } };
}

function stepTest(kata: Kata, step: Step, all: readonly SpecResult[], settings: Settings): Test {
  const specs = all.filter((spec) => spec.step === step.number);
  const { passed, total } = tally(specs);
  const label = kata.track
    ? `${kata.track} step`
    : step.tier === 'stretch'
      ? 'stretch step'
      : 'step';
  return {
    name: `${kata.title}, ${label} ${step.number}: ${step.title} (${passed} of ${total})`,
    status: passed === total ? 'passed' : 'failed',
    output: failureText(specs, settings),
  };
}

function bugsTest(track: Kata, result: TrackResult): Test {
  const { passed, total } = result;
  return {
    name: `${track.title}, tests track: hidden bugs caught (${passed} of ${total})`,
    status: passed === total ? 'passed' : 'failed',
    output: plainText(bugLines(track, result).join('\n')),
  };
}

function failureText(specs: readonly SpecResult[], settings: Settings): string {
  const failures = specs.filter(({ status }) => status !== 'passed');
  const told = failures.flatMap((spec) => specFeedback(spec, settings) ?? []);
  const parts = told.map(({ title, details }, index) => {
    // One broken file gives every spec the same message.
    const text = details && details === told[index - 1]?.details ? '(as above)' : details;
    return `✗ ${title}\n${text.replace(/^(?=.)/gm, '    ')}`.trimEnd();
  });
  const untold = failures.length - told.length;
  if (untold > 0) parts.push(`${plural(untold, 'hidden spec')} did not pass.`);
  return parts.join('\n\n');
}
