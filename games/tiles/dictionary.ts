import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Splitting the text into all its 274,000 words would delay a move, so only short ones are kept. */
const SHORT = 5;

let text: string | undefined;
let shortWords: Set<string> | undefined;

/** The words of so many letters or fewer, in lower case. */
export function readDictionary(length = Infinity): string[] {
  if (length <= SHORT) return [...short()].filter((word) => word.length <= length);
  return length === Infinity ? wholeText().trim().split('\n') : scan(length);
}

export function isWord(word: string): boolean {
  const entry = word.toLowerCase();
  return entry.length <= SHORT ? short().has(entry) : wholeText().includes(`\n${entry}\n`);
}

function short(): Set<string> {
  return (shortWords ??= new Set(scan(SHORT)));
}

function scan(length: number): string[] {
  return wholeText().match(new RegExp(`^.{1,${length}}$`, 'gm')) ?? [];
}

/** The package is an ES module, so only its place is looked up. */
function wholeText(): string {
  const file = (): string => join(dirname(require.resolve('word-list')), 'words.txt');
  return (text ??= `\n${readFileSync(file(), 'latin1')}\n`);
}
