// The table tops of steps 1 to 4, where the student makes pieces and looks at them.
import { inspect } from 'node:util';
import { Piece } from '@kata/tiles/piece';
import { WildcardPiece } from '@kata/tiles/wildcard-piece';
import type { TableTop, Tools } from '../table-top';
import type { Move, TileView, View } from './view';

const ROOM_ON_THE_TABLE = 12;

/** Wrong code can give anything where text is due. */
export function textOf(value: unknown): string {
  return typeof value === 'string' ? value : codeOf(value);
}

/** A value as it would be written in code, on one line. */
export function codeOf(value: unknown): string {
  const options = { depth: 0, breakLength: Infinity, maxArrayLength: 12, maxStringLength: 30 };
  return inspect(value, { ...options, compact: true }).replace(/^\[ (.*) \]$/, '[$1]');
}

export function tileOf(piece: Piece, tools: Tools): TileView {
  return {
    letter: tools.attempt('The letter on a tile', () => textOf(piece.getLetter())),
    value: tools.attempt('The value on a tile', () => codeOf(piece.getValue())),
  };
}

function countedTileOf(piece: Piece, tools: Tools): TileView {
  const tile = tileOf(piece, tools);
  // Until step 3 is begun, one reminder of it is enough.
  if (tile.value === undefined && !tools.isWritten(3)) return tile;
  return { ...tile, count: tools.attempt('The count of a tile', () => codeOf(piece.getCount())) };
}

/** Each letter, good or bad, goes to the student's constructor. */
export function newPieces(tools: Tools): TableTop<View, Move> {
  const pieces: Piece[] = [];
  let gone = 0;
  return {
    objects: { pieces },
    view: () => ({ kind: 'pieces', tiles: pieces.map((each) => countedTileOf(each, tools)), gone }),
    status: () => ({ text: 'Pick a letter, and it goes to new Piece(…).' }),
    play(move) {
      if (move.kind !== 'text') return;
      pieces.push(new Piece(move.text));
      gone += pieces.splice(0, pieces.length - ROOM_ON_THE_TABLE).length;
    },
  };
}

/** One wildcard, which is set again and again. */
export function oneWildcard(tools: Tools): TableTop<View, Move> {
  const wildcard = new WildcardPiece();
  return {
    objects: { wildcard },
    view: () => ({
      kind: 'wildcard',
      tiles: [{ ...countedTileOf(wildcard, tools), isWildcard: true }],
      gone: 0,
    }),
    status: () => ({ text: 'Pick a letter for the wildcard to stand for.' }),
    play(move) {
      if (move.kind === 'text') wildcard.setLetter(move.text);
    },
  };
}
