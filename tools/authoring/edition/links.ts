import { linksOf, targetOf } from '../../shared/markdown-parts';

/** The parser says which links there are and on which lines, but not where within them. */
const WRITTEN_LINK = /!?\[((?:`[^`\n]+`|[^[\]`])*)\]\(<?([^()\s>]+)[^()]*\)|`[^`\n]+`/g;

/** Turns each link to a file that was left out, such as another kata's lesson, into plain words. */
export function withoutDeadLinks(page: string, text: string, files: readonly string[]): string {
  const isDead = (address: string): boolean => {
    const target = targetOf(address, page).page.replace(/\/?$/, '/');
    return !/^(#|[a-z]+:)/i.test(address) && !files.some((file) => `${file}/`.startsWith(target));
  };
  const all = text.split('\n');
  for (const { address, lines } of linksOf(text).filter((link) => isDead(link.address))) {
    const [first, last] = lines;
    const mended = all
      .slice(first - 1, last)
      .join('\n')
      .replace(WRITTEN_LINK, (whole, words: string, to?: string) =>
        to === address ? words : whole,
      );
    mended.split('\n').forEach((line, at) => (all[first - 1 + at] = line));
  }
  return all.join('\n');
}
