// The Markdown pages of the course. A page is named by its path: `docs/tiles/brief.md`.
import fs from 'node:fs';
import path from 'node:path';
import { anchorOf, courseFile } from '../../course';
import { listFiles } from '../../shared/files';
import { decodeText } from '../../shared/text';

export function pagesIn(folder: string): string[] {
  return listFiles(courseFile(folder))
    .filter((file) => file.endsWith('.md'))
    .map((file) => `${folder}/${file}`);
}

export function read(page: string): string {
  return decodeText(fs.readFileSync(courseFile(page)));
}

export function withoutCode(text: string): string {
  return text.replace(/^ *```[^]*?^ *```/gm, '');
}

export function brokenLinks(page: string): string[] {
  const prose = withoutCode(read(page)).replace(/`[^`\n]+`/g, '');
  return [...prose.matchAll(/\]\((?!https?:|mailto:)([^)\s]+)\)/g)].flatMap(([, link]) => {
    const [file, anchor] = link.split('#');
    const target = file ? path.posix.join(page, '..', decodeURI(file)) : page;
    if (!fs.existsSync(courseFile(target)))
      return [`${page} links to ${link}, but there is no such file.`];
    if (anchor === undefined || anchorsIn(target).includes(anchor)) return [];
    return [`${page} links to ${link}, but there is no such heading.`];
  });
}

function anchorsIn(page: string): string[] {
  const headings = [...withoutCode(read(page)).matchAll(/^#+ (.+)/gm)];
  return headings.map(([, heading]) => anchorOf(heading));
}
