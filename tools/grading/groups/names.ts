import { groupBy } from '../../intake/group-by';

/** Platforms drop spaces, signs or capitals when they name a file after a person or a group. */
export function folded(name: string): string {
  return (
    name
      .normalize()
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]/gu, '') || name
  );
}

/** For each word of a person's name, whether a file's name holds it. */
export function wordsFound(personName: string, fileName: string): boolean[] {
  const whole = folded(fileName);
  return personName.split(/\s+/).map((word) => whole.includes(folded(word)));
}

/** The group that a file is named after, unless several fit equally well. */
export function groupFinder<T extends { readonly name: string }>(
  groups: readonly T[],
): (fileName: string) => T | undefined {
  const byName = groupBy(groups, ({ name }) => folded(name));
  return (fileName) => {
    const fitting = byName.get(folded(fileName)) ?? [];
    return fitting.length === 1 ? fitting[0] : fitting.find(({ name }) => name === fileName);
  };
}

export function soundsLikeGroup(name: string): boolean {
  return /(?<!\p{L})(team|group|pair|groupe|gruppe|grupo|groep|équipe|equipo)(?!\p{L})/iu.test(
    name,
  );
}
