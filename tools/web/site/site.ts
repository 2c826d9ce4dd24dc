// The lessons and briefs, and the student pages that they lead to, as files that need no server.
import fs from 'node:fs';
import path from 'node:path';
import { DIST, type Kata } from '../../course';
import { linksOf, targetOf } from '../../shared/markdown-parts';
import { escaped } from '../diagrams/markup';
import { navigationHtml } from '../learn/navigation';
import { pageHtml } from '../learn/page-html';
import {
  allPages,
  commonShelves,
  kataPages,
  markdownOf,
  type Shelf,
  titleOf,
} from '../learn/pages';

const SHEETS = [
  'shell/theme.css',
  'shell/frame.css',
  'diagrams/diagrams.css',
  'learn/prose.css',
  'learn/learn.css',
  'site/site.css',
];
/** These outline a solution, or discuss one. */
const GIVES_AWAY = /\/(hints|design-hints|two-designs)\.md$/;

/** The text of every file, by its relative path. */
export function siteFiles(katas: readonly Kata[]): Map<string, string> {
  const pages = publishedPages(katas);
  const files = new Map([
    ['index.html', documentOf('index.html', 'Boardwork', indexOf(katas, pages))],
    ['style.css', SHEETS.map(built).join('\n')],
    ['icon.svg', built('shell/icon.svg')],
  ]);
  for (const page of pages) {
    const file = fileOf(page);
    const hrefOf = (to: string, anchor?: string): string | undefined =>
      pages.includes(to) ? linkTo(fileOf(to), file) + (anchor ? `#${anchor}` : '') : undefined;
    const markdown = markdownOf(page);
    const shelves = katas
      .filter(({ id }) => page.startsWith(`docs/${id}/`))
      .map(({ id, title }): Shelf => ({ title, pages: kataPages(id, pages) }));
    const navigation = navigationHtml(
      { page, markdown },
      [...shelves, ...commonShelves(pages)],
      hrefOf,
    );
    const main = `<div class="learn"><div class="learn-navigation">${navigation}</div>
<article class="learn-page"><div class="prose">${pageHtml(markdown, { page, hrefOf })}</div></article></div>`;
    files.set(file, documentOf(file, `${titleOf(page)} · Boardwork`, main));
  }
  return files;
}

function publishedPages(katas: readonly Kata[]): string[] {
  const all = allPages();
  const allowed = [
    ...katas.flatMap(({ id }) => kataPages(id, all)),
    ...commonShelves(all).flatMap(({ pages }) => pages),
  ]
    .map(({ page }) => page)
    .filter((page) => !GIVES_AWAY.test(page));
  const reached = new Set(allowed.filter((page) => /\/(lesson|brief)\.md$/.test(page)));
  for (const from of reached) {
    for (const { address } of linksOf(markdownOf(from))) {
      const { page } = targetOf(address, from);
      if (allowed.includes(page)) reached.add(page);
    }
  }
  return allowed.filter((page) => reached.has(page));
}

function indexOf(katas: readonly Kata[], pages: readonly string[]): string {
  const links = (listed: Shelf['pages']): string => {
    const items = listed.map(
      ({ page, label }) => `<li><a href="${linkTo(fileOf(page))}">${escaped(label)}</a></li>`,
    );
    return `<ul>${items.join('')}</ul>`;
  };
  const cards = katas.map(
    ({ id, title, concept }) => `<li class="card"><h2>${escaped(title)}</h2>
<p class="quiet">${escaped(concept)}</p>${links(kataPages(id, pages))}</li>`,
  );
  const shelves = commonShelves(pages).map(
    (shelf) => `<h2>${escaped(shelf.title)}</h2>${links(shelf.pages)}`,
  );
  return `<div class="site-index"><h1>Object-oriented TypeScript, through board games</h1>
<p class="quiet">Read a kata's lesson, and then build what its brief describes.</p>
<ol>${cards.join('\n')}</ol>${shelves.join('\n')}</div>`;
}

function documentOf(file: string, title: string, main: string): string {
  // A page on file:// may not import a module, but it may hold one.
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(title)}</title>
<link rel="icon" href="${linkTo('icon.svg', file)}">
<link rel="stylesheet" href="${linkTo('style.css', file)}">
<header class="top"><a class="brand" href="${linkTo('index.html', file)}"><img src="${linkTo('icon.svg', file)}" alt="" width="24" height="24">Boardwork</a></header>
<main>${main}</main>
<script type="module">
${built('learn/page-script.mjs')}wirePredictions(document);
wireMenus();
</script>
</html>
`;
}

function fileOf(page: string): string {
  return page.replace(/^docs\/(.*)\.md$/, '$1.html');
}

function linkTo(file: string, from = 'index.html'): string {
  const relative = path.posix.relative(path.posix.dirname(`/${from}`), `/${file}`);
  return relative.split('/').map(encodeURIComponent).join('/');
}

function built(name: string): string {
  return fs.readFileSync(path.join(DIST, 'web', name), 'utf8');
}
