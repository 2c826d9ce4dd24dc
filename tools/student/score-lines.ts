// A student's score under an assignment, in words.
import { policyText } from '../assignment/late';
import type { Score } from '../assignment/scoring';
import type { Settings } from '../assignment/settings';
import {
  countedTracks,
  shareOfMarked,
  shareOfSpecs,
  shareOfTrack,
  shareOfUnmarked,
  TRACK_TITLES,
} from '../assignment/shares';
import type { StyleProblem } from '../assignment/style/problem';
import { coreTally, type KataResult } from '../runner';
import { plainText, plural, truncate } from '../shared/text';
import { colours } from './colours';
import { indent } from './failure';
import { countOf, passRateLine } from './progress';

const MOST_STYLE_PROBLEMS = 10;

export function scoreLines(
  score: Score,
  settings: Settings,
  results: readonly KataResult[],
  styleProblems: readonly StyleProblem[] = [],
): string[] {
  const { steps, stepWeights, extraCredit, style } = settings;
  const core = coreTally(results);
  const isWeighted = results.some(({ id }) => stepWeights[id]);
  const hasParts = shareOfSpecs(settings) < 100 || extraCredit > 0;
  if (!hasParts && !isWeighted && !results.some(({ id }) => steps?.[id]))
    return [passRateLine(core)];

  const count = `${countOf(core)} assigned specs${isWeighted ? ', weighted by step' : ''}`;
  const heading =
    score.total === null
      ? `Score so far: ${colours.bold(`${score.soFar} of ${shareOfUnmarked(settings)}`)}`
      : `Score: ${colours.bold(`${score.total} of 100`)}`;
  if (!hasParts) return [`${heading} (${count})`];
  const parts = [
    `Specs: ${score.specs} of ${shareOfSpecs(settings)} (${count})`,
    ...countedTracks(settings).map(
      (track) =>
        `${TRACK_TITLES[track]} track: ${score[track]} of ${shareOfTrack(settings, track)}`,
    ),
    ...(extraCredit > 0
      ? [`Extra credit: ${score.extraCredit} of ${extraCredit}, up to a score of 100`]
      : []),
    ...(style.share > 0
      ? [`Style: ${score.style} of ${style.share}, in step with the specs passed`]
      : []),
    ...indent(styleLines(styleProblems)),
  ];
  return [heading, ...indent(parts)];
}

/** @param others The assignment's katas that were not run. */
export function notesOn(settings: Settings, others: readonly string[]): string[] {
  const { marked, late } = settings;
  const criteria = Object.keys(marked?.rubric ?? {}).join(', ');
  const share = shareOfMarked(settings);
  return [
    ...(others.length > 0
      ? [`This leaves out ${others.join(', ')}, which the assignment counts too.`]
      : []),
    ...(share > 0
      ? [`Marked by hand: ${plural(share, 'more point')}${criteria && ` (${criteria})`}.`]
      : []),
    ...(late ? [policyText(late)] : []),
  ].map(plainText);
}

function styleLines(problems: readonly StyleProblem[]): string[] {
  const more = problems.length - MOST_STYLE_PROBLEMS;
  return [
    ...problems
      .slice(0, MOST_STYLE_PROBLEMS)
      .map(({ file, line, message }) =>
        plainText(`${file}:${line}  ${truncate(message.split('\n')[0], 160)}`),
      ),
    ...(more > 0 ? [`And ${more} more.`] : []),
  ];
}
