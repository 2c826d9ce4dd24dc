import { findWords } from '@kata/tiles/find-words';
import { Permute } from '@kata/tiles/permute';
import { expectNone } from '../support/design';
import { SLOW } from '../support/slow';
import { isUsedOutside } from '../support/tiles/design';
import '../support/tiles/matchers';
import { rackOf } from '../support/tiles/racks';

describe('findWords', () => {
  it('finds the words that the pieces spell in any order, and adds up their values', () => {
    const found = findWords(rackOf('TCA'), ['ACT', 'CAT', 'COT', 'DOG']);

    expect(found).toBeScoredWords({ ACT: 5, CAT: 5 });
  });

  it('finds words that leave some pieces over', () => {
    const found = findWords(rackOf('HEAT'), ['A', 'AT', 'THE', 'HATE', 'HEATS']);

    expect(found).toBeScoredWords({ A: 1, AT: 2, THE: 6, HATE: 7 });
  });

  it('uses each piece at most once in a word', () => {
    const found = findWords(rackOf('OTON'), ['TOO', 'TOT', 'NOON', 'ONTO']);

    expect(found).toBeScoredWords({ TOO: 3, ONTO: 4 });
  });

  it('lists a word once, even if the rack or the dictionary has it twice', () => {
    const found = findWords(rackOf('EEB'), ['BE', 'BEE', 'BE', 'bee']);

    expect(found).toBeScoredWords({ BE: 4, BEE: 5 });
  });

  it('puts the highest score first', () => {
    const found = findWords(rackOf('ZONE'), ['ONE', 'ZONE', 'NO', 'ZEN']);

    expect(found.map(({ word }) => word)).toEqual(['ZONE', 'ZEN', 'ONE', 'NO']);
    expect(findWords(rackOf('OXEN'), ['ONE', 'OX'])[0].word).toBe('OX');
  });

  it('takes any iterable of words in either case, and answers in upper case', () => {
    const words = ['dog', 'Go'];

    expect(findWords(rackOf('DOG'), words)).toBeScoredWords({ DOG: 5, GO: 3 });
    expect(findWords(rackOf('DOG'), new Set(words))).toBeScoredWords({ DOG: 5, GO: 3 });
    expect(findWords(rackOf('DOG'), words.values())).toBeScoredWords({ DOG: 5, GO: 3 });
  });

  it('skips an entry that is not made of the letters A to Z', () => {
    const found = findWords(rackOf('MASS'), ['', "ma's", 'am ', 'maß', 'ſam', 'as']);

    expect(found).toBeScoredWords({ AS: 2 });
  });

  it('gives an empty list when there is nothing to find', () => {
    expect(findWords(rackOf('XQ'), ['CAT'])).toBeScoredWords({});
    expect(findWords(rackOf('CAT'), [])).toBeScoredWords({});
    expect(findWords([], ['CAT'])).toBeScoredWords({});
  });

  it(
    'accepts a rack of seven pieces, and refuses eight',
    () => {
      const found = findWords(rackOf('NEHCTIK'), ['KITCHEN', 'THICK', 'CHICKEN']);
      expect(found).toBeScoredWords({ KITCHEN: 16, THICK: 14 });

      const eight = rackOf('KITCHENS');
      expect(() => findWords(eight, ['KIT'])).toBeRefusedWith(RangeError, 'A rack of eight');
    },
    SLOW,
  );

  describe('design', () => {
    it('is built on the table and the indices', () => {
      expect(findWords(rackOf('TA'), ['AT'])).toBeScoredWords({ AT: 2 });

      expectNone(
        ['createTable', 'createIndices'].filter((method) => !isUsedOutside(Permute, method)),
        'Permute can already list every arrangement of a rack. Call both its static methods, and do not solve that problem again.',
      );
    });
  });
});
