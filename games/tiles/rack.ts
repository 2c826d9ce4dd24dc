import { randomInt } from 'node:crypto';
import { Piece } from '@kata/tiles/piece';
import { WildcardPiece } from '@kata/tiles/wildcard-piece';
import type { Table } from '../game';

const SIZE = 7;
const FACES = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ?'];

/** Draws a rack at random from a full bag. */
export function dealRack(): Piece[] {
  const bag = fillBag(SIZE);
  return Array.from({ length: SIZE }, () => pieceFor(bag.splice(randomInt(bag.length), 1)[0]));
}

/** Deals several racks from one bag, leaving out those with too few or too many vowels if it can. */
export function dealRacks(table: Pick<Table, 'shuffle'>, count: number): Piece[][] {
  const bag = table.shuffle(fillBag(count * SIZE));
  const racks: string[][] = [];
  while (bag.length >= SIZE) racks.push(bag.splice(0, SIZE));
  const isFair = (faces: string[]): boolean =>
    [2, 3, 4].includes(faces.filter((face) => 'AEIOU'.includes(face)).length);
  return [...racks.filter(isFair), ...racks.filter((faces) => !isFair(faces))]
    .slice(0, count)
    .map((faces) => faces.map(pieceFor));
}

/** Makes the rack that the player asked for, such as `CAT?ZER`. */
export function chooseRack(text: string): Piece[] {
  const faces = [...text.replace(/\s/g, '')];
  if (faces.length === 0 || faces.length > SIZE) {
    throw new RangeError(`--rack takes 1 to ${SIZE} letters, not ${faces.length}.`);
  }
  const stray = faces.find(
    (face) => !FACES.some((each) => [each, each.toLowerCase()].includes(face)),
  );
  if (stray !== undefined) {
    throw new RangeError(
      `--rack takes A to Z, and ? for a wildcard, not ${JSON.stringify(stray)}.`,
    );
  }
  return faces.map(pieceFor);
}

/** The pieces that spell an upper-case word, in order, or `null` if the rack cannot. */
export function layOut(word: string, rack: readonly Piece[]): Piece[] | null {
  const unused = [...rack];
  const take = (face: string): Piece | undefined => {
    const place = unused.findIndex((piece) => piece.getLetter() === face);
    return place === -1 ? undefined : unused.splice(place, 1)[0];
  };
  const laid: Piece[] = [];
  for (const letter of word) {
    const piece = take(letter) ?? (take(Piece.WILDCARD) && wildcardFor(letter));
    if (!piece) return null;
    laid.push(piece);
  }
  return laid;
}

/** What the pieces spell. */
export function wordOf(pieces: readonly Piece[]): string {
  return pieces.map((piece) => piece.getLetter()).join('');
}

/** What the pieces of a word are worth together. */
export function scoreOf(pieces: readonly Piece[]): number {
  return pieces.reduce((sum, piece) => sum + piece.getValue(), 0);
}

/** How a score comes about, such as `3 + 1 + 1 = 5`. */
export function showSum(pieces: readonly Piece[]): string {
  return `${pieces.map((piece) => piece.getValue()).join(' + ')} = ${scoreOf(pieces)}`;
}

/** Draws pieces side by side, each with its value in the corner. */
export function drawPieces(pieces: readonly Piece[]): string {
  const rows: ((piece: Piece) => string)[] = [
    () => '┌────┐',
    (piece) => `│ ${piece.getLetter()}  │`,
    (piece) => `│${String(piece.getValue()).padStart(4)}│`,
    () => '└────┘',
  ];
  return rows.map((draw) => `  ${pieces.map(draw).join('')}`).join('\n');
}

function fillBag(needed: number): string[] {
  const bag = FACES.flatMap((face) => Array.from({ length: Piece.getCount(face) }, () => face));
  if (bag.length < needed) {
    throw new Error(`Piece.getCount fills the bag with only ${bag.length} pieces. See step 3.`);
  }
  return bag;
}

function pieceFor(face: string): Piece {
  return face === Piece.WILDCARD ? new WildcardPiece() : new Piece(face);
}

/** A new wildcard, so that the one on the rack stays blank for the next word. */
export function wildcardFor(letter: string): Piece {
  const wildcard = new WildcardPiece();
  wildcard.setLetter(letter);
  return wildcard;
}
