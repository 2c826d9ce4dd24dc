// The Markdown pages of the course. A page is named by its path: `docs/tiles/brief.md`.
import fs from 'node:fs';
import { courseFile } from '../../course';
import { listFiles } from '../../shared/files';
import { allParts, parseBlocks } from '../../shared/markdown';
import { linksOf, sectionsIn, targetOf } from '../../shared/markdown-parts';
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
  const texts = allParts(parseBlocks(text)).filter(({ type }) => type === 'inline');
  return texts.map(({ token }) => token.content).join('\n');
}

export function brokenLinks(page: string): string[] {
  return linksOf(read(page)).flatMap(({ address }) => {
    if (/^(https?|mailto):/.test(address)) return [];
    const { page: target, anchor } = targetOf(address, page);
    if (!fs.existsSync(courseFile(target)))
      return [`${page} links to ${address}, but there is no such file.`];
    if (anchor === undefined || anchorsIn(target).includes(anchor)) return [];
    return [`${page} links to ${address}, but there is no such heading.`];
  });
}

function anchorsIn(page: string): string[] {
  return sectionsIn(read(page)).map(({ anchor }) => anchor);
}
