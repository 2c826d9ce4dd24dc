// The lines to show side by side.
import type { Match, Span } from './match';
import type { Prints } from './prints';

const MOST_PASSAGES = 12;

type Printed = Prints['functions'][number];

/** Sets each function on the left beside the one on the right that it shares most with. */
export function passagesOf(left: Prints, right: Prints): Match['passages'] {
  const holders = new Map<number, Set<Printed>>();
  for (const each of right.functions) {
    for (const [hash] of each.prints) holders.set(hash, (holders.get(hash) ?? new Set()).add(each));
  }
  const length = ({ from, to }: Span): number => to - from;
  return left.functions
    .flatMap((own) => {
      const votes = new Map<Printed, number>();
      for (const [hash] of own.prints) {
        for (const other of holders.get(hash) ?? []) votes.set(other, (votes.get(other) ?? 0) + 1);
      }
      if (votes.size === 0) return [];
      const [other] = [...votes].reduce((best, each) => (each[1] > best[1] ? each : best));
      return [{ left: sharedSpan(own, other), right: sharedSpan(other, own) }];
    })
    .sort((a, b) => length(b.left) - length(a.left))
    .slice(0, MOST_PASSAGES);
}

function sharedSpan({ file, prints }: Printed, other: Printed): Span {
  const hashes = new Set(other.prints.map(([hash]) => hash));
  const shared = prints.filter(([hash]) => hashes.has(hash));
  return {
    file,
    from: shared.reduce((line, [, first]) => Math.min(line, first), Infinity),
    to: shared.reduce((line, [, , last]) => Math.max(line, last), 0),
  };
}
