import fs from 'node:fs';
import path from 'node:path';
import { type Section, sectionsIn } from '../shared/markdown-parts';
import { decodeText } from '../shared/text';
import { DOCS, folderOf } from './paths';

export { anchorOf } from '../shared/markdown-parts';

/** Among a kata's pages, these never reach a student. */
export const INSTRUCTORS_PAGES = ['departures.md', 'design-rubric.md'];

export interface StepSection {
  readonly title: string;
  readonly anchor: string;
  /** The Markdown under the heading. */
  readonly body: string;
}

/** By a page's text. One command asks for the same few pages many times. */
const parsed = new Map<string, Section[]>();

/** The Markdown of one of a kata's pages. A page that is missing is empty. */
export function readPage(kataId: string, page: string): string {
  const file = path.join(folderOf(DOCS, kataId), page);
  return fs.existsSync(file) ? decodeText(fs.readFileSync(file)) : '';
}

/** The `## Step N: Title` sections of a kata's page, by step number. */
export function stepSections(
  kataId: string,
  page: 'brief.md' | 'hints.md' | 'design.md' | 'design-hints.md',
): Map<number, StepSection> {
  const markdown = readPage(kataId, page);
  const all = parsed.get(markdown) ?? sectionsIn(markdown);
  parsed.set(markdown, all);
  const sections = new Map<number, StepSection>();
  for (const { level, heading, anchor, body } of all) {
    const [, number, title] = /^Step (\d+): (.+)/.exec(heading) ?? [];
    if (level !== 2 || !title) continue;
    sections.set(Number(number), { title: title.replaceAll('`', ''), anchor, body });
  }
  return sections;
}

/** The Markdown of a kata's page, down to its first step. */
export function beforeSteps(kataId: string, page: string): string {
  const markdown = readPage(kataId, page);
  const first = sectionsIn(markdown).find(({ heading }) => heading.startsWith('Step '));
  return markdown
    .split('\n')
    .slice(0, first && first.line - 1)
    .join('\n');
}

/** A step's hints as Markdown, gentlest first. */
export function hintsFor(kataId: string, step: number, track?: 'design'): string[] {
  const body = stepSections(kataId, track ? 'design-hints.md' : 'hints.md').get(step)?.body ?? '';
  return sectionsIn(body)
    .filter(({ level, heading }) => level === 3 && /^Hint \d/.test(heading))
    .map((hint) => hint.body);
}
