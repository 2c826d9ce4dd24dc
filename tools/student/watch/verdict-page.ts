// The main page of watch mode: the news of the last save, the current step, and its next failure.
import fs from 'node:fs';
import path from 'node:path';
import { DESIGN_ENTRY, findStep, tracksOf } from '../../course';
import { type KataResult, type SpecResult, tally } from '../../runner';
import { untoldProblems } from '../../runner/sections';
import { NPX } from '../../shared/commands';
import { plainText, plural } from '../../shared/text';
import { colours } from '../colours';
import { failureLines, indent, logLines, paragraphs, typeErrorLines } from '../failure';
import { countOf, designDoneLine, stepTitle } from '../progress';
import { isUnassigned } from '../unassigned';
import { shownPath } from '../work';
import { spread } from '../wrap';
import type { Page } from './frame';
import type { Run } from './run';
import type { Session } from './session';

const SLOW_MS = 1000;
const MAX_TYPE_ERRORS = 10;
const MAX_STEPS_NAMED = 4;
const MAX_LOG_LINES = 6;

export function verdictPage(session: Session, width: number): Page {
  const { place, run, dir } = session;
  const keys = keysOf(session);
  if (run.fault !== undefined) return { lines: plainText(run.fault).split('\n'), keys };
  if (place.step === undefined) {
    return { lines: paragraphs([[`Checking ${place.kata.id}…`], slowLines(run)]), keys };
  }

  const step = findStep(place.kata, place.step);
  const failures = run.failuresOf(step.number);
  const first = place.brokenAmong(failures).at(0) ?? failures.at(0);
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

export function keysOf({ next, nextPlace, place, run }: Session): string[] {
  const target = typeof next === 'number' ? `step ${next}` : next?.id;
  return [
    ...['h hint', 'b brief', '←→ step'],
    ...(nextPlace ? [`t ${nextPlace.kata.track ?? 'steps'}`] : []),
    ...['k kata', 'r rerun', 'q quit'],
    ...(run.verdicts.some(({ logs }) => logs) ? ['l logs'] : []),
    ...(next ? [`n ${next === place.cameFrom ? 'back' : 'go'} to ${target}`] : []),
  ];
}

/** The step in hand runs first, so its logs come first. */
function someLogLines({ run }: Session): string[] {
  const lines = logLines(run.verdicts);
  if (lines.length <= MAX_LOG_LINES) return lines;
  const shown = lines.slice(0, MAX_LOG_LINES - 1).filter(Boolean);
  return [...shown, colours.dim('Press l for all that you logged.')];
}

function newsLines(session: Session): string[] {
  const { place, run, dir } = session;
  const { kata, step, completed } = place;
  const folder = path.join(dir, kata.id);
  const shownFolder = plainText(shownPath(folder));
  if (!fs.existsSync(folder)) {
    return [
      colours.red(`${shownFolder} is missing.`),
      `Put it back, or start afresh: ${NPX} boardwork reset ${kata.id}`,
    ];
  }
  const broken = place.brokenAmong(run.verdicts);
  const specs = run.result?.specs ?? [];
  const isAtStart = specs[0]?.status === 'todo' && specs[0].step === step;
  if (isAtStart && broken.length === 0 && run.result?.core.passed === 0) {
    const work = kata.track
      ? `write ${path.join(shownFolder, DESIGN_ENTRY)}`
      : `edit ${shownFolder}`;
    return [`Begin here: press b to read the step, ${work}, and save.`];
  }
  const onward = completed === step ? '' : ` Press b to read step ${step}.`;
  return [
    ...(completed ? [colours.green(`✓ Step ${completed} is done.`) + onward] : []),
    ...brokenLines(broken, step),
    ...(run.result && broken.length === 0 ? rewardLines(run.result, session) : []),
  ];
}

/** Shown from when the core passes until the student gets into the extra credit, and at the end. */
function rewardLines(result: KataResult, { place, assignment }: Session): string[] {
  const { kata, completed, step } = place;
  if (kata.track) {
    const done = designDoneLine(kata, result);
    return done ? [colours.green('The design track is complete. Well done!'), done] : [];
  }
  const { id, core, stretch } = result;
  const isAllDone = stretch.passed === stretch.total;
  const isFresh = completed !== undefined && findStep(kata, completed).tier === 'core';
  if (core.passed < core.total || !(isAllDone || isFresh || stretch.passed === 0)) return [];
  const tracks = tracksOf(kata).map(({ track }) => `the ${track} track`);
  const isPart = kata.steps.some(isUnassigned);
  const [all, some] = isPart
    ? [
        'Every assigned step passes. Well done!',
        'The assigned steps pass. The stretch steps are extra credit.',
      ]
    : ['Every spec passes. Well done!', 'The core passes. The rest is extra credit.'];
  const praise = colours.green(isAllDone ? all : some);
  // Someone who has gone on by choice needs the room for that step.
  if (step !== undefined && isUnassigned(findStep(kata, step))) return [praise];
  const otherParts = assignment?.covers([kata]) ? assignment.otherParts : [];
  return [
    praise,
    ...indent([
      ...(otherParts.length > 0
        ? [`Your score: ${NPX} boardwork check, with ${otherParts.join(' and ')}`]
        : []),
      ...(isPart ? [] : [`Play it:    ${NPX} boardwork play ${id}`]),
      `Hand it in: ${NPX} boardwork submit ${id}`,
      ...(tracks.length > 0 ? [`Go further: press t for ${tracks.join(' and ')}`] : []),
    ]),
  ];
}

function brokenLines(broken: readonly SpecResult[], current?: number): string[] {
  if (broken.length === 0) return [];
  const steps = [...new Set(broken.map((spec) => spec.step))].sort((a, b) => a - b);
  const where =
    steps.length > MAX_STEPS_NAMED
      ? `${steps.length} steps`
      : `${steps.length === 1 ? 'step' : 'steps'} ${steps.join(', ')}`;
  const advice = steps.some((step) => step === current) ? '' : ' Press n to look.';
  return [
    colours.red(`A save broke ${plural(broken.length, 'spec')} that had passed (${where}).`) +
      advice,
  ];
}

function slowLines({ running }: Run): string[] {
  if (!running || running.ms < SLOW_MS) return [];
  const { step, title } = running.spec;
  return [
    colours.yellow(`Still running after ${Math.floor(running.ms / 1000)} s (step ${step}):`),
    ...indent([title]),
    'An endless loop will be stopped and shown. You can save again at any time.',
  ];
}
