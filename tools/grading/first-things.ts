// The few things that a student should mend first, for the top of their feedback.
import type { Settings } from '../assignment/settings';
import { weightsOf } from '../assignment/steps';
import type { StyleProblem } from '../assignment/style/problem';
import { findStep, type Kata, type Location } from '../course';
import type { SpecResult, TrackResult } from '../runner';
import { partsOf } from '../runner/result';
import { plural, truncate } from '../shared/text';
import { disclosureOf } from './hidden';

const MOST_THINGS = 3;
const MOST_MESSAGE_LINES = 3;

/** A kata or one of its tracks, with only the steps that the student is told of. */
export interface Part {
  readonly kata: Kata;
  readonly result: TrackResult;
}

/** A numbered list, in the order of the steps. Failures with one cause are one thing. */
export function firstThings(
  parts: readonly Part[],
  styleProblems: readonly StyleProblem[],
  settings: Settings,
): string[] {
  const things = [
    ...parts.flatMap((part) =>
      part.kata.track === 'tests' ? testThings(part) : specThings(part, settings),
    ),
    ...styleProblems.map((problem) => ['Style', at(problem, problem.message)]),
  ];
  return things
    .slice(0, MOST_THINGS)
    .map((lines, index) => `${index + 1}. ${lines.join('\n').replaceAll('\n', '\n   ')}`);
}

function specThings({ kata, result }: Part, settings: Settings): string[][] {
  const isOptional = ({ tier, step }: SpecResult): boolean =>
    !kata.track && tier === 'stretch' && !weightsOf(settings, kata.id)[step];
  const byCause = new Map<string, SpecResult[]>();
  for (const spec of result.specs) {
    // Even the line where a withheld spec stopped would tell of it.
    if (spec.status === 'passed' || isOptional(spec) || disclosureOf(spec, settings) !== 'full') {
      continue;
    }
    const place = spec.diagnoses?.at(0) ?? spec.location;
    const cause = place ? at(place, '') : `step ${spec.step}`;
    byCause.set(cause, [...(byCause.get(cause) ?? []), spec]);
  }
  return [...byCause.values()].map(([spec, ...others]) => {
    const label = kata.track ? `${kata.track} step` : 'step';
    const title = spec.group ? `${spec.group} > ${spec.title}` : spec.title;
    return [
      `${kata.title}, ${label} ${spec.step}: ${findStep(kata, spec.step).title}`,
      causeOf(spec),
      `Spec: ${title}${others.length > 0 ? ` (and ${others.length} more)` : ''}`,
    ];
  });
}

function causeOf(spec: SpecResult): string {
  const diagnosis = spec.diagnoses?.at(0);
  if (diagnosis) return `${at(diagnosis, diagnosis.message)}\nSee ${diagnosis.link}`;
  const [opening] = partsOf(spec);
  const lines = (opening && 'text' in opening ? opening.text : '').split('\n').filter(Boolean);
  const shown = lines.slice(0, MOST_MESSAGE_LINES).map((line) => truncate(line, 200));
  const isCut = lines.length > shown.length || partsOf(spec).length > 1;
  const text = [...shown, ...(isCut ? ['(The rest is below.)'] : [])].join('\n');
  return spec.location ? at(spec.location, text) : text;
}

function testThings({ kata, result: { specs, testProblems = [] } }: Part): string[][] {
  const heading = `${kata.title}, tests track`;
  const atLarge = specs.filter(({ status }) => status === 'failed').length;
  if (testProblems.length > 0) return [[heading, at(testProblems[0], testProblems[0].message)]];
  return atLarge > 0 ? [[heading, `Your tests let ${plural(atLarge, 'hidden bug')} through.`]] : [];
}

function at({ file, line }: Pick<Location, 'file' | 'line'>, text: string): string {
  return `${file}:${line}: ${text}`;
}
