import { Permute } from '@kata/tiles/permute';
import { Piece } from '@kata/tiles/piece';
import { isWord, readDictionary } from '../../games/tiles/dictionary';
import { Duel } from '../../games/tiles/duel';
import { layOut } from '../../games/tiles/rack';
import { webGame } from '../../games/tiles/table-top';
import { plainTools } from '../../tools/web/testing/plain-tools';

const text = (typed) => ({ kind: 'text', text: typed });
const start = (mode, tools = plainTools()) => webGame.start(mode, tools);
/** Every rack is this one. */
const dealing = (rack) => plainTools(() => [...rack.repeat(5)]);
const lay = (table, ...places) => places.forEach((place) => table.play({ kind: 'tile', place }));

afterEach(() => jest.restoreAllMocks());

it('makes a piece of each letter, and lets the constructor refuse the rest', () => {
  const table = start('pieces');
  table.play(text('q'));

  expect(() => table.play(text(' q'))).toThrow('" q" is not a letter');
  expect(table.view().tiles).toEqual([{ letter: 'Q', value: '10', count: '1' }]);
});

it('shows a wrong value as it is, and a letter without a value', () => {
  const table = start('pieces');
  table.play(text('q'));
  const getValue = jest.spyOn(Piece.prototype, 'getValue').mockReturnValue(undefined);
  expect(table.view().tiles[0].value).toBe('undefined');

  getValue.mockImplementation(() => {
    throw new Error('Not yet.');
  });
  expect(table.view().tiles).toEqual([{ letter: 'Q', count: '1' }]);
});

it('keeps the last twelve pieces on the table', () => {
  const table = start('pieces');
  for (const letter of 'abcdefghijklmn') table.play(text(letter));

  expect(table.objects.pieces.map((piece) => piece.getLetter()).join('')).toBe('CDEFGHIJKLMN');
});

it('sets the wildcard', () => {
  const table = start('wildcard');
  table.play(text('z'));

  expect(() => table.play(text('?'))).toThrow(RangeError);
  expect(table.view().tiles).toMatchObject([{ letter: 'Z', value: '0', count: '2' }]);
});

it('hands over any vector', () => {
  const table = start('rearrange');
  table.play({ kind: 'vector', vector: [3, 2, 1, 0] });

  expect(() => table.play({ kind: 'vector', vector: [0, 0] })).toThrow(RangeError);
  expect(table.view().rows).toEqual([{ vector: '[3, 2, 1, 0]', letters: 'RATS', isWord: true }]);
});

it('steps through the permutations, and asks for one more', () => {
  const table = start('permute');
  table.play({ kind: 'next' });
  table.play({ kind: 'rest' });

  expect(
    table
      .view()
      .rows.map(({ letters }) => letters)
      .join(' '),
  ).toBe('TEA TAE ETA EAT ATE AET');
  expect(table.status().text).toBe('6 so far. hasMoreElements() gives false.');
  expect(() => table.play({ kind: 'next' })).toThrow(RangeError);
});

it('leaves a loop over permutations that never end', () => {
  jest.spyOn(Permute.prototype, Symbol.iterator).mockImplementation(function* () {
    for (;;) yield [0, 1, 2];
  });
  const table = start('permute');
  table.play({ kind: 'rest' });

  expect(table.status().text).toContain('No more fit');
});

it('picks out the rows that the indices name', () => {
  const table = start('table');
  table.play({ kind: 'length', length: 1 });

  expect(table.view().rows.flatMap(({ used }, row) => (used ? row : []))).toEqual([0, 6, 12, 18]);
});

it('plays the duel tile by tile, to its end', () => {
  const table = start('duel', dealing('CAT?ZER'));
  lay(table, 0, 6, 2, 2, 1, 4);
  table.play({ kind: 'word' });
  expect(table.view().note).toBe('CRAZ is not in the dictionary.');

  table.play({ kind: 'tile', place: 3, letter: 'y' });
  table.play({ kind: 'word' });
  for (let round = 2; round <= 5; round++) table.play({ kind: 'pass' });

  expect(table.view().rounds[0]).toEqual({
    yours: { word: 'CRAZY', score: '15' },
    rivals: { word: 'ZA', score: '11' },
  });
  // ZA twice, CAZ twice, and CZAR.
  expect(table.status()).toEqual({
    text: 'You 15, the rival 65. The rival wins.',
    isOver: true,
    isWon: false,
  });
});

it('asks the word finder', () => {
  const table = start('finder', dealing('QUIZZED'));
  table.play({ kind: 'find' });

  expect(table.view().note).toMatch(/^Your best of \d+: QUIZZED \(35\)/);
});

it.each(['CAT?ZER', '??AEXQJ', 'BANANAS'])('sieves out no word that %s can spell', (rack) => {
  const duel = new Duel(dealing(rack));
  const canSpell = (word) => layOut(word.toUpperCase(), duel.rack) !== null;

  expect(duel.likelyWords(3).filter(canSpell)).toEqual(readDictionary(3).filter(canSpell));
});

it('knows the first and the last word, short words and long ones, and no part of one', () => {
  expect(['aa', 'ZZZS', 'Crazy', 'quizzed'].filter((word) => !isWord(word))).toEqual([]);
  expect(['', 'a', 'craz', 'quizze', 'uizzed'].filter(isWord)).toEqual([]);
});
