import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { applyPermutation, findWords, Permute, Piece, WildcardPiece } from '../../solutions/tiles';

const SEEDED = { seed: 187, numRuns: 100 };
const textOf = (characters, maxLength) =>
  fc.string({ unit: fc.constantFrom(...characters), maxLength, size: 'max' });
const rackOf = (faces) =>
  [...faces].map((face) => (face === '?' ? new WildcardPiece() : new Piece(face)));
const listed = (found) => found.map(({ word, score }) => `${word} ${score}`).sort();

/** Finds words with no permutations at all, by crossing letters off the rack. */
function findByCrossingOff(faces, dictionary) {
  return [...new Set(dictionary.map((word) => word.toUpperCase()))].flatMap((word) => {
    let left = faces;
    let score = 0;
    for (const letter of word) {
      const face = left.includes(letter) ? letter : '?';
      if (!left.includes(face)) return [];
      left = left.replace(face, '');
      score += Piece.getValue(face);
    }
    return word === '' ? [] : [{ word, score }];
  });
}

it('a refused setLetter changes nothing', () => {
  const notALetter = fc.string({ unit: 'binary' }).filter((text) => !/^[a-z]$/i.test(text));
  fc.assert(
    fc.property(fc.constantFrom(...'aQz'), notALetter, (letter, text) => {
      const wildcard = new WildcardPiece();
      wildcard.setLetter(letter);

      expect(() => wildcard.setLetter(text)).toThrow(RangeError);
      expect(wildcard.getLetter()).toBe(letter.toUpperCase());
      expect([wildcard.getValue(), wildcard.getCount()]).toEqual([0, 2]);
    }),
    SEEDED,
  );
});

it('a Permute keeps its order however it is read, spoiled or refused', () => {
  const reads = fc.array(fc.boolean(), { maxLength: 30, size: 'max' });
  fc.assert(
    fc.property(fc.nat(4), reads, (length, byLoop) => {
      const permute = new Permute(length);
      const table = Permute.createTable(length);
      const seen = byLoop.map((loop) => {
        try {
          const [row] = loop ? permute : [permute.nextElement()];
          return row?.splice(0);
        } catch (error) {
          if (!(error instanceof RangeError)) throw error;
          return undefined;
        }
      });

      expect(seen).toEqual(byLoop.map((_, index) => table[index]));
      expect(permute.hasMoreElements()).toBe(byLoop.length < table.length);
    }),
    SEEDED,
  );
});

it('the inverse of a vector puts any word back', () => {
  const wordAndVector = fc.string({ unit: 'binary' }).chain((word) => {
    const positions = [...[...word].keys()];
    const vector = fc.shuffledSubarray(positions, { minLength: positions.length });
    return fc.tuple(fc.constant(word), vector);
  });
  fc.assert(
    fc.property(wordAndVector, ([word, vector]) => {
      const inverse = vector.map((_, position) => vector.indexOf(position));
      expect(applyPermutation(applyPermutation(word, vector), inverse)).toBe(word);
    }),
    SEEDED,
  );
});

it('findWords agrees with crossing letters off, and puts the best first', () => {
  const dictionaries = fc.array(textOf('ABEZabq', 6), { maxLength: 40, size: 'max' });
  fc.assert(
    fc.property(textOf('AABEZ?', 6), dictionaries, (faces, dictionary) => {
      const found = findWords(rackOf(faces), dictionary);
      const scores = found.map(({ score }) => score);

      expect(listed(found)).toEqual(listed(findByCrossingOff(faces, dictionary)));
      expect(scores).toEqual(scores.toSorted((first, second) => second - first));
    }),
    SEEDED,
  );
});

it('findWords agrees with it on real words, for a full rack with two wildcards', () => {
  const file = join(dirname(require.resolve('word-list')), 'words.txt');
  const dictionary = readFileSync(file, 'utf8')
    .split('\n')
    .filter((word) => word.length <= 8);
  const expected = listed(findByCrossingOff('QU?ET?S', dictionary));

  expect(expected).toContain('QUIETUS 14');
  expect(listed(findWords(rackOf('QU?ET?S'), dictionary))).toEqual(expected);
}, 60_000);
