// A page's Markdown as the web view shows it.
import path from 'node:path';
import { fingerprint } from '../../shared/fingerprint';
import { examplesOf } from '../../shared/markdown-parts';
import { highlightedLines } from './highlight';
import { pageHtml } from './page-html';
import { allPages, kataIdOf, markdownOf } from './pages';

export interface Setting {
  readonly kataId: string;
  /** The page that the Markdown is, or is a part of: `docs/tiles/brief.md`. */
  readonly page: string;
  /** The level that its highest headings get. */
  readonly headingLevel?: number;
}

export interface Runnable {
  /** The blocks that it goes on from, and then its own. An id names the reader's changes to one. */
  readonly pieces: readonly { readonly id: string; readonly code: string }[];
  /** Its own, as HTML. */
  readonly lines: readonly string[];
}

/** A test needs Jest, and a file beside it. */
const IS_FOR_JEST = /^\s*(?:describe|it|test)(?:\.each|\(['"`])|^\s*expect\(|\bfrom ['"]\./m;

export function htmlOf(markdown: string, { kataId, page, headingLevel }: Setting): string {
  const pages = allPages();
  const whole = pages.includes(page) ? markdownOf(page) : markdown;
  // A step's example may go on from one that is further up its page.
  const start = whole.indexOf(markdown);
  const above = start < 0 ? 0 : whole.slice(0, start).split('\n').length - 1;
  const examples = examplesOf(start < 0 ? markdown : whole);
  return pageHtml(markdown, {
    page,
    headingLevel,
    hrefOf: (to, anchor) => (pages.includes(to) ? hrefOfDoc(to, kataId, anchor) : undefined),
    runnableAt(line): Runnable | undefined {
      const codes = examples.find((example) => example.line === above + line)?.pieces;
      if (!codes || codes.some((code) => IS_FOR_JEST.test(code))) return undefined;
      const pieces = codes.map((code, at) => {
        const id = fingerprint([page, ...codes.slice(0, at + 1)].join('\0'));
        return { id, code: code.trimEnd() };
      });
      return { pieces, lines: highlightedLines(pieces[pieces.length - 1].code) };
    },
  });
}

/** The address of `docs/tiles/brief.md#anchor` in Learn. Another kata's page leads to that kata. */
export function hrefOfDoc(doc: string, kataId: string, anchor = doc.split('#').at(1)): string {
  const [page] = doc.split('#');
  const owner = kataIdOf(page) ?? kataId;
  const name = path.posix.relative(`/docs/${owner}`, `/${page}`).replace(/\.md$/, '');
  const names = [owner, 'learn', name, ...(anchor ? [anchor] : [])];
  return `#/${names.map(encodeURIComponent).join('/')}`;
}
