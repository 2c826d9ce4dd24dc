import core from 'highlight.js/lib/core';
import bash from 'highlight.js/lib/languages/bash';
import java from 'highlight.js/lib/languages/java';
import json from 'highlight.js/lib/languages/json';
import typescript from 'highlight.js/lib/languages/typescript';
import { escaped } from '../diagrams/markup';

/** The highlighter's time grows faster than a line does, and the server must not wait for it. */
const MAX_LINE = 500;
const MAX_SOURCE = 60_000;

for (const [name, language] of Object.entries({ bash, java, json, typescript })) {
  core.registerLanguage(name, language);
}

/** The HTML of each line. Each stands alone, even within a comment of several lines. */
export function highlightedLines(source: string, language = 'ts'): string[] {
  const lines = source.split('\n');
  const isTooBig = source.length > MAX_SOURCE || lines.some((line) => line.length > MAX_LINE);
  if (isTooBig || !core.getLanguage(language)) return lines.map(escaped);
  const open: string[] = [];
  return core
    .highlight(source, { language })
    .value.split('\n')
    .map((line) => {
      const reopened = open.join('');
      for (const [tag] of line.matchAll(/<[^>]*>/g)) {
        if (tag === '</span>') open.pop();
        else open.push(tag);
      }
      return reopened + line + '</span>'.repeat(open.length);
    });
}
