// A student's file and the reference, lined up.
import { diffLines } from 'diff';
import stringWidth from 'string-width';
import { plainText } from '../shared/text';
import { colours } from './colours';
import { wrap } from './wrap';

/** Below this, two columns of code are harder to read than one. */
const TWO_COLUMNS_FROM = 100;
const MAX_EDITS = 2000;

interface Hunk {
  readonly yours: string[];
  readonly reference: string[];
  readonly isShared: boolean;
}

export function comparisonLines(yours: string, reference: string, width: number): string[] {
  const hunks = hunksOf(plainText(yours), reference);
  return width >= TWO_COLUMNS_FROM ? twoColumns(hunks, width) : oneColumn(hunks, width);
}

function hunksOf(yours: string, reference: string): Hunk[] {
  const changes = diffLines(yours, reference, { maxEditLength: MAX_EDITS });
  if (!changes) return [{ yours: linesOf(yours), reference: linesOf(reference), isShared: false }];
  const hunks: Hunk[] = [];
  for (const { value, added, removed } of changes) {
    const isShared = !added && !removed;
    if (hunks.at(-1)?.isShared !== isShared) hunks.push({ yours: [], reference: [], isShared });
    const hunk = hunks[hunks.length - 1];
    if (!added) hunk.yours.push(...linesOf(value));
    if (!removed) hunk.reference.push(...linesOf(value));
  }
  return hunks;
}

function twoColumns(hunks: readonly Hunk[], width: number): string[] {
  const column = Math.floor((width - 3) / 2);
  const heading = { yours: ['Yours', ''], reference: ['The reference', ''], isShared: false };
  return [heading, ...hunks].flatMap(({ yours, reference, isShared }) => {
    const [left, right] = [wrap(yours, column), wrap(reference, column)];
    return Array.from({ length: Math.max(left.length, right.length) }, (_, row) => {
      const [mine, theirs] = [left[row] ?? '', right[row] ?? ''];
      const line = `${mine}${' '.repeat(Math.max(0, column - stringWidth(mine)))} │ ${theirs}`;
      return isShared ? colours.dim(line.trimEnd()) : line.trimEnd();
    });
  });
}

function oneColumn(hunks: readonly Hunk[], width: number): string[] {
  const marked = (mark: string, lines: string[]): string[] =>
    wrap(lines, width - 2).map((line) => `${mark} ${line}`.trimEnd());
  return [
    ...wrap(['< yours   > the reference   (a wider terminal shows two columns)', ''], width),
    ...hunks.flatMap(({ yours, reference, isShared }) =>
      isShared
        ? marked(' ', yours).map(colours.dim)
        : [...marked('<', yours).map(colours.yellow), ...marked('>', reference).map(colours.cyan)],
    ),
  ];
}

function linesOf(text: string): string[] {
  return text === '' ? [] : text.replace(/\n$/, '').split('\n');
}
