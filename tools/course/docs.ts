import fs from 'node:fs';
import path from 'node:path';
import { decodeText } from '../shared/text';
import { DOCS, folderOf } from './paths';

export interface StepSection {
  readonly title: string;
  readonly anchor: string;
  /** The Markdown under the heading. */
  readonly body: string;
}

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
  const sections = new Map<number, StepSection>();
  for (const part of readPage(kataId, page).split(/^(?=## )/m)) {
    const match = /^## (Step (\d+): (.+))\n([^]*)/.exec(part);
    if (!match) continue;
    const [, heading, number, title, body] = match;
    sections.set(Number(number), {
      title: title.replaceAll('`', ''),
      anchor: anchorOf(heading),
      body: body.trim(),
    });
  }
  return sections;
}

/** A step's hints as Markdown, gentlest first. */
export function hintsFor(kataId: string, step: number, track?: 'design'): string[] {
  const body = stepSections(kataId, track ? 'design-hints.md' : 'hints.md').get(step)?.body ?? '';
  return body
    .split(/^### Hint \d+.*$/m)
    .slice(1)
    .map((hint) => hint.trim());
}

/** The anchor that GitHub and VS Code give a heading. */
export function anchorOf(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');
}
