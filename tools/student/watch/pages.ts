// The pages of watch mode that a key opens.
import type { Kata, Step } from '../../course';
import { plainText, truncate } from '../../shared/text';
import { colours } from '../colours';
import { logLines, paragraphs } from '../failure';
import { hintLines, type Hints } from '../hints';
import { markdownLines } from '../markdown';
import { stepTitle } from '../progress';
import { briefOf } from './brief';
import { type Page, rateLabel } from './frame';
import type { Session } from './session';
import { unbroken } from './terminal';
import type { WebDoor } from './web-door';

const MIN_NOTE_WIDTH = 20;
const LEAVING = ['Enter back', 'q quit'];

export function briefPage(kata: Kata, step: Step, width: number): Page {
  const { introduction, body, lesson } = briefOf(kata, step);
  const lines = paragraphs([
    markdownLines(introduction, width),
    [colours.bold(stepTitle(step))],
    markdownLines(body, width),
    [`Brief:  ${step.briefLink}`, `Lesson: ${lesson}`].map(colours.dim),
  ]);
  return { lines, keys: ['↑↓ scroll', 'h hint', '←→ step', ...LEAVING] };
}

export function hintPage(hints: Hints, step: Step, width: number): Page {
  return {
    // The newest is first, where it needs no scrolling.
    lines: paragraphs([[colours.bold(stepTitle(step))], ...hintLines(hints, width).reverse()]),
    keys: [...(hints.hasMore ? ['h next hint'] : []), 'b brief', ...LEAVING],
  };
}

export function logPage({ run }: Session): Page {
  const lines = logLines(run.verdicts);
  return {
    lines: lines.length > 0 ? lines : ['Nothing was logged. What you console.log appears here.'],
    keys: ['↑↓ scroll', ...LEAVING],
  };
}

export function webPage({ address, fault }: WebDoor, width: number): Page {
  const keys = LEAVING;
  if (fault !== undefined) {
    const cause = plainText(fault).split('\n');
    return { lines: [colours.red('The web view could not start.'), ...cause], keys };
  }
  if (address === undefined) return { lines: ['Starting the web view…'], keys };
  const lead = paragraphs([
    [colours.bold('The web view is at')],
    unbroken(address, width),
    ['If no browser opens, paste that into one. Keep it to yourself. It works until you quit.'],
  ]);
  return { lead, lines: [], keys };
}

export function kataPage({ katas, scores }: Session, cursor: number, width: number): Page {
  const idWidth = Math.max(...katas.map(({ id }) => id.length));
  const rows = katas.map(({ id, concept }, index) => {
    const rate = rateLabel(scores.rateOf(id)).padStart(4);
    const row = `${index === cursor ? '>' : ' '} ${index + 1}  ${id.padEnd(idWidth)}  ${rate}`;
    const room = width - row.length - 3;
    const note = room >= MIN_NOTE_WIDTH ? `  ${colours.dim(truncate(concept, room))}` : '';
    return (index === cursor ? colours.bold(row) : row) + note;
  });
  return {
    lines: paragraphs([[colours.bold('Choose a kata')], rows]),
    keys: ['↑↓ move', 'Enter choose', 'k back', 'q quit'],
  };
}
