import path from 'node:path';

/** Code is matched too, and left alone, because `moves[0](board)` looks like a link. */
const CODE_OR_LINK = /^ *```[^]*?^ *```|`[^`\n]+`|!?\[((?:`[^`\n]+`|[^[\]`])*)\]\(([^()\s]+)\)/gm;

/** Turns each link to a file that was left out, such as another kata's lesson, into plain words. */
export function withoutDeadLinks(page: string, text: string, files: readonly string[]): string {
  return text.replace(CODE_OR_LINK, (whole, words: string, address?: string) => {
    if (address === undefined || /^(#|[a-z]+:)/i.test(address)) return whole;
    const target = path.posix.join(page, '..', address.replace(/\/?(#.*)?$/, ''));
    return files.some((file) => `${file}/`.startsWith(`${target}/`)) ? whole : words;
  });
}
