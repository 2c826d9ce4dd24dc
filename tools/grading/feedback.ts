// What a student is told, as plain text. Hidden specs show only as much as the settings allow.
import { findStep, type Kata } from '../course';
import {
  type KataResult,
  type SpecResult,
  type Status,
  tally,
  type Tally,
  type TrackResult,
} from '../runner';
import { sectionLines } from '../runner/section-lines';
import { sectionsOf } from '../runner/sections';
import { plainText, plural } from '../shared/text';
import { disclosureOf } from './hidden';
import { type Marks, PROBLEMS_FOR_NO_STYLE, type Score } from '../assignment/scoring';
import { type Adjustment, type Settings, shareOfSpecs } from '../assignment/settings';
import type { StyleProblem } from '../assignment/style/problem';
import { countedTracks, shareOfTrack, TRACK_TITLES } from '../assignment/shares';
import { tracksIn } from './tracks';

export type Outcome = 'graded' | 'missing' | 'ungradable' | 'grader-fault';

export interface Feedback {
  readonly name: string;
  readonly outcome: Outcome;
  readonly notes: readonly string[];
  readonly score: Score;
  readonly marks?: Marks;
}

const OUTCOMES: Record<Outcome, string[]> = {
  graded: [],
  missing: ['No work was found.'],
  ungradable: ['Your work could not be graded as it was handed in.'],
  'grader-fault': ['The grading tool failed on your work. That does not count against you.'],
};

const STATUSES: Record<Status, string> = {
  passed: 'Passed',
  failed: 'Failed',
  todo: 'Not written',
  timeout: 'Timed out',
  crashed: 'Crashed',
};

/** One student's whole feedback file. */
export function feedbackText(
  student: Feedback,
  katas: readonly Kata[],
  settings: Settings,
): string {
  const { name, outcome, notes, score, marks } = student;
  const kataSections = katas.flatMap((kata) => {
    const result = marks?.katas.find(({ id }) => id === kata.id);
    if (!result) return [];
    return [
      stepLines(kata, result),
      ...failureSections(kata, result.specs, settings),
      ...tracksIn(kata, result).flatMap(([track, found]) => trackSections(track, found, settings)),
    ];
  });
  const sections = [
    [`Feedback for ${name.replace(/\s+/g, ' ')}`],
    [...OUTCOMES[outcome], ...scoreLines(score, settings)],
    notes.length > 0 ? ['Notes', ...indent(notes)] : [],
    ...kataSections,
    styleLines(marks?.styleProblems ?? []),
  ];
  const text = sections.filter((lines) => lines.length > 0).map((lines) => lines.join('\n'));
  return plainText(`${text.join('\n\n')}\n`);
}

/** A few lines for a gradebook's comment box. */
export function commentFor(student: Omit<Feedback, 'marks'>, settings: Settings): string {
  return scoreLines(student.score, settings).join('\n');
}

/** The score, and how it came about. */
export function scoreLines(score: Score, settings: Settings): string[] {
  if (score.total === null) return ['There is no score yet. Please talk to your instructor.'];
  const { specs, style, extraCredit, adjustments } = score;
  const { share } = settings.style;
  const parts = [
    ...(style === undefined ? [] : [`Style: ${style} of ${share}, in step with the specs passed`]),
    ...countedTracks(settings).flatMap((track) =>
      score[track] === undefined
        ? []
        : [`${TRACK_TITLES[track]} track: ${score[track]} of ${shareOfTrack(settings, track)}`],
    ),
    ...(extraCredit === undefined
      ? []
      : [`Extra credit: ${extraCredit} of ${settings.extraCredit}, up to a score of 100`]),
    ...adjustments.map(adjustmentText),
  ];
  if (parts.length > 0 && specs !== undefined)
    parts.unshift(`Specs: ${specs} of ${shareOfSpecs(settings)}`);
  return [`Score: ${score.total} of 100`, ...indent(parts)];
}

export function adjustmentText({ points = 0, score, comment }: Adjustment): string {
  return score === undefined
    ? `Adjusted by ${points > 0 ? '+' : ''}${points}: ${comment}`
    : `Set to ${score}: ${comment}`;
}

