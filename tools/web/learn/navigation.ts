// The ways out of a page and around it, for the web view and the site. learn.css lays them out.
import { allParts, parse, textOf } from '../../shared/markdown';
import { lineOf, sectionsIn } from '../../shared/markdown-parts';
import { escaped } from '../diagrams/markup';
import type { Listed, Shelf } from './pages';

/** These stay in sight in a narrow window. */
const IS_TAB = /\/(lesson|brief|hints)\.md$/;

/** A wide window shows the two lists beside the page, and a narrow one folds them into a bar. */
export function navigationHtml(
  { page, markdown }: { page: string; markdown: string },
  shelves: readonly Shelf[],
  hrefOf: (page: string, anchor?: string) => string | undefined,
): string {
  const link = (words: string, href = '', isCurrent = false): string =>
    `<a href="${escaped(href)}"${isCurrent ? ' aria-current="page"' : ''}>${escaped(words)}</a>`;
  const pageLink = (to: Listed): string => link(to.label, hrefOf(to.page), to.page === page);
  const pages = shelves.map((shelf) => list(shelf.title, shelf.pages.map(pageLink))).join('');
  const headings = headingsOf(markdown).map(({ words, anchor }) =>
    link(words, hrefOf(page, anchor)),
  );
  const contents = headings.length > 1 ? list('On this page', headings) : '';
  const tabs = shelves.flatMap((shelf) => shelf.pages).filter((to) => IS_TAB.test(to.page));
  return `<nav class="learn-bar" aria-label="Pages and contents">${tabs.map(pageLink).join('')}
${menu(tabs.length > 0 ? 'More' : 'Pages', pages)}${contents && menu('Contents', contents)}</nav>
<nav class="learn-list learn-pages" aria-label="Pages">${pages}</nav>
${contents && `<nav class="learn-list learn-contents" aria-label="Contents">${contents}</nav>`}`;
}

function headingsOf(markdown: string): { words: string; anchor?: string }[] {
  const sections = sectionsIn(markdown);
  return allParts(parse(markdown))
    .filter(({ token }) => token.tag === 'h2')
    .map((heading) => ({
      words: textOf(heading),
      anchor: sections.find(({ line }) => line === lineOf(heading))?.anchor,
    }));
}

function list(title: string, links: readonly string[]): string {
  return `<p>${escaped(title)}</p><ul>${links.map((link) => `<li>${link}</li>`).join('')}</ul>`;
}

function menu(title: string, inside: string): string {
  return `<details class="learn-menu"><summary>${title}</summary><div class="learn-list">${inside}</div></details>`;
}
