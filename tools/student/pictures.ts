// Wrapping would scramble boards that are drawn side by side, so they are stacked instead.

const GAP = '   ';
const MIN_ROWS = 3;

/** Cuts each paragraph that is too wide where blank columns run right through it. */
export function stackPictures(text: string, width: number): string {
  return text
    .split('\n\n')
    .map((paragraph) => stack(paragraph.split('\n'), width).join('\n'))
    .join('\n\n');
}

function stack(rows: readonly string[], width: number): readonly string[] {
  if (rows.length < MIN_ROWS || rows.every((row) => row.trimEnd().length <= width)) return rows;
  for (let cut = width; cut > 0; cut--) {
    if (rows.some((row) => row.slice(cut, cut + GAP.length).trim() !== '')) continue;
    const left = rows.map((row) => row.slice(0, cut).trimEnd()).filter(Boolean);
    const right = rows.map((row) => row.slice(cut).trimEnd()).filter(Boolean);
    if (left.length === 0) break;
    const margin = Math.min(...right.map((row) => row.search(/\S/)));
    const moved = right.map((row) => row.slice(margin));
    return [...left, '', ...stack(moved, width)];
  }
  return rows;
}
