// Finds each student's closest matches. docs/copying.md has the measurements behind the limits.
import type { Entry, Finding, Likeness } from './job';
import { passagesOf } from './passages';
import type { Prints } from './prints';

/** With fewer fingerprints than this, independent solutions can be the same. */
const ENOUGH = 40;
/** What chance explains: a few stock lines in any work, and a part of the rest. */
const CHANCE = { prints: 15, share: 0.25 };
/** Two copies of the reference are like each other. That is news only if they are closer still. */
const CLOSER = 0.1;
const MOST_CLASSMATES = 2;

type Candidate = Omit<Likeness, 'passages'>;

/** No fingerprint is dropped for being common, or a solution that went round would vanish. */
export function compare(entries: readonly Entry[], prints: readonly Prints[]): Finding[] {
  const hashes = prints.map(hashesOf);
  const holders = new Map<number, number[]>();
  hashes.forEach((own, entry) => {
    for (const hash of own) if (!holders.get(hash)?.push(entry)) holders.set(hash, [entry]);
  });

  function candidatesFor(entry: number): Candidate[] {
    const common = new Uint32Array(entries.length);
    for (const hash of hashes[entry]) for (const other of holders.get(hash) ?? []) common[other]++;
    const candidates: Candidate[] = [];
    common.forEach((count, other) => {
      const size = Math.min(hashes[entry].length, hashes[other].length);
      const isTelling = size >= ENOUGH && count >= CHANCE.prints + CHANCE.share * size;
      if (isTelling && entries[other].owner !== entries[entry].owner) {
        candidates.push({ other, share: count / size });
      }
    });
    return candidates.sort((a, b) => b.share - a.share || common[b.other] - common[a.other]);
  }

  return entries.map(({ kind }, entry) => {
    const candidates = kind === 'student' ? candidatesFor(entry) : [];
    const reference = candidates.find(({ other }) => entries[other].kind === 'reference');
    const news = (wanted: Entry['kind']): Candidate[] =>
      candidates.filter(
        ({ other, share }) =>
          entries[other].kind === wanted && (!reference || share > reference.share + CLOSER),
      );
    const classmates = news('student');
    const closest = [
      reference ?? [],
      news('past').slice(0, 1),
      classmates.slice(0, MOST_CLASSMATES),
    ];
    return {
      isEnough: hashes[entry].length >= ENOUGH,
      unread: prints[entry].unread,
      closest: closest
        .flat()
        .map((each) => ({ ...each, passages: passagesOf(prints[entry], prints[each.other]) })),
      more: Math.max(0, classmates.length - MOST_CLASSMATES),
    };
  });
}

function hashesOf({ functions }: Prints): number[] {
  return [...new Set(functions.flatMap(({ prints }) => prints.map(([hash]) => hash)))];
}
