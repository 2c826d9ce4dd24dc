import { randomInt } from 'node:crypto';
import { Piece } from '@kata/tiles/piece';
import { WildcardPiece } from '@kata/tiles/wildcard-piece';

const SIZE = 7;
const FACES = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ?'];

/** Draws a rack at random from a full bag. */
export function dealRack(): Piece[] {
  const bag = FACES.flatMap((face) => Array.from({ length: Piece.getCount(face) }, () => face));
  if (bag.length < SIZE) {
    throw new Error(`Piece.getCount fills the bag with only ${bag.length} pieces. See step 3.`);
  }
  return Array.from({ length: SIZE }, () => pieceFor(bag.splice(randomInt(bag.length), 1)[0]));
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

function pieceFor(face: string): Piece {
  return face === Piece.WILDCARD ? new WildcardPiece() : new Piece(face);
}

/** A new wildcard, so that the one on the rack stays blank for the next word. */
function wildcardFor(letter: string): Piece {
  const wildcard = new WildcardPiece();
  wildcard.setLetter(letter);
  return wildcard;
}
