// The end of `check`. Only its last screenful is seen, so that is where the cause has to be.
import { findStep, type Kata, nameOf } from '../course';
import type { KataResult } from '../runner';
import { untoldProblems } from '../runner/sections';
import { plural } from '../shared/text';
import { Beginnings } from './begun';
import { colours } from './colours';
import {
  failureLines,
  indent,
  logLines,
  paragraphs,
  squeezed,
  typeErrorLines,
  typeErrorSummary,
} from './failure';
import { compareLine, hintCommand, nextFailure, otherDesigns } from './progress';
import { isAskedFor, isUnassigned } from './unassigned';
import type { Size } from './watch/terminal';
import { wrap } from './wrap';

/** Giving up more blank lines than this makes a wall of text. */
const BLANKS_TO_SPARE = 2;

/** Logs, type errors and the next failure. */
export function nextReport(
  katas: readonly Kata[],
  results: readonly KataResult[],
  dir: string,
  { width, height }: Size,
  showsLogs: boolean,
): string[] {
  const next = nextFailure(results);
  const specs = results.flatMap((result) => result.specs);
  const logs = showsLogs
    ? logLines(specs)
    : logNotice(specs.filter((spec) => spec.logs && spec !== next?.spec).length);
  const problems = untoldProblems(
    // A kata and its track share their type errors.
    [...new Set(results.flatMap((result) => result.typeErrors ?? []))],
    next?.spec,
  );
  const types = typeErrorLines(problems, dir);
  const designs = katas
    .flatMap((kata, index) => otherDesigns(kata, results[index]) ?? [])
    .map(compareLine);
  if (!next) {
    const isPart = katas.some(({ steps }) => steps.some(isUnassigned));
    const ranOthers = results.some((result, at) =>
      result.specs.some(({ step }) => !isAskedFor(katas[at], step)),
    );
    const praise = `Every ${isPart && !ranOthers ? 'assigned ' : ''}spec passes. Well done!`;
    return paragraphs([logs, types, [colours.green(praise)], designs]);
  }

  const { index, spec } = next;
  const kata = katas[index];
  const { number, title, tier, briefLink } = findStep(kata, spec.step);
  const own = results[index].specs;
  const isUnbegun = new Beginnings(dir, kata.id).isUnbegun(own.filter((s) => s.step === number));
  const shown = showsLogs ? { ...spec, logs: undefined } : spec;
  const failure = failureLines(shown, dir, width - 2, isUnbegun);
  const [cause, details] = [indent(failure.cause), indent(failure.details)];
  const label = isAskedFor(kata, number) ? 'stretch ' : 'unassigned ';
  const heading = [
    colours.bold(
      `Next: ${nameOf(kata)}, ${tier === 'stretch' ? label : ''}step ${number}: ${title}`,
    ),
  ];
  const links = indent([
    `Brief: ${briefLink}`,
    ...failure.specPlace,
    `Hint:  ${hintCommand(kata, number)}`,
  ]);
  const summary = problems.length > 0 ? [`${typeErrorSummary(problems)} (see above)`] : [];
  const more = (lines: readonly string[]): string[] =>
    lines.length > 0 ? ['More about the failure below:', ...lines] : [];

  // Each layout moves more above the last screenful. Many prompts take two rows.
  const room = height - 2;
  const tight = squeezed(wrap(cause, width), 0);
  const fold = Math.max(1, room - summary.length);
  const layouts = [
    { above: [], last: [types, heading, cause, details, links] },
    { above: [types], last: [heading, cause, details, links, summary] },
    { above: [types, more(details)], last: [heading, cause, links, summary] },
    { above: [types, more(details), heading, links], last: [cause, summary] },
  ].map(({ above, last }) => ({ above, last: wrap(paragraphs(last), width) }));
  const { above, last } = layouts.find((each) => each.last.length <= room + BLANKS_TO_SPARE) ??
    layouts.find((each) => squeezed(each.last, room).length <= room) ?? {
      above: [types, more(paragraphs([tight.slice(fold), details])), heading, links],
      last: [...tight.slice(0, fold), ...summary],
    };
  return paragraphs([wrap(paragraphs([designs, logs, ...above]), width), squeezed(last, room)]);
}

function logNotice(count: number): string[] {
  return count > 0
    ? [`Your code logged in ${plural(count, 'spec')}. To see it all, add --logs.`]
    : [];
}
