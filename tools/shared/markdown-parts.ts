// What the tools look for in a page. Lines are counted from 1.
import path from 'node:path';
import { allParts, parse, parseBlocks, type Part, sourceOf } from './markdown';

export interface Section {
  readonly level: number;
  /** As Markdown. */
  readonly heading: string;
  readonly anchor: string;
  readonly line: number;
  /** The Markdown down to the next heading of this level or a higher one. */
  readonly body: string;
}

export interface CodeBlock {
  readonly language: string;
  readonly code: string;
  /** Of the opening fence. */
  readonly line: number;
  readonly isContinued: boolean;
}

export interface Example {
  readonly line: number;
  /** The blocks that it goes on from, and then its own. */
  readonly pieces: readonly string[];
}

export interface Link {
  readonly address: string;
  /** The first and last line of the paragraph or row that it is in. */
  readonly lines: readonly [number, number];
}

export interface Prediction {
  readonly line: number;
  readonly code?: string;
  readonly choices: readonly { readonly letter: string; readonly text: string }[];
  /** The letter of the right choice. */
  readonly answer: string;
  /** The question, any code, the list of choices, and the fold with the answer. */
  readonly blocks: readonly Part[];
}

export function sectionsIn(markdown: string): Section[] {
  const lines = markdown.split(/\r\n?|\n/);
  const headings = allParts(parseBlocks(markdown)).filter(({ type }) => type === 'heading');
  const seen = new Map<string, number>();
  return headings.map((part, at) => {
    const { tag, map } = part.token;
    const next = headings.slice(at + 1).find(({ token }) => token.tag <= tag);
    const heading = sourceOf(part);
    const anchor = anchorOf(heading);
    const earlier = seen.get(anchor) ?? 0;
    seen.set(anchor, earlier + 1);
    return {
      level: Number(tag[1]),
      heading,
      anchor: earlier === 0 ? anchor : `${anchor}-${earlier}`,
      line: lineOf(part),
      body: lines.slice(map?.[1], next?.token.map?.[0]).join('\n').trim(),
    };
  });
}

/** The anchor that GitHub and VS Code give a heading. */
export function anchorOf(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');
}

export function codeBlocksOf(markdown: string): CodeBlock[] {
  return allParts(parseBlocks(markdown))
    .filter(({ type }) => type === 'fence')
    .map(codeBlockOf);
}

export function codeBlockOf(fence: Part): CodeBlock {
  const [name, word] = fence.token.info.trim().split(/\s+/);
  const language = name === 'typescript' ? 'ts' : name;
  const isContinued = word === 'continued';
  return { language, code: fence.token.content, line: lineOf(fence), isContinued };
}

export function examplesOf(markdown: string): Example[] {
  let pieces: string[] = [];
  return codeBlocksOf(markdown)
    .filter(({ language }) => language === 'ts')
    .map(({ code, line, isContinued }) => {
      pieces = isContinued ? [...pieces, code] : [code];
      return { line, pieces };
    });
}

/** Those of images too. */
export function linksOf(markdown: string): Link[] {
  let lines: Link['lines'] = [1, 1];
  return allParts(parse(markdown)).flatMap(({ token }) => {
    if (token.map) lines = [token.map[0] + 1, token.map[1]];
    const address = token.attrGet('href') ?? token.attrGet('src');
    return address === null ? [] : [{ address, lines }];
  });
}

/** Where a link in a page leads within the course. */
export function targetOf(address: string, from: string): { page: string; anchor?: string } {
  const [file, anchor] = address.split('#').map(decoded);
  return { page: file ? path.posix.join(from, '..', file) : from, anchor };
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

export function predictionsOf(markdown: string): Prediction[] {
  const top = parseBlocks(markdown);
  return [top, ...allParts(top).map(({ parts }) => parts)]
    .flatMap((blocks) => blocks.flatMap((_, at) => predictionAt(blocks, at) ?? []))
    .sort((a, b) => a.line - b.line);
}

export function predictionAt(blocks: readonly Part[], at: number): Prediction | undefined {
  const question = blocks[at];
  if (question.type !== 'paragraph' || !sourceOf(question).startsWith('**Predict.**')) return;
  const code = blocks[at + 1]?.type === 'fence' ? blocks[at + 1].token.content : undefined;
  const end = at + (code === undefined ? 3 : 4);
  const [list, fold] = blocks.slice(end - 2, end);
  if (list?.type !== 'bullet_list' || fold?.type !== 'fold' || fold.parts.length < 2) return;
  const choices = list.parts.map((item) => {
    const [, letter = '', text = ''] = /^([A-Z])\. ([^]+)/.exec(sourceOf(item)) ?? [];
    return { letter, text };
  });
  const answer = /^\*\*([A-Z])\.\*\*/.exec(sourceOf(fold.parts[1]))?.[1];
  const letters = choices.map(({ letter }) => letter);
  if (answer === undefined || !letters.includes(answer) || letters.includes('')) return;
  return { line: lineOf(question), code, choices, answer, blocks: blocks.slice(at, end) };
}

export function lineOf({ token }: Part): number {
  return (token.map?.[0] ?? 0) + 1;
}
