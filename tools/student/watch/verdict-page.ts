// The main page of watch mode: the news of the last save, the current step, and its next failure.
import { findStep } from '../../course';
import { tally } from '../../runner';
import { untoldProblems } from '../../runner/sections';
import { plainText } from '../../shared/text';
import { colours } from '../colours';
import { failureLines, indent, logLines, paragraphs, typeErrorLines } from '../failure';
import { countOf, stepTitle } from '../progress';
import { flow, spread } from '../wrap';
import type { Page } from './frame';
import { newsLines } from './news-lines';
import type { Run } from './run';
import type { Session } from './session';

const MAX_TYPE_ERRORS = 10;
const MAX_LOG_LINES = 6;
const USUAL_WIDTH = 80;
/** These leave the line of keys, in this order, when it needs their room. They still work. */
const SPARE_KEYS = ['r rerun', 'k kata'];

export function verdictPage(session: Session, width: number): Page {
  const { place, run, dir } = session;
  const keys = keysOf(session, width);
  if (run.fault !== undefined) return { lines: plainText(run.fault).split('\n'), keys };
  if (place.step === undefined) {
    return { lines: paragraphs([[`Checking ${place.kata.id}…`], slowLines(run)]), keys };
  }

  const step = findStep(place.kata, place.step);
  const first = session.failureIn(step.number);
  const spec = first && run.explained(first);
  const failure = spec && failureLines(spec, dir, width, session.isUnbegun(step.number));
  const state = run.stateOf(step.number);
  const count = state === 'waiting' ? '' : countOf(tally(run.verdictsOf(step.number)));
  const problems = typeof run.typeErrors === 'string' ? [] : untoldProblems(run.typeErrors, spec);
  const lead = paragraphs([
    newsLines(session),
    spread(colours.bold(stepTitle(step)), count, width),
    state === 'passes' ? [colours.green('✓ This step passes.')] : [],
    failure?.cause ?? [],
  ]);
  const lines = paragraphs([
    slowLines(run),
    failure?.details ?? [],
    typeErrorLines(problems, dir, MAX_TYPE_ERRORS),
    spec?.logs ? [] : someLogLines(session),
    failure ? [...failure.specPlace, `Brief: ${step.briefLink}`].map(colours.dim) : [],
  ]);
  return { lead, lines, keys };
}

export function keysOf({ next, nextPlace, place, run }: Session, width: number): string[] {
  const target = typeof next === 'number' ? `step ${next}` : next?.id;
  const keys = [
    ...['h hint', 'b brief', '←→ step'],
    ...(nextPlace ? [`t ${nextPlace.kata.track ?? 'steps'}`] : []),
    ...['w web', 'k kata', 'r rerun', 'q quit'],
    ...(run.verdicts.some(({ logs }) => logs) ? ['l logs'] : []),
    ...(next ? [`n ${next === place.cameFrom ? 'back' : 'go'} to ${target}`] : []),
  ];
  const fits = (some: readonly string[]): boolean =>
    flow(some, Math.max(width, USUAL_WIDTH)).length === 1;
  return SPARE_KEYS.reduce(
    (left, spare) => (fits(left) ? left : left.filter((key) => key !== spare)),
    keys,
  );
}

/** The step in hand runs first, so its logs come first. */
function someLogLines({ run }: Session): string[] {
  const lines = logLines(run.verdicts);
  if (lines.length <= MAX_LOG_LINES) return lines;
  const shown = lines.slice(0, MAX_LOG_LINES - 1).filter(Boolean);
  return [...shown, colours.dim('Press l for all that you logged.')];
}

function slowLines({ slow }: Run): string[] {
  if (!slow) return [];
  const { step, title } = slow.spec;
  return [
    colours.yellow(`Still running after ${slow.seconds} s (step ${step}):`),
    ...indent([title]),
    'An endless loop will be stopped and shown. You can save again at any time.',
  ];
}
