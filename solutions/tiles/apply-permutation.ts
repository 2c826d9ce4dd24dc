/**
 * Rearranges the letters of a word: `'cat'` and `[1, 0, 2]` give `'act'`.
 *
 * @param word The letters to rearrange.
 * @param vector For each place in the result, the position in `word` that its letter comes from.
 * @returns The rearranged word.
 * @throws RangeError unless `vector` holds each position of `word` exactly once, and nothing else.
 * @step 5
 */
export function applyPermutation(word: string, vector: readonly number[]): string {
  const letters = [...word];
  const hasEveryPosition = letters.every((_, position) => vector.includes(position));
  if (vector.length !== letters.length || !hasEveryPosition) {
    throw new RangeError(
      `[${vector}] does not hold each position of ${JSON.stringify(word)} exactly once.`,
    );
  }
  return vector.map((position) => letters[position]).join('');
}
