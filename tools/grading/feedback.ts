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
import type { Lateness } from '../assignment/late';
import type { Marking } from '../assignment/marked';
import { isAssigned } from '../assignment/steps';
import type { Group } from '../intake';
import { firstThings, type Part } from './first-things';
import { tracksIn } from './tracks';

export type Outcome = 'graded' | 'missing' | 'ungradable' | 'grader-fault';

export interface Feedback {
  readonly name: string;
  readonly outcome: Outcome;
  readonly notes: readonly string[];
  readonly score: Score;
  readonly marks?: Marks;
  readonly lateness?: Lateness;
  readonly marking?: Marking;
  readonly group?: Group;
  /** Every member reads it, so the rest has to hold nothing that is one member's own. */
  readonly isForGroup?: boolean;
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

/** Without it, a browser or Notepad guesses the encoding, and garbles names. */
const BYTE_ORDER_MARK = '\ufeff';

/** One whole feedback file: the score, what to mend, each failure, and then the tables. */
export function feedbackText(
  student: Feedback,
  katas: readonly Kata[],
  settings: Settings,
): string {
  const { name, notes, marks } = student;
  const parts = katas.flatMap((kata) => {
    const result = marks?.katas.find(({ id }) => id === kata.id);
    if (!result) return [];
    return [
      assignedPart(kata, result, settings),
      ...tracksIn(kata, result).map(([track, found]) => ({ kata: track, result: found })),
    ];
  });
  const withSpecs = parts.filter(({ kata }) => kata.track !== 'tests');
  const styleProblems = marks?.styleProblems ?? [];
  const sections = [
    [`Feedback for ${singleLine(name)}`, ...groupLines(student)],
    standingLines(student, settings),
    headed('What to mend first', firstThings(parts, styleProblems, settings)),
    markerLines(student.marking),
    headed('Notes', notes),
    ...withSpecs.flatMap(({ kata, result }) => failureSections(kata, result.specs, settings)),
    styleLines(styleProblems),
    ...parts.map(({ kata, result }) =>
      kata.track ? trackLines(kata, result) : stepLines(kata, result.specs),
    ),
  ];
  return `${BYTE_ORDER_MARK}${textOf(sections, '\n\n')}\n`;
}

/** A few lines of plain text for a gradebook's comment box, which only this student sees. */
export function commentFor(student: Omit<Feedback, 'marks'>, settings: Settings): string {
  const { group, marking } = student;
  const ofGroup = group ? [`Group: ${singleLine(group.name)}`] : [];
  return textOf([standingLines(student, settings), ofGroup, markerLines(marking)], '\n');
}

/** The score, and how it came about. */
export function scoreLines(
  score: Score,
  settings: Settings,
  lateness?: Lateness,
  unmarked = 'not yet given',
): string[] {
  const { total, soFar, specs, style, marked, extraCredit, adjustments } = score;
  if (total === null && soFar === undefined) {
    return ['There is no score yet. Please talk to your instructor.'];
  }
  const { share } = settings.style;
  const markedShare = settings.marked?.share ?? 0;
  const parts = [
    ...(style === undefined ? [] : [`Style: ${style} of ${share}, in step with the specs passed`]),
    ...countedTracks(settings).flatMap((track) =>
      score[track] === undefined
        ? []
        : [`${TRACK_TITLES[track]} track: ${score[track]} of ${shareOfTrack(settings, track)}`],
    ),
    ...(total === null ? [`Marker: up to ${markedShare} more, ${unmarked}`] : []),
    ...(total === null || marked === undefined ? [] : [`Marker: ${marked} of ${markedShare}`]),
    ...(extraCredit === undefined
      ? []
      : [`Extra credit: ${extraCredit} of ${settings.extraCredit}, up to a score of 100`]),
    ...adjustments.map(adjustmentText),
    ...lateLines(score, lateness),
  ];
  if (parts.length > 0 && specs !== undefined)
    parts.unshift(`Specs: ${specs} of ${shareOfSpecs(settings)}`);
  const heading = total === null ? `Score so far: ${soFar}` : `Score: ${total}`;
  return [`${heading} of 100`, ...indent(parts)];
}

function lateLines({ late, total }: Score, lateness?: Lateness): string[] {
  const reason = lateness?.text.replace(/\.$/, '');
  if (late) return [reason ? `Lateness, -${late}: ${reason}` : `Lateness: -${late}`];
  if (!lateness) return [];
  const isWaived = lateness.penalty > 0 && total !== null;
  return [`Lateness: ${reason}${isWaived ? '. Nothing was taken off.' : ''}`];
}

function standingLines(student: Omit<Feedback, 'marks'>, settings: Settings): string[] {
  const { outcome, score, lateness, isForGroup } = student;
  return [
    ...OUTCOMES[outcome],
    // A group's file is sent only once every member has a score.
    ...scoreLines(score, settings, lateness, isForGroup ? 'given to each member' : undefined),
    // Every group is told this, so it gives away nothing about any member.
    ...(isForGroup ? ['This is for the whole group. Your own score is in the gradebook.'] : []),
  ];
}

function groupLines({ group, isForGroup }: Feedback): string[] {
  if (!group) return [];
  const members = group.members.map(({ name }) => singleLine(name)).join('; ');
  if (isForGroup) return members ? [`Members: ${members}`] : [];
  return [`Group: ${singleLine(group.name)}${members && ` (${members})`}`];
}

function markerLines(marking?: Marking): string[] {
  const { criteria = [], comment = '' } = marking ?? {};
  const points = criteria.map(
    ({ name, points, most }) =>
      `${name}: ${points === null ? 'not yet marked' : `${points} of ${most}`}`,
  );
  const isBegun = criteria.some((criterion) => criterion.points !== null);
  return headed('From the marker', [...(isBegun ? points : []), ...(comment ? [comment] : [])]);
}

function assignedPart(kata: Kata, { specs }: KataResult, settings: Settings): Part {
  const steps = kata.steps.filter(({ number }) => isAssigned(settings, kata.id, number));
  // An assignment may have made a stretch step core.
  const shown = steps.flatMap(({ number, tier }) =>
    specs.filter(({ step }) => step === number).map((spec) => ({ ...spec, tier })),
  );
  return { kata: { ...kata, steps }, result: { ...tally(shown), specs: shown } };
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

function trackLines(track: Kata, result: TrackResult): string[] {
  const heading = `${track.title}, ${track.track} track: ${countOf(result)}`;
  return track.track === 'tests'
    ? [`${heading} hidden bugs caught`, ...bugLines(track, result)]
    : [`${heading} specs pass`, ...stepTable(track, result.specs)];
}

function stepTable({ steps, track }: Kata, specs: readonly SpecResult[]): string[] {
  const run = steps.filter(({ number }) => specs.some(({ step }) => step === number));
  const width = Math.max(...run.map(({ title }) => title.length));
  return run.map(({ number, title, tier }) => {
    const count = countOf(tally(specs.filter(({ step }) => step === number)));
    const note = tier === 'stretch' && !track ? '  stretch' : '';
    return `${String(number).padStart(4)}  ${title.padEnd(width)}  ${count.padStart(8)}${note}`;
  });
}

function stepLines(kata: Kata, specs: readonly SpecResult[]): string[] {
  const [first, second] = (['core', 'stretch'] as const).flatMap((tier) => {
    const count = tally(specs.filter((spec) => spec.tier === tier));
    return count.total > 0 ? [`${countOf(count)} ${tier} specs`] : [];
  });
  if (!first) return [];
  const hidden = tally(specs.filter((spec) => spec.hidden));
  return [
    `${kata.title}: ${first} pass${second ? `, and ${second}` : ''}`,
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

function headed(heading: string, texts: readonly string[]): string[] {
  return texts.length > 0 ? [heading, ...indent(texts)] : [];
}

function textOf(sections: readonly string[][], gap: string): string {
  const texts = sections.filter((lines) => lines.length > 0).map((lines) => lines.join('\n'));
  return plainText(texts.join(gap));
}

function singleLine(text: string): string {
  return text.replace(/\s+/g, ' ');
}

/** Reaches every line, so that a student's text never stands at the margin, where ours does. */
function indent(texts: readonly string[]): string[] {
  return texts.flatMap((text) => text.split('\n')).map((line) => line && `  ${line}`);
}
