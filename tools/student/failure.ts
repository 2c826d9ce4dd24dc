// How a failing spec, logs and type errors look in a terminal. Each function returns lines.
import path from 'node:path';
import { folderOf } from '../course';
import type { Location, SpecResult, TypeProblem } from '../runner';
import { sectionLines } from '../runner/section-lines';
import { type Section, sectionsOf } from '../runner/sections';
import { plainText, plural } from '../shared/text';
import { colours } from './colours';
import { shownPath } from './work';

const INDENT = '  ';
const MAX_LISTED = 12;

export const AHEAD = 'This step adds to code that you already have. Until it does:';

export interface FailureLines {
  /** The rule that was broken, and what has to be seen without scrolling. */
  readonly cause: string[];
  readonly details: string[];
  /** Where the spec is, unless the details say. */
  readonly specPlace: string[];
}

/** Whether a spec fails only because its step has not been begun, though it met no `todo`. */
export function isAhead(spec: SpecResult, isUnbegun: boolean): boolean {
  return isUnbegun && spec.status === 'failed' && !spec.diagnoses;
}

/** @param isUnbegun Whether the student has yet to begin the spec's step. */
export function failureLines(
  spec: SpecResult,
  dir: string,
  width: number,
  isUnbegun = false,
): FailureLines {
  const note = isAhead(spec, isUnbegun) ? [AHEAD] : [];
  const mark = spec.status === 'todo' || note.length > 0 ? colours.yellow('○') : colours.red('✗');
  const look = {
    width: width - INDENT.length,
    place: (location: Location): string =>
      location === spec.specLine
        ? colours.dim(`${location.file}:${location.line}`)
        : colours.cyan(placeOf(location, dir)),
    strong: colours.bold,
    quiet: colours.dim,
  };
  const linesOfAll = (sections: readonly Section[]): string[] =>
    paragraphs(sections.map((section) => sectionLines(shortened(section), look)));
  const { cause, details } = sectionsOf(spec);
  const hasStatement = details.some((each) => 'places' in each && each.places[0] === spec.specLine);
  return {
    cause: paragraphs([[`${mark} ${titleOf(spec)}`], indent([...note, ...linesOfAll(cause)])]),
    details: indent(linesOfAll(details)),
    specPlace: hasStatement ? [] : [`Spec:  ${spec.definedAt}`],
  };
}

/** What these specs logged. Specs that logged the same are told of together. */
export function logsOf(specs: readonly SpecResult[]): { where: string; text: string }[] {
  return [...new Set(specs.flatMap(({ logs }) => logs || []))].map((text) => {
    const [first, ...others] = specs.filter(({ logs }) => logs === text);
    const more = others.length > 0 ? ` (and ${plural(others.length, 'more spec')})` : '';
    return { where: `step ${first.step}, ${first.title}${more}`, text };
  });
}

export function logLines(specs: readonly SpecResult[]): string[] {
  return paragraphs(
    logsOf(specs).map(({ where, text }) => [
      `You logged, in ${colours.dim(where)}:`,
      ...indent(linesOf(text)),
    ]),
  );
}

export function typeErrorLines(problems: readonly TypeProblem[], dir: string, most = 3): string[] {
  if (problems.length === 0) return [];
  const shown = problems
    .slice(0, most)
    .flatMap((problem) => [
      colours.cyan(placeOf(problem, dir)),
      ...indent(linesOf(problem.message)),
    ]);
  const rest = problems.length > most ? [`and ${problems.length - most} more`] : [];
  const heading = `${plural(problems.length, 'type error')} (the specs ran all the same)`;
  return [colours.yellow(heading), ...indent([...shown, ...rest])];
}

/** The count and the first place, in a few words. */
export function typeErrorSummary(problems: readonly TypeProblem[]): string {
  if (problems.length === 0) return '';
  const [{ file, line }, second] = problems;
  const place = plainText(`${path.basename(file)}:${line}`);
  return colours.yellow(
    `${plural(problems.length, 'type error')}, ${second ? 'from' : 'at'} ${place}`,
  );
}

export function indent(lines: readonly string[]): string[] {
  return lines.map((line) => line && INDENT + line);
}

/** Puts a blank line between the parts, and leaves out those that are empty. */
export function paragraphs(parts: readonly (readonly string[])[]): string[] {
  return parts.flatMap((part) => (part.length > 0 ? ['', ...part] : [])).slice(1);
}

/** Gives up blank lines, from the top, until the lines fit or none is left. */
export function squeezed(lines: readonly string[], height: number): string[] {
  let excess = lines.length - height;
  return lines.filter((line) => line !== '' || excess-- <= 0);
}

function shortened(section: Section): Section {
  if (!('lines' in section) || section.lines.length <= MAX_LISTED) return section;
  return { ...section, lines: [...section.lines.slice(0, MAX_LISTED), '(and more)'] };
}

function titleOf({ group, title }: SpecResult): string {
  return (group ? colours.dim(`${group} > `) : '') + colours.bold(title);
}

export function placeOf({ file, line }: Location, dir: string): string {
  return plainText(`${shownPath(folderOf(dir, file))}:${line}`);
}

export function linesOf(text: string): string[] {
  return plainText(text).split('\n');
}
