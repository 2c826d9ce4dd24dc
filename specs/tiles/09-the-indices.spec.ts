import { Permute } from '@kata/tiles/permute';
import { SLOW } from '../support/slow';
import '../support/tiles/matchers';

describe('Permute.createIndices', () => {
  it('lists the rows to read for words of length 1, 2 and 3 when n is 3', () => {
    expect(Permute.createIndices(3)).toBeNumberRows([
      [0, 2, 4],
      [0, 1, 2, 3, 4, 5],
      [0, 1, 2, 3, 4, 5],
    ]);
  });

  it('skips more rows for shorter words', () => {
    const [forLength1, forLength2] = Permute.createIndices(4);

    expect(forLength1).toEqual([0, 6, 12, 18]);
    expect(forLength2).toEqual([0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22]);
  });

  it('picks the first row of the table for each different beginning', () => {
    const table = Permute.createTable(5);
    expect(table).toHaveLength(120);

    const firstRows = [1, 2, 3, 4, 5].map((r) => {
      const beginnings = table.map((row) => row.slice(0, r).join());
      return [...new Set(beginnings)].map((beginning) => beginnings.indexOf(beginning));
    });

    expect(Permute.createIndices(5)).toBeNumberRows(firstRows);
  });

  it('has one list for n = 1, and none for n = 0', () => {
    expect(Permute.createIndices(1)).toBeNumberRows([[0]]);
    expect(Permute.createIndices(0)).toBeNumberRows([]);
  });

  it('makes new lists each time, so changing one spoils no other', () => {
    const spoiled = Permute.createIndices(2);
    spoiled[0].fill(9);

    expect(spoiled[1]).toEqual([0, 1]);
    expect(Permute.createIndices(2)).toBeNumberRows([
      [0, 1],
      [0, 1],
    ]);
  });

  it(
    'accepts a whole number from 0 to 8, and refuses any other',
    () => {
      const sizes = Permute.createIndices(8).map((rows) => rows.length);
      expect(sizes).toEqual([8, 56, 336, 1680, 6720, 20_160, 40_320, 40_320]);

      for (const n of [-1, 2.5, NaN, 9, Infinity]) {
        expect(() => Permute.createIndices(n)).toBeRefusedWith(RangeError, `createIndices(${n})`);
      }
    },
    SLOW,
  );
});
