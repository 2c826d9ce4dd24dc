import { applyPermutation, Permute, Piece } from '../../solutions/tiles';

const FACES = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ?'];
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

function accepts(action) {
  try {
    action();
    return true;
  } catch (error) {
    if (error instanceof RangeError) return false;
    throw error;
  }
}

/** Another way to the same order: choose the first number, then permute the rest. */
function permutationsOf(numbers) {
  if (numbers.length === 0) return [[]];
  return numbers.flatMap((first) =>
    permutationsOf(numbers.filter((each) => each !== first)).map((rest) => [first, ...rest]),
  );
}

describe('the tile set', () => {
  it('has 100 pieces worth 187 points', () => {
    expect(sum(FACES.map((face) => Piece.getCount(face)))).toBe(100);
    expect(sum(FACES.map((face) => Piece.getCount(face) * Piece.getValue(face)))).toBe(187);
  });

  it('has the English letters under each value', () => {
    const byValue = {};
    for (const face of FACES) {
      (byValue[Piece.getValue(face)] ??= []).push(`${face}${Piece.getCount(face)}`);
    }
    expect(Object.entries(byValue).map(([value, kinds]) => `${value}: ${kinds.join(' ')}`)).toEqual(
      [
        '0: ?2',
        '1: A9 E12 I9 L4 N6 O8 R6 S4 T6 U4',
        '2: D4 G3',
        '3: B2 C2 M2 P2',
        '4: F2 H2 V2 W2 Y2',
        '5: K1',
        '8: J1 X1',
        '10: Q1 Z1',
      ],
    );
  });

  it('takes no character that merely turns into A to Z when its case changes', () => {
    const lookalikes = Array.from({ length: 0x10000 }, (_, code) =>
      String.fromCharCode(code),
    ).filter((each) => /[a-z]/i.test(each.toUpperCase() + each.toLowerCase()));
    expect(lookalikes).toEqual(expect.arrayContaining(['ß', 'ı', 'ſ', 'İ', 'ﬁ', '\u212A']));
    expect(lookalikes.filter((each) => accepts(() => new Piece(each))).join('')).toBe(
      'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz',
    );
  });
});

describe('permutations', () => {
  it('turn cornell into rloclne', () => {
    expect(applyPermutation('cornell', [2, 6, 1, 0, 5, 3, 4])).toBe('rloclne');
  });

  it('fill the same tables as a recursive generator, for each n up to the limit', () => {
    for (let n = 0; n <= Permute.MAX_TABLE_LENGTH; n++) {
      const expected = permutationsOf([...new Array(n).keys()]);
      expect(Permute.createTable(n).join(' ')).toBe(expected.join(' '));
    }
  });

  it('have the known indices for 3', () => {
    expect(Permute.createIndices(3)).toEqual([
      [0, 2, 4],
      [0, 1, 2, 3, 4, 5],
      [0, 1, 2, 3, 4, 5],
    ]);
  });

  it('reach each of the 13,699 arrangements of seven pieces exactly once', () => {
    const table = Permute.createTable(7);
    const arrangements = Permute.createIndices(7).flatMap((rows, index) =>
      rows.map((row) => table[row].slice(0, index + 1).join('')),
    );
    expect(arrangements).toHaveLength(13_699);
    expect(new Set(arrangements).size).toBe(13_699);
  });
});
