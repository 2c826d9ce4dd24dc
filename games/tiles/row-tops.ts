// The table tops of steps 5 to 9, where the student's code puts a word in other orders.
import { applyPermutation } from '@kata/tiles/apply-permutation';
import { Permute } from '@kata/tiles/permute';
import type { TableTop, Tools } from '../table-top';
import { isWord } from './dictionary';
import { codeOf, textOf } from './piece-tops';
import type { Move, Row, View } from './view';

const FIRST_WORD = 'STAR';
/** All the orders of five letters, and a few to show that an iterator has run on too far. */
const MOST_ROWS = 126;

/** The student picks a vector, good or bad. */
export function rearranging(): TableTop<View, Move> {
  let word = FIRST_WORD;
  let rows: Row[] = [];
  return {
    objects: {},
    view: () => ({ kind: 'rearrange', word, rows }),
    status: () => ({ text: 'Pick the tiles in a new order, and apply it.' }),
    play(move) {
      if (move.kind === 'text') [word, rows] = [move.text, []];
      if (move.kind !== 'vector') return;
      const vector = codeOf(move.vector);
      const letters = textOf(applyPermutation(word, [...move.vector]));
      rows = [{ vector, letters, isWord: isWord(letters) }, ...rows].slice(0, 6);
    },
  };
}

/** One `Permute`, which is asked for more for as long as the student likes. */
export function permuting(tools: Tools): TableTop<View, Move> {
  let word = 'TEA';
  const objects = { permute: new Permute(word.length), vectors: [] as number[][] };
  return {
    objects,
    // The vectors are read anew each time, so that one array handed out twice shows.
    view: () => ({
      kind: 'permute',
      word,
      rows: objects.vectors.map((vector) => rowOf(word, vector, tools)),
    }),
    status() {
      const more = tools.attempt('Asking for more', () =>
        codeOf(objects.permute.hasMoreElements()),
      );
      const count = `${objects.vectors.length} so far.`;
      if (objects.vectors.length >= MOST_ROWS)
        return { text: `${count} No more fit on the table.` };
      return { text: more ? `${count} hasMoreElements() gives ${more}.` : count };
    },
    play(move) {
      const { permute, vectors } = objects;
      if (move.kind === 'text') {
        Object.assign(objects, { permute: new Permute(move.text.length), vectors: [] });
        word = move.text;
      }
      if (vectors.length >= MOST_ROWS) return;
      if (move.kind === 'next') vectors.push(permute.nextElement());
      if (move.kind !== 'rest') return;
      for (const vector of permute) if (vectors.push(vector) >= MOST_ROWS) break;
    },
  };
}

/** The whole table of one word, with the rows that the indices pick for a shorter one. */
export function tabling(tools: Tools): TableTop<View, Move> {
  const table = Permute.createTable(FIRST_WORD.length);
  let length: number | undefined;
  let picked: number[] | undefined;
  return {
    objects: { table },
    view: () => ({
      kind: 'table',
      word: FIRST_WORD,
      length,
      rows: table.slice(0, MOST_ROWS).map((vector, row) => {
        const used = picked && (picked.includes(row) ? length : 0);
        return rowOf(FIRST_WORD, vector, tools, used);
      }),
    }),
    status: () => ({
      text: picked
        ? `Your indices pick ${picked.length} of the ${table.length} rows for r = ${length}.`
        : `Your table has ${table.length} rows.`,
    }),
    play(move) {
      if (move.kind !== 'length') return;
      picked = [...Permute.createIndices(FIRST_WORD.length)[move.length - 1]];
      length = move.length;
    },
  };
}

function rowOf(word: string, vector: number[], tools: Tools, used?: number): Row {
  const letters = tools.attempt('Rearranging the word', () =>
    textOf(applyPermutation(word, vector)),
  );
  return { vector: codeOf(vector), letters, used, isWord: isWord(letters?.slice(0, used) ?? '') };
}
