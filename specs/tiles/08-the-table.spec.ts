import { Permute } from '@kata/tiles/permute';
import { SLOW } from '../support/slow';
import '../support/tiles/matchers';

describe('Permute.createTable', () => {
  it('lists every permutation, one a row, in dictionary order', () => {
    expect(Permute.createTable(3)).toBeNumberRows([
      [0, 1, 2],
      [0, 2, 1],
      [1, 0, 2],
      [1, 2, 0],
      [2, 0, 1],
      [2, 1, 0],
    ]);
    expect(Permute.createTable(5)).toBeOrderedPermutations({ length: 5, count: 120 });
  });

  it('has one row for n = 1, and one empty row for n = 0', () => {
    expect(Permute.createTable(1)).toBeNumberRows([[0]]);
    expect(Permute.createTable(0)).toBeNumberRows([[]]);
  });

  it('makes a new table each time, so changing one does not spoil the next', () => {
    const spoiled = Permute.createTable(2);
    spoiled[0].fill(9);
    spoiled.pop();

    expect(Permute.createTable(2)).toBeNumberRows([
      [0, 1],
      [1, 0],
    ]);
  });

  it(
    'accepts a whole number from 0 to 8, and refuses any other',
    () => {
      expect(Permute.createTable(8).length).toBe(40_320);

      for (const n of [-1, 2.5, NaN, 9, Infinity]) {
        expect(() => Permute.createTable(n)).toBeRefusedWith(RangeError, `createTable(${n})`);
      }
    },
    SLOW,
  );
});
