import { todo } from '@boardwork/given';

/**
 * Rearranges the letters of a word: `'cat'` and `[1, 0, 2]` give `'act'`.
 *
 * @param word The letters to rearrange.
 * @param vector For each place in the result, the position in `word` that its letter comes from.
 * @returns The rearranged word.
 * @throws RangeError unless `vector` holds each position of `word` exactly once, and nothing else.
 */
export function applyPermutation(word: string, vector: readonly number[]): string {
  return todo('tiles', 5);
}
