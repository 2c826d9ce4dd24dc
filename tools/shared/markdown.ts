// The one Markdown parser. Raw HTML stays text, apart from folds, comments and a few plain tags.
import type MarkdownIt from 'markdown-it';
import type { StateBlock, StateInline, Token } from 'markdown-it';

/** A token, with all that lies between it and its closing token. */
export interface Part {
  /** markdown-it's name without `_open`, or `fold` and `summary`. */
  readonly type: string;
  readonly token: Token;
  readonly parts: readonly Part[];
}

const FOLD_START = /^\s*<details(?: [^>]*)?>(?:\s*<summary>(.*?)<\/summary>)?/;
const FOLD_END = /<\/details>\s*$/;
const PLAIN_TAG = /^<(code|kbd|b|strong|i|em)>(.+?)<\/\1>|^<br ?\/?>|^<!--[^]*?-->/;
const INTERRUPTS = { alt: ['paragraph', 'reference', 'blockquote'] };

let loaded: MarkdownIt | undefined;

export function parse(markdown: string): Part[] {
  return nest(parser().parse(markdown, {}));
}

/** Much quicker than `parse`. The text of each paragraph or heading is left as Markdown. */
export function parseBlocks(markdown: string): Part[] {
  const tokens: Token[] = [];
  parser().block.parse(markdown.replace(/\r\n?/g, '\n'), parser(), {}, tokens);
  return nest(tokens);
}

/** These parts and all that is inside them, in the order of the page. */
export function allParts(parts: readonly Part[]): Part[] {
  const all: Part[] = [];
  const add = (part: Part): void => {
    all.push(part);
    part.parts.forEach(add);
  };
  parts.forEach(add);
  return all;
}

/** The Markdown of the first text in a block. */
export function sourceOf(block: Part): string {
  return allParts([block]).find(({ type }) => type === 'inline')?.token.content ?? '';
}

/** The words of something that `parse` gave, without their marks. */
export function textOf({ type, token, parts }: Part): string {
  if (type.endsWith('break')) return ' ';
  return parts.length > 0 ? parts.map(textOf).join('') : token.content;
}

function parser(): MarkdownIt {
  if (loaded) return loaded;
  // Many commands never need it, and the library's one-file build loads in a third of the time.
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  const Parser: typeof MarkdownIt = require('markdown-it/dist/markdown-it.min.js');
  loaded = new Parser();
  loaded.normalizeLink = (address): string => address;
  loaded.block.ruler.before('table', 'fold', fold, INTERRUPTS);
  loaded.block.ruler.before('table', 'comment', comment, INTERRUPTS);
  loaded.inline.ruler.push('plain_tag', plainTag);
  return loaded;
}

function nest(tokens: readonly Token[]): Part[] {
  const open: Part[][] = [[]];
  for (const token of tokens) {
    if (token.nesting < 0) {
      open.pop();
      continue;
    }
    const parts = nest(token.children ?? []);
    open[open.length - 1].push({ type: token.type.replace(/_open$/, ''), token, parts });
    if (token.nesting > 0) open.push(parts);
  }
  return open[0];
}

function lineAt(state: StateBlock, line: number): string {
  return state.src.slice(state.bMarks[line] + state.tShift[line], state.eMarks[line]);
}

function fold(state: StateBlock, start: number, limit: number, isTrial: boolean): boolean {
  if (state.sCount[start] - state.blkIndent > 3) return false;
  if (!FOLD_START.test(lineAt(state, start))) return false;
  if (isTrial) return true;
  let end = start;
  for (let depth = 0; end < limit && (end === start || depth > 0); end++) {
    if (end > start && !state.isEmpty(end) && state.sCount[end] < state.blkIndent) break;
    const line = lineAt(state, end);
    depth += Number(FOLD_START.test(line)) - Number(FOLD_END.test(line));
  }
  const text = state.getLines(start, end, state.sCount[start], false);
  const [head = '', summary = 'Details'] = FOLD_START.exec(text) ?? [];
  state.push('fold_open', 'details', 1).map = [start, end];
  state.push('summary_open', 'summary', 1);
  Object.assign(state.push('inline', '', 0), { content: summary, children: [] });
  state.push('summary_close', 'summary', -1);
  // Empty lines in front keep the numbers of the lines inside true.
  const above = '\n'.repeat(start + head.split('\n').length - 1);
  const inside = above + text.slice(head.length).replace(FOLD_END, '');
  state.md.block.parse(inside, state.md, state.env, state.tokens);
  state.push('fold_close', 'details', -1);
  state.line = end;
  return true;
}

function comment(state: StateBlock, start: number, limit: number, isTrial: boolean): boolean {
  if (state.sCount[start] - state.blkIndent > 3) return false;
  if (!lineAt(state, start).startsWith('<!--')) return false;
  let end = start;
  while (end < limit && !lineAt(state, end).includes('-->')) end++;
  if (end === limit || !lineAt(state, end).trimEnd().endsWith('-->')) return false;
  if (!isTrial) state.line = end + 1;
  return true;
}

/** GitHub reads no Markdown in a summary, so its author writes these. */
function plainTag(state: StateInline, isTrial: boolean): boolean {
  if (state.src[state.pos] !== '<') return false;
  const [whole, name, words] = PLAIN_TAG.exec(state.src.slice(state.pos, state.posMax)) ?? [];
  if (whole === undefined) return false;
  state.pos += whole.length;
  if (isTrial || whole.startsWith('<!')) return true;
  if (name === undefined) state.push('hardbreak', 'br', 0);
  else if (name === 'code' || name === 'kbd') {
    state.push('code_inline', name, 0).content = state.md.utils.unescapeAll(words);
  } else {
    const tag = name === 'b' || name === 'strong' ? 'strong' : 'em';
    state.push(`${tag}_open`, tag, 1);
    state.push('text', '', 0).content = state.md.utils.unescapeAll(words);
    state.push(`${tag}_close`, tag, -1);
  }
  return true;
}
