// What the latest save means to the student. The terminal and the web view each add how to act on it.
import fs from 'node:fs';
import path from 'node:path';
import { DESIGN_ENTRY, findStep, type Track } from '../../course';
import type { KataResult, SpecResult } from '../../runner';
import { plainText, plural } from '../../shared/text';
import { ALL_CAUGHT, commonObstacle } from '../bugs';
import { otherDesigns } from '../progress';
import { isUnassigned } from '../unassigned';
import { shownPath } from '../work';
import type { Session } from './session';

const MAX_STEPS_NAMED = 4;

export type News =
  /** The `text` of `begin` ends a sentence that starts with reading the step. */
  | { readonly kind: 'missing' | 'begin' | 'completed' | 'obstacle'; readonly text: string }
  | { readonly kind: 'broken'; readonly text: string; readonly isElsewhere?: boolean }
  | { readonly kind: 'done'; readonly text: string; readonly offers: readonly Offer[] };

/** What to do with finished work. */
export type Offer =
  | { readonly kind: 'play' | 'submit' }
  | { readonly kind: 'score'; readonly otherParts: readonly string[] }
  | { readonly kind: 'tracks'; readonly tracks: readonly Track[] }
  | { readonly kind: 'compare'; readonly page: string };

export function newsOf(session: Session): News[] {
  if (session.run.fault !== undefined) return [];
  return session.place.kata.track === 'tests' ? newsOfBugs(session) : newsOfSpecs(session);
}

function newsOfSpecs(session: Session): News[] {
  const { place, run, dir } = session;
  const { kata, step, completed } = place;
  const folder = path.join(dir, kata.id);
  const shownFolder = plainText(shownPath(folder));
  if (!fs.existsSync(folder)) return [{ kind: 'missing', text: `${shownFolder} is missing.` }];
  const broken = place.brokenAmong(run.verdicts);
  const specs = run.result?.specs ?? [];
  const isAtStart = specs[0]?.status === 'todo' && specs[0].step === step;
  if (isAtStart && broken.length === 0 && run.result?.core.passed === 0) {
    const work = kata.track
      ? `write ${path.join(shownFolder, DESIGN_ENTRY)}`
      : `edit ${shownFolder}`;
    return [{ kind: 'begin', text: `${work}, and save.` }];
  }
  const news: News[] = [];
  if (completed) news.push({ kind: 'completed', text: `Step ${completed} is done.` });
  if (broken.length > 0) news.push(breakage(broken, step));
  else if (run.result) news.push(...reward(run.result, session));
  return news;
}

function newsOfBugs({ place, run }: Session): News[] {
  if (!run.result) return [];
  const [obstacle] = commonObstacle(run.verdicts);
  if (obstacle !== undefined) return [{ kind: 'obstacle', text: obstacle }];
  if (run.verdicts.every(({ status }) => status === 'passed')) {
    return [{ kind: 'done', text: ALL_CAUGHT, offers: [] }];
  }
  const { completed } = place;
  const escaped = place.brokenAmong(run.verdicts).length;
  const news: News[] = [];
  if (completed)
    news.push({ kind: 'completed', text: `Every bug of step ${completed} is caught.` });
  if (escaped) news.push({ kind: 'broken', text: `A save let ${plural(escaped, 'bug')} escape.` });
  return news;
}

function breakage(broken: readonly SpecResult[], current?: number): News {
  const steps = [...new Set(broken.map((spec) => spec.step))].sort((a, b) => a - b);
  const where =
    steps.length > MAX_STEPS_NAMED
      ? `${steps.length} steps`
      : `${steps.length === 1 ? 'step' : 'steps'} ${steps.join(', ')}`;
  return {
    kind: 'broken',
    text: `A save broke ${plural(broken.length, 'spec')} that had passed (${where}).`,
    isElsewhere: steps.every((step) => step !== current),
  };
}

/** Shown from when the core passes until the student gets into the extra credit, and at the end. */
function reward(result: KataResult, { place, places, assignment }: Session): News[] {
  const { kata, completed, step } = place;
  if (kata.track) {
    const page = otherDesigns(kata, result);
    const text = 'The design track is complete. Well done!';
    return page ? [{ kind: 'done', text, offers: [{ kind: 'compare', page }] }] : [];
  }
  const { core, stretch } = result;
  const isAllDone = stretch.passed === stretch.total;
  const isFresh = completed !== undefined && findStep(kata, completed).tier === 'core';
  if (core.passed < core.total || !(isAllDone || isFresh || stretch.passed === 0)) return [];
  const isPart = kata.steps.some(isUnassigned);
  const [all, some] = isPart
    ? [
        'Every assigned step passes. Well done!',
        'The assigned steps pass. The stretch steps are extra credit.',
      ]
    : ['Every spec passes. Well done!', 'The core passes. The rest is extra credit.'];
  const text = isAllDone ? all : some;
  const offers: Offer[] = [];
  // Someone who has gone on by choice needs the room for that step.
  if (step === undefined || !isUnassigned(findStep(kata, step))) {
    const otherParts = assignment?.covers([kata]) ? assignment.otherParts : [];
    const tracks = places.flatMap((each) => each.kata.track ?? []);
    if (otherParts.length > 0) offers.push({ kind: 'score', otherParts });
    if (!isPart) offers.push({ kind: 'play' });
    offers.push({ kind: 'submit' });
    if (tracks.length > 0) offers.push({ kind: 'tracks', tracks });
  }
  return [{ kind: 'done', text, offers }];
}
