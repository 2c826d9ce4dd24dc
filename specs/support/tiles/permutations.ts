// Both helpers stop at a limit, so code that never runs out fails with a picture, not a time-out.
const LIMIT = 1000;

interface Enumeration {
  hasMoreElements(): boolean;
  nextElement(): number[];
}

/** Calls `nextElement()` for as long as `hasMoreElements()` says yes. */
export function takeAll(permute: Enumeration): number[][] {
  const rows: number[][] = [];
  while (rows.length < LIMIT && permute.hasMoreElements()) rows.push(permute.nextElement());
  return rows;
}

/** Collects what a `for...of` loop is given, and leaves the loop after `limit` rows. */
export function loopOver(permute: Iterable<number[]>, limit = LIMIT): number[][] {
  const rows: number[][] = [];
  for (const row of permute) {
    rows.push(row);
    if (rows.length === limit) break;
  }
  return rows;
}
