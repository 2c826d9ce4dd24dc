// What every page has in common. Each needs no other file, and loads nothing from anywhere.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { REPORT } from '../output/out-folder';
import { type Content, Markup, markup } from './html';

export interface Page {
  readonly title: string;
  readonly head?: Content;
  readonly header: Content;
  readonly main: Content;
  /** A file beside this one that holds one `<script>`. */
  readonly script?: string;
}

const assets = new Map<string, Markup>();

export function asset(name: string): Markup {
  let text = assets.get(name);
  if (!text) {
    // A browser hashes a script only after it has evened out the line endings.
    const saved = fs.readFileSync(path.join(__dirname, name), 'utf8').replaceAll('\r\n', '\n');
    assets.set(name, (text = new Markup(saved.replace(/^ +/gm, '').trim())));
  }
  return text;
}

export function pageHtml({ title, head, header, main, script }: Page): string {
  const code = script && asset(script).text.slice('<script>'.length, -'</script>'.length);
  const allowed =
    code && `; script-src 'sha256-${createHash('sha256').update(code).digest('base64')}'`;
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; base-uri 'none'; form-action 'none'; style-src 'unsafe-inline'${allowed}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${asset('page.css')}</style>${head}
</head>
<body>
<header>${header}</header>
<main>
${main}
</main>
${script && asset(script)}
</body>
</html>
`.text;
}

export interface Neighbour {
  readonly file: string;
  readonly name: string;
}

/** The way back to a section of the overview, and on to the pages on either side of `all[index]`. */
export function pager(section: string, all: readonly Neighbour[], index: number): Markup {
  const link = (rel: string, label: string, page?: Neighbour): Content =>
    page && markup`<a rel="${rel}" href="${page.file}">${label}: <bdi>${page.name}</bdi></a>`;
  return markup`<nav class="pager" aria-label="Pages"><a href="../${REPORT}#${section}">The whole class</a>
<span class="quiet">${index + 1} of ${all.length}</span>
${link('prev', 'Previous', all[index - 1])} ${link('next', 'Next', all[index + 1])}</nav>`;
}
