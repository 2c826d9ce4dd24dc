// What is on every page of watch mode: progress above, and the status and the keys below.
import { stripVTControlCharacters } from 'node:util';
import { nameOf, type Step } from '../../course';
import { plural } from '../../shared/text';
import { colours } from '../colours';
import { paragraphs, squeezed, typeErrorSummary } from '../failure';
import { bar, countOf, scoreOf } from '../progress';
import { isUnassigned, withoutUnassigned } from '../unassigned';
import { flow, spread, wrap } from '../wrap';
import type { Session } from './session';
import type { Size } from './terminal';

/** A page with less room than this gets the rows of the progress as well. */
const MIN_PAGE_HEIGHT = 8;

export interface Page {
  /** Comes before `lines`, and takes rows from the progress if it would not be seen whole. */
  readonly lead?: readonly string[];
  readonly lines: readonly string[];
  /** Each is a key, a space and what it does. */
  readonly keys: readonly string[];
}

export interface Frame {
  /** One for each row of the terminal. */
  readonly lines: string[];
  readonly pageHeight: number;
  /** The scroll that was asked for, kept within the page. */
  readonly scroll: number;
}

export function frame(session: Session, page: Page, size: Size, wantedScroll: number): Frame {
  const { width, height } = size;
  const keys = page.keys.map((key) => key.replace(/^\S+/, colours.bold));
  const bottom = wrap([...statusLines(session, width), ...flow(keys, width)], width);
  const room = height - bottom.length - 1;
  const lead = wrap(page.lead ?? [], width);
  const progress = wrap(progressLines(session, width), width);
  const marks = markLines(session, width);
  const tops = [[...progress, ...marks, rule('', width)], [...marks, rule('', width)], marks];
  const needed = Math.max(MIN_PAGE_HEIGHT, squeezed(lead, 0).length);
  const top = tops.find((lines) => room - lines.length >= needed) ?? [];

  const pageHeight = Math.max(1, room - top.length);
  const body = paragraphs([squeezed(lead, pageHeight), wrap(page.lines, width)]);
  const scroll = Math.max(0, Math.min(wantedScroll, body.length - pageHeight));
  const below = body.length - scroll - pageHeight;
  const more = [scroll > 0 ? '↑ back' : '', below > 0 ? `↓ ${plural(below, 'more line')}` : ''];
  const lines = [
    ...top,
    ...Array.from({ length: pageHeight }, (_, row) => body[scroll + row] ?? ''),
    rule(more.filter(Boolean).join('  '), width),
    ...bottom,
  ];
  return { lines: lines.slice(0, height), pageHeight, scroll };
}

/** Rounded down, so that 100% means all of it. */
export function rateLabel(rate: number | undefined): string {
  return rate === undefined ? '…' : `${Math.floor(rate)}%`;
}

function progressLines(session: Session, width: number): string[] {
  const { katas, place, scores } = session;
  const course = katas.map(({ id }) => {
    const label = `${id} ${rateLabel(scores.rateOf(id))}`;
    return id === place.kata.id ? colours.bold(label) : colours.dim(label);
  });
  const courseLines = flow(course, width, colours.dim(' · '));
  return [
    ...(courseLines.length === 1 && katas.length > 1 ? courseLines : []),
    kataLine(session, width),
  ];
}

function markLines(session: Session, width: number): string[] {
  const { place } = session;
  const marksOf = (tier: Step['tier']): string[] =>
    withoutUnassigned(place.kata)
      .steps.filter((step) => step.tier === tier)
      .map((step) => stepMark(session, step));
  const stretch = marksOf('stretch');
  const others = place.kata.steps.filter(isUnassigned).map((step) => stepMark(session, step));
  const after = (label: string, marks: readonly string[]): string[] =>
    marks.length > 0 ? [colours.dim(label), ...marks] : [];
  const marks = [...marksOf('core'), ...after('+', stretch), ...after(' not assigned:', others)];
  return flow(marks, width, ' ');
}

function kataLine({ place, run, assignedRate }: Session, width: number): string {
  const name = colours.bold(nameOf(place.kata, place.kata.title));
  const barWidth = width < 70 ? 10 : 20;
  if (!run.result) {
    // The last bar stays, without its colour or its figures, so that the line does not jump.
    const last = bar(place.latest?.core ?? { passed: 0, total: 1 }, barWidth);
    return `${name}  ${colours.dim(stripVTControlCharacters(last))}  …`;
  }
  const { core, stretch } = run.result;
  const extra = stretch.total > 0 ? [colours.dim(`stretch ${countOf(stretch)}`)] : [];
  const rate = assignedRate === undefined ? '' : `  ${assignedRate}%`;
  const score = scoreOf(place.kata, core) + rate;
  return flow([`${name}  ${bar(core, barWidth)}  ${score}`, ...extra], width, '   ')[0];
}

function stepMark(session: Session, { number }: Step): string {
  const mark = {
    waiting: colours.dim(`·${number}`),
    passes: colours.green(`✓${number}`),
    unbegun: `○${number}`,
    fails: colours.red(`✗${number}`),
  }[session.markOf(number)];
  return number === session.place.step ? colours.bold(`[${mark}]`) : mark;
}

function statusLines(session: Session, width: number): string[] {
  const { number, typeErrors, result } = session.run;
  let types = '';
  if (typeErrors === 'waiting') types = result ? colours.dim('types…') : '';
  else if (typeErrors === 'unknown') types = colours.yellow('types not checked');
  else types = typeErrorSummary(typeErrors);
  return spread(`Run ${number}: ${stageOf(session)}`, types, width);
}

/** The benchmark waits for these words. */
function stageOf({ run, place: { step } }: Session): string {
  if (run.fault !== undefined) return 'could not check';
  if (run.result) return 'all steps checked';
  const state = step === undefined ? 'waiting' : run.stateOf(step);
  return state === 'waiting' ? 'checking' : `step ${step} ${state}, checking rest`;
}

function rule(label: string, width: number): string {
  const text = label && ` ${label} `;
  return colours.dim('──') + text + colours.dim('─'.repeat(Math.max(0, width - text.length - 2)));
}
