// Which pages there are to read. A page is named by its path: `docs/tiles/brief.md`.
import fs from 'node:fs';
import path from 'node:path';
import { courseFile, DOCS, folderOf, kataIdsIn, OWN, ROOT, INSTRUCTORS_PAGES } from '../../course';
import { listFiles } from '../../shared/files';
import { allParts, parse, textOf } from '../../shared/markdown';
import { decodeText } from '../../shared/text';

export interface Listed {
  readonly page: string;
  readonly label: string;
}

export interface Shelf {
  readonly title: string;
  readonly pages: readonly Listed[];
}

/** In the order in which a student meets them. */
const KATA_PAGES: Readonly<Record<string, string>> = {
  'lesson.md': 'Lesson',
  'brief.md': 'Brief',
  'hints.md': 'Hints',
  'tests.md': 'Tests track',
  'design.md': 'Design track',
  'design-start.md': 'Code to start from',
  'design-hints.md': 'Design hints',
  'two-designs.md': 'Two designs',
};
const GUIDES = ['students', 'web', 'from-java-or-cpp', 'basics', 'testing', 'jest'];

/** Every Markdown file under docs/, with those of an instructor's own katas. */
export function allPages(): string[] {
  const own = kataIdsIn(OWN).flatMap((id) =>
    listFiles(folderOf(DOCS, id)).map((file) => `${id}/${file}`),
  );
  return [...new Set([...listFiles(DOCS), ...own])]
    .map((file) => `docs/${file}`)
    .filter((page) => page.endsWith('.md') && fs.existsSync(courseFile(page)));
}

export function markdownOf(page: string): string {
  return decodeText(fs.readFileSync(courseFile(page)));
}

export function kataIdOf(page: string): string | undefined {
  return [ROOT, OWN].flatMap(kataIdsIn).find((id) => page.startsWith(`docs/${id}/`));
}

export function titleOf(page: string): string {
  const [firstLines] = markdownOf(page).trimStart().split('\n\n');
  const heading = allParts(parse(firstLines)).find(({ type }) => type === 'heading');
  return heading ? textOf(heading) : path.posix.basename(page, '.md');
}

/** Those of these pages that are a kata's, and are for students. */
export function kataPages(kataId: string, pages: readonly string[]): Listed[] {
  const folder = `docs/${kataId}/`;
  const names = pages.filter((page) => page.startsWith(folder)).map((p) => p.slice(folder.length));
  return [...new Set([...Object.keys(KATA_PAGES), ...names])]
    .filter((name) => names.includes(name) && !INSTRUCTORS_PAGES.includes(name))
    .map((name) => ({ page: folder + name, label: KATA_PAGES[name] ?? titleOf(folder + name) }));
}

/** Those that are for students, and belong to no kata. */
export function commonShelves(pages: readonly string[]): Shelf[] {
  const shelves = {
    Guides: GUIDES.map((name) => `docs/${name}.md`).filter((page) => pages.includes(page)),
    'Common mistakes': pages.filter((page) => page.startsWith('docs/mistakes/')),
  };
  const labelOf = (page: string): string =>
    titleOf(page).replace(/^Mistakes with (.)/, (_, first: string) => first.toUpperCase());
  return Object.entries(shelves)
    .map(([title, own]) => ({ title, pages: own.map((page) => ({ page, label: labelOf(page) })) }))
    .filter((shelf) => shelf.pages.length > 0);
}
