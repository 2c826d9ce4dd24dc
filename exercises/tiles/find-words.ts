import { todo } from '@boardwork/given';
import { Piece } from './piece';

/** The most pieces that a rack holds. */
export const RACK_SIZE: number = 7;

/** A word that a rack can spell. */
export interface ScoredWord {
  /** In upper case. */
  readonly word: string;
  /** The values of the pieces that spell it, added up. */
  readonly score: number;
}

/**
 * Finds every word that some or all of a rack's pieces can spell. From step 11 on, a wildcard may
 * stand for any letter, and scores nothing.
 *
 * @param rack The pieces. Each may be used once in a word, and none is changed.
 * @param dictionary The allowed words, in either case. An entry that is not made of the letters
 *   A to Z is skipped.
 * @returns Each word once, with the most that it can score, the highest score first.
 * @throws RangeError if the rack has more than {@link RACK_SIZE} pieces.
 */
export function findWords(rack: readonly Piece[], dictionary: Iterable<string>): ScoredWord[] {
  return todo('tiles', 10);
}