/** What may be said of one spec: nothing at all for a hidden one that is only counted. */
export function specFeedback(
  spec: SpecResult,
  settings: Settings,
): { title: string; details: string } | undefined {
  const shown = disclosureOf(spec, settings);
  if (shown === 'count') return undefined;
  const title = plainText(spec.group ? `${spec.group} > ${spec.title}` : spec.title);
  if (shown === 'titles' || spec.status === 'passed') return { title, details: '' };
  const { cause, details } = sectionsOf(spec);
  const texts = [...cause, ...details].map((section) => sectionLines(section).join('\n'));
  return { title, details: texts.join('\n\n') };
}

export function styleLines(problems: readonly StyleProblem[]): string[] {
  if (problems.length === 0) return [];
  return [
    `Style: each problem costs 1/${PROBLEMS_FOR_NO_STYLE} of its check's points. Comments that switch a check off do not count.`,
    ...indent(
      problems.map(({ check, file, line, message }) =>
        plainText(`${file}:${line} [${check}] ${message}`),
      ),
    ),
  ];
}

/** The tests track. A bug is named only once it is caught. */
export function bugLines(track: Kata, { specs, testProblems = [] }: TrackResult): string[] {
  const caught = specs.filter(({ status }) => status === 'passed').map(({ title }) => title);
  const waiting = specs.filter(({ status }) => status === 'todo').map(({ message }) => message);
  const problems = testProblems.map(
    ({ file, line, title, message }) => `${file}:${line} ${title}\n${indent([message]).join('\n')}`,
  );
  const listed = (heading: string, texts: readonly string[]): string[] =>
    texts.length > 0 ? ['', ...indent([heading, ...indent(texts)])] : [];
  return [
    ...stepTable(track, specs),
    ...listed('Caught:', caught),
    ...listed('Why some bugs were not tried:', [...new Set(waiting)]),
    ...listed('Tests that earn nothing:', problems),
  ];
}

function trackSections(track: Kata, result: TrackResult, settings: Settings): string[][] {
  const heading = `${track.title}, ${track.track} track: ${countOf(result)}`;
  if (track.track === 'tests')
    return [[`${heading} hidden bugs caught`, ...bugLines(track, result)]];
  return [
    [`${heading} specs pass`, ...stepTable(track, result.specs)],
    ...failureSections(track, result.specs, settings),
  ];
}

function stepTable({ steps, track }: Kata, specs: readonly SpecResult[]): string[] {
  const width = Math.max(...steps.map(({ title }) => title.length));
  return steps.map(({ number, title, tier }) => {
    const count = countOf(tally(specs.filter(({ step }) => step === number)));
    const note = tier === 'stretch' && !track ? '  stretch' : '';
    return `${String(number).padStart(4)}  ${title.padEnd(width)}  ${count.padStart(8)}${note}`;
  });
}

function stepLines(kata: Kata, { core, stretch, specs }: KataResult): string[] {
  const hidden = tally(specs.filter((spec) => spec.hidden));
  return [
    `${kata.title}: ${countOf(core)} core specs pass, and ${countOf(stretch)} stretch specs`,
    ...stepTable(kata, specs),
    ...(hidden.total > 0
      ? [`  These counts include your instructor's hidden specs, of which ${countOf(hidden)} pass.`]
      : []),
  ];
}

function failureSections(kata: Kata, specs: readonly SpecResult[], settings: Settings): string[][] {
  const failures = specs.filter(({ status }) => status !== 'passed');
  return [...new Set(failures.map(({ step }) => step))].map((number) => {
    const { title, briefLink } = findStep(kata, number);
    const lines: string[] = [];
    let unnamed = 0;
    let previous = '';
    for (const spec of failures.filter(({ step }) => step === number)) {
      const told = specFeedback(spec, settings);
      if (!told) {
        unnamed++;
        continue;
      }
      // One broken file gives every spec the same message.
      const details = told.details && told.details === previous ? '(as above)' : told.details;
      previous = told.details;
      lines.push(
        '',
        `${STATUSES[spec.status]}: ${told.title}`,
        ...indent(details ? [details] : []),
      );
    }
    if (unnamed > 0) lines.push('', `${plural(unnamed, 'hidden spec')} did not pass.`);
    const label = kata.track ? `${kata.track} step` : 'step';
    return [`${kata.title}, ${label} ${number}: ${title} (${briefLink})`, ...indent(lines)];
  });
}

function countOf({ passed, total }: Tally): string {
  return `${passed} of ${total}`;
}

/** Reaches every line, so that a student's text never stands at the margin, where ours does. */
function indent(texts: readonly string[]): string[] {
  return texts.flatMap((text) => text.split('\n')).map((line) => line && `  ${line}`);
}
