import { findWords } from '@kata/tiles/find-words';
import { Piece } from '@kata/tiles/piece';
import { WildcardPiece } from '@kata/tiles/wildcard-piece';
import { SLOW } from '../support/slow';
import '../support/tiles/matchers';
import { rackOf } from '../support/tiles/racks';

describe('findWords with wildcards', () => {
  it('lets a wildcard stand for any letter in any place, for no points', () => {
    const found = findWords(rackOf('T?A'), ['CAT', 'TEA', 'TAX', 'AA', 'ZA', 'AT']);

    expect(found).toBeScoredWords({ CAT: 2, TEA: 2, TAX: 2, AA: 1, ZA: 1, AT: 2 });
  });

  it('uses a wildcard for one letter of a word only', () => {
    const found = findWords(rackOf('E?G'), ['EGG', 'EEL', 'ELL', 'EGGS']);

    expect(found).toBeScoredWords({ EGG: 3 });
  });

  it('gives a word the most that it can score, wherever the wildcard sits in the rack', () => {
    expect(findWords(rackOf('?OX'), ['OX'])).toBeScoredWords({ OX: 9 });
    expect(findWords(rackOf('OX?'), ['OX'])).toBeScoredWords({ OX: 9 });
  });

  it(
    'lets two wildcards stand for the same letter or for different ones',
    () => {
      const found = findWords(rackOf('J?A?'), ['JAZZ', 'JAMS', 'OX', 'DOG']);

      expect(found).toBeScoredWords({ JAZZ: 9, JAMS: 9, OX: 0 });
    },
    SLOW,
  );

  it('still lets a wildcard that has been set stand for any letter', () => {
    const wildcard = new WildcardPiece();
    wildcard.setLetter('X');

    const found = findWords([new Piece('O'), wildcard], ['OX', 'GO']);

    expect(found).toBeScoredWords({ OX: 1, GO: 1 });
  });

  it('leaves the rack and its wildcards as they were', () => {
    const rack = rackOf('T?A');

    expect(findWords(rack, ['CAT'])).toBeScoredWords({ CAT: 2 });

    expect(rack.map((piece) => piece.getLetter())).toEqual(['T', '?', 'A']);
  });

  it('never lets a wildcard stand for something that is not a letter', () => {
    const found = findWords(rackOf('A?'), ['a?', '?a', 'a1', '-a', 'aé', 'aı', 'an']);

    expect(found).toBeScoredWords({ AN: 1 });
  });
});
