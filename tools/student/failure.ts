// How a failing spec and type errors look in a terminal. Each function returns lines.
import path from 'node:path';
import type { Location, SpecResult, TypeProblem } from '../runner';
import { plainText, plural } from '../shared/text';
import { colours } from './colours';
import { stackPictures } from './pictures';
import { shownPath } from './work';

const INDENT = '  ';
const MAX_LOG_LINES = 10;

export function failureLines(spec: SpecResult, dir: string, width = Infinity): string[] {
  const mark = spec.status === 'todo' ? colours.yellow('○') : colours.red('✗');
  const group = spec.group ? colours.dim(`${spec.group} > `) : '';
  const logs = spec.logs ? linesOf(spec.logs) : [];
  const shownLogs =
    logs.length > MAX_LOG_LINES ? [...logs.slice(0, MAX_LOG_LINES), '(and more)'] : logs;
  const parts = [
    linesOf(stackPictures(spec.message, width - INDENT.length)),
    spec.location ? locationLines(spec.location, dir) : [],
    logs.length > 0 ? ['You logged:', ...indent(shownLogs)] : [],
  ];
  return paragraphs([[`${mark} ${group}${colours.bold(spec.title)}`], ...parts.map(indent)]);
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

export function indent(lines: readonly string[]): string[] {
  return lines.map((line) => line && INDENT + line);
}

/** Puts a blank line between the parts, and leaves out those that are empty. */
export function paragraphs(parts: readonly (readonly string[])[]): string[] {
  return parts.flatMap((part) => (part.length > 0 ? ['', ...part] : [])).slice(1);
}

function locationLines(location: Location, dir: string): string[] {
  return [colours.cyan(placeOf(location, dir)), `  ${plainText(location.source)}`];
}

function placeOf({ file, line }: Location, dir: string): string {
  return plainText(`${shownPath(path.resolve(dir, file))}:${line}`);
}

function linesOf(text: string): string[] {
  return plainText(text).split('\n');
}
