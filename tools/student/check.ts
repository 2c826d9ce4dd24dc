import {
  findStep,
  findTrack,
  type Kata,
  selectKatas,
  type Track,
  trackOf,
  tracksOf,
} from '../course';
import { checkFolder, coreTally, type KataResult, nestTracks } from '../runner';
import { UserError } from '../shared/user-error';
import type { Assessment } from './assessment';
import { type Assignment, findAssignment } from './assignment';
import { bugReport } from './bugs';
import { paragraphs } from './failure';
import { nextReport } from './next-report';
import { nextFailure, progressReport } from './progress';
import { countedAs } from './unassigned';
import { hasWorkOn, requireWork } from './work';
import { wrap } from './wrap';

export interface CheckOptions {
  readonly dir: string;
  readonly kata?: string;
  readonly step?: number;
  /** Run this track, and not the steps. */
  readonly track?: Track;
  /** Run the tracks as well as the steps. */
  readonly tracks?: boolean;
  /** In place of a student edition's assignment.json. */
  readonly settings?: string;
  readonly json?: boolean;
  readonly logs?: boolean;
}

/** Prints one person's result, and says whether the assignment, or else all that was selected, passed. */
export async function check(options: CheckOptions): Promise<boolean> {
  const { dir, kata, step, track, json, logs } = options;
  if (step !== undefined && kata === undefined) {
    throw new UserError(
      `--step needs a kata, as in: boardwork check ${selectKatas()[0].id} --step ${step}`,
    );
  }
  const assignment = await findAssignment(options.settings);
  const named = kata === undefined ? (assignment?.katas ?? selectKatas()) : selectKatas([kata]);
  if (assignment?.covers(named) && step === undefined && !track) {
    return checkAssignment(assignment, named, options);
  }
  const whole = withTracks(named, options);
  const steps = step === undefined ? undefined : [findStep(whole[0], step).number];
  requireWork(dir, whole[0]);
  // A track's step can be asked for even if the assignment leaves it out.
  const isShaped = !json && !(track && steps);
  const katas = whole.map((each) => (isShaped && assignment?.shape(each)) || each);
  const shown = (results: readonly KataResult[]): KataResult[] =>
    results.map((result, index) => countedAs(katas[index], result));

  const results = await checkFolder(dir, katas, {
    steps,
    limits: assignment?.limits,
    onVerdicts: json
      ? undefined
      : (verdicts) => console.log(progressReport(katas, shown(verdicts))),
  });
  if (json) console.log(jsonOf({ katas: nestTracks(katas, results) }));
  else {
    if (assignment && !assignment.covers(named)) console.log(`${kata} is not in the assignment.`);
    const lines = reportLines(katas, shown(results), dir, logs === true || step !== undefined);
    console.log(['', ...lines].join('\n'));
  }
  const { passed, total } = coreTally(results.filter((_, index) => katas[index].track === track));
  return passed === total;
}

async function checkAssignment(
  assignment: Assignment,
  katas: readonly Kata[],
  { dir, tracks, json, logs }: CheckOptions,
): Promise<boolean> {
  requireWork(dir, katas[0]);
  const assessment = await assignment.assess(dir, katas, {
    allTracks: tracks,
    // In JSON, `katas` is about the whole of each kata, with or without an assignment.
    allSteps: json,
    onVerdicts: json
      ? undefined
      : (all, verdicts) => console.log(progressReport(all, verdicts, true)),
  });
  const { subjects, bySubject, whole, lines, isDone } = assessment;
  if (json) console.log(jsonOf({ katas: whole, assignment: summaryOf(assessment) }));
  else {
    const score = wrap(lines, process.stdout.columns || Infinity);
    const report = reportLines(subjects, bySubject, dir, logs === true);
    const isOnlyStyle = !isDone && !nextFailure(bySubject);
    const style = isOnlyStyle ? ['Style still costs points. Mend the problems above.'] : [];
    console.log(['', ...paragraphs([score, report, style])].join('\n'));
  }
  return isDone;
}

function summaryOf({ score, subjects, results, styleProblems, notes }: Assessment): object {
  const { total, soFar, specs, style, tests, design, extraCredit } = score;
  const steps = subjects
    .filter(({ track }) => !track)
    .map(({ id, steps }) => [
      id,
      steps.filter(({ tier }) => tier === 'core').map(({ number }) => number),
    ]);
  return {
    ...{ score: total, soFar, parts: { specs, style, tests, design, extraCredit } },
    ...{ steps: Object.fromEntries(steps), specs: coreTally(results), styleProblems, notes },
  };
}

/** The katas first, and then their tracks. */
function withTracks(katas: readonly Kata[], { track, tracks }: CheckOptions): readonly Kata[] {
  if (!track) return tracks ? [...katas, ...katas.flatMap(tracksOf)] : katas;
  const offered = katas.flatMap((each) => trackOf(each, track) ?? []);
  return offered.length > 0 ? offered : [findTrack(katas[0], track)];
}

/** What the student's tests have caught, and then the next failure of any spec. */
function reportLines(
  katas: readonly Kata[],
  results: readonly KataResult[],
  dir: string,
  showsLogs: boolean,
): string[] {
  const size = { width: process.stdout.columns || 80, height: process.stdout.rows || 24 };
  const hunts = katas.filter(({ track }) => track === 'tests');
  const begun = hunts.filter((kata) => hasWorkOn(dir, kata));
  const others = katas.filter(({ track }) => track !== 'tests');
  const resultOf = (kata: Kata): KataResult => results[katas.indexOf(kata)];
  return paragraphs([
    ...(begun.length > 0 ? begun : hunts.slice(0, 1)).map((kata) =>
      wrap(bugReport(kata, resultOf(kata), dir, size.width), size.width),
    ),
    others.length > 0 ? nextReport(others, others.map(resultOf), dir, size, showsLogs) : [],
  ]);
}

/** JSON leaves these controls unescaped, and some terminals obey them. */
function jsonOf(fields: { katas: readonly KataResult[]; assignment?: object }): string {
  return JSON.stringify({ version: 1, ...fields }, null, 2).replace(
    /[\u007f-\u009f]/g,
    (control) => `\\u00${control.charCodeAt(0).toString(16)}`,
  );
}
