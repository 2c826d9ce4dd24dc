// The main page of watch mode: the news of the last save, the current step, and its next failure.
import fs from 'node:fs';
import path from 'node:path';
import { findStep, type Step } from '../../course';
import { type SpecResult, tally } from '../../runner';
import { plainText, plural } from '../../shared/text';
import { colours } from '../colours';
import { failureLines, indent, paragraphs, typeErrorLines } from '../failure';
import { countOf, stepTitle } from '../progress';
import { shownPath } from '../work';
import { spread } from '../wrap';
import type { Page } from './frame';
import type { Session } from './session';

const SLOW_MS = 1000;
const MAX_TYPE_ERRORS = 10;
const KEYS = ['h hint', 'b brief', '←→ step', 'n next', 'k kata', 'r rerun', 'q quit'];

export function verdictPage(session: Session, width: number): Page {
  const { place, run, dir } = session;
  if (run.fault !== undefined) return { lines: plainText(run.fault).split('\n'), keys: KEYS };
  const lines = paragraphs([
    newsLines(session),
    ...(place.step === undefined
      ? [[`Checking ${place.kata.id}…`]]
      : stepParagraphs(session, findStep(place.kata, place.step), width)),
    slowLines(session),
    typeof run.typeErrors === 'string' ? [] : typeErrorLines(run.typeErrors, dir, MAX_TYPE_ERRORS),
  ]);
  return { lines, keys: KEYS };
}

function newsLines({ place, run, dir, katas }: Session): string[] {
  const { id } = place.kata;
  const folder = path.join(dir, id);
  if (!fs.existsSync(folder)) {
    const missing = colours.red(`${plainText(shownPath(folder))} is missing.`);
    return [missing, `Put it back, or start it afresh: npx boardwork reset ${id}`];
  }
  const news = [
    ...(place.completed ? [colours.green(`✓ Step ${place.completed} is done.`)] : []),
    ...brokenLines(place.brokenAmong(run.verdicts), place.step),
  ];
  if (!run.result) return news;
  const { core, specs } = run.result;
  const isAllDone = specs.every((spec) => spec.status === 'passed');
  const hasBegunStretch = specs.some((spec) => spec.tier === 'stretch' && spec.status !== 'todo');
  if (core.passed === 0 && specs.every((spec) => spec.status === 'todo') && news.length === 0) {
    return [
      `Begin here: press b to read the step, edit ${plainText(shownPath(folder))}, and save.`,
    ];
  }
  if (core.passed < core.total || (hasBegunStretch && !isAllDone)) return news;
  const next = katas.at(katas.findIndex((kata) => kata.id === id) + 1);
  return [
    ...news,
    colours.green(
      isAllDone ? 'Every spec passes. Well done!' : 'The core passes. The rest is extra credit.',
    ),
    ...indent([
      `Play it:    npx boardwork play ${id}`,
      `Hand it in: npx boardwork submit ${id}`,
      ...(next ? [`Press n for ${next.id}.`] : []),
    ]),
  ];
}

function brokenLines(broken: readonly SpecResult[], current?: number): string[] {
  if (broken.length === 0) return [];
  const steps = [...new Set(broken.map((spec) => spec.step))].sort((a, b) => a - b);
  const where = `${steps.length === 1 ? 'step' : 'steps'} ${steps.join(', ')}`;
  const advice = steps.some((step) => step === current) ? '' : ' Use ← → to look.';
  return [
    colours.red(`A save broke ${plural(broken.length, 'spec')} that had passed (${where}).`) +
      advice,
  ];
}

function stepParagraphs({ run, dir }: Session, step: Step, width: number): string[][] {
  const state = run.stateOf(step.number);
  const count = state === 'waiting' ? '' : countOf(tally(run.verdictsOf(step.number)));
  const heading = spread(colours.bold(stepTitle(step)), count, width);
  const failures = run.failuresOf(step.number);
  // Code that is wrong comes before code that is not written yet.
  const failure = failures.find((spec) => spec.status !== 'todo') ?? failures.at(0);
  if (!failure) {
    return [heading, state === 'passes' ? [colours.green('✓ This step passes.')] : []];
  }
  const sources = [`Spec:  ${failure.definedAt}`, `Brief: ${step.briefLink}`];
  return [heading, failureLines(failure, dir), sources.map(colours.dim)];
}

function slowLines({ run }: Session): string[] {
  const { running } = run;
  if (!running || running.ms < SLOW_MS) return [];
  const { step, title } = running.spec;
  return [
    colours.yellow(`Still running after ${Math.floor(running.ms / 1000)} s (step ${step}):`),
    ...indent([title]),
    'An endless loop will be stopped and shown. You can save again at any time.',
  ];
}
