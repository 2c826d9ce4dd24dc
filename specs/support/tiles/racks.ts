import { Piece } from '@kata/tiles/piece';
import { WildcardPiece } from '@kata/tiles/wildcard-piece';

/** A piece for each letter, and a wildcard for each `?`. */
export function rackOf(letters: string): Piece[] {
  return [...letters].map((letter) => (letter === '?' ? new WildcardPiece() : new Piece(letter)));
}
