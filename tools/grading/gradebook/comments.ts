// Our part of a cell of Moodle's comments, which is HTML and may hold the instructor's words too.
// The marks around it are visible text, since an editor or an export may drop any tag.
import { plainText } from '../../shared/text';
import { hashOf } from '../../assignment/hash';

const OURS =
  /(?:<p(?: [^<>]*)?>)?\[Boardwork\]((?:(?!\[Boardwork\]).)*?)\[Boardwork ([\da-f]{6})\](?:<\/p>)?/gs;

/** Puts `comment` in place of our earlier one, unless someone has written in that. */
export function withComment(
  cell: string,
  comment: string,
  isUnicode: boolean,
): { html: string; keepsEdited: boolean } {
  const text = plainText(comment.replace(/\r\n?/g, '\n'))
    .trim()
    .replaceAll('[Boardwork', '[ Boardwork');
  const body = text
    .replace(isUnicode ? /[&<>]/g : /[&<>\P{ASCII}]/gu, (each) => `&#${each.codePointAt(0)};`)
    .replaceAll('\n', '<br>');
  const theirs = cell.replace(OURS, (whole, earlier: string, seal: string) =>
    [earlier, textOf(earlier)].some((each) => sealOf(each) === seal) ? '' : whole,
  );
  return {
    html: `${theirs}<p>[Boardwork] ${body} [Boardwork ${sealOf(text)}]</p>`,
    keepsEdited: theirs.includes('[Boardwork'),
  };
}

/** Of the letters and digits alone, which survive any change of markup. */
function sealOf(text: string): string {
  return hashOf(text.replace(/[^\p{L}\p{N}]/gu, '')).slice(0, 6);
}

function textOf(html: string): string {
  return html
    .replace(/<\/?(br|p|span)\b[^<>]*>|&(amp|lt|gt|quot|nbsp);/g, '')
    .replace(/&#(\d{1,6});/g, (_, code: string) => String.fromCodePoint(Number(code)));
}
