import { Permute } from '@kata/tiles/permute';
import { expectNone } from '../support/design';
import { openInstanceState } from '../support/tiles/design';
import '../support/tiles/matchers';
import { takeAll } from '../support/tiles/permutations';

describe('a Permute', () => {
  it('starts with the numbers in rising order', () => {
    const permute = new Permute(4);

    expect(permute.nextElement()).toEqual([0, 1, 2, 3]);
  });

  it('has more elements until the last is taken, however often it is asked', () => {
    const permute = new Permute(2);

    expect(permute.hasMoreElements()).toBe(true);
    expect(permute.hasMoreElements()).toBe(true);
    expect(permute.nextElement()).toEqual([0, 1]);
    expect(permute.hasMoreElements()).toBe(true);
    expect(permute.nextElement()).toEqual([1, 0]);
    expect(permute.hasMoreElements()).toBe(false);
  });

  it('gives the six permutations of length 3 in dictionary order', () => {
    expect(takeAll(new Permute(3))).toBeNumberRows([
      [0, 1, 2],
      [0, 2, 1],
      [1, 0, 2],
      [1, 2, 0],
      [2, 0, 1],
      [2, 1, 0],
    ]);
  });

  it('gives every permutation of a greater length once, in dictionary order', () => {
    expect(takeAll(new Permute(4))).toBeOrderedPermutations({ length: 4, count: 24 });
    expect(takeAll(new Permute(6))).toBeOrderedPermutations({ length: 6, count: 720 });
  });

  it('gives exactly one permutation for length 1, and one for length 0', () => {
    expect(takeAll(new Permute(1))).toBeNumberRows([[0]]);
    expect(takeAll(new Permute(0))).toBeNumberRows([[]]);
  });

  it('gives a fresh array each time, which the caller may keep or change', () => {
    const permute = new Permute(3);

    const kept = permute.nextElement();
    permute.nextElement().fill(9);

    expect(permute.nextElement()).toEqual([1, 0, 2]);
    expect(kept).toEqual([0, 1, 2]);
  });

  it('keeps its own place when another Permute moves on', () => {
    const first = new Permute(3);
    const second = new Permute(3);

    first.nextElement();
    first.nextElement();

    expect(second.nextElement()).toEqual([0, 1, 2]);
    expect(first.nextElement()).toEqual([1, 0, 2]);
  });

  it('refuses to go past the last permutation, and stays finished', () => {
    const permute = new Permute(2);
    permute.nextElement();
    permute.nextElement();

    expect(() => permute.nextElement()).toBeRefusedWith(RangeError, 'A third nextElement()');
    expect(permute.hasMoreElements()).toBe(false);
    expect(() => permute.nextElement()).toBeRefusedWith(RangeError, 'A fourth nextElement()');
  });

  it('refuses a length that is not a whole number from 0 to 1000', () => {
    expect(new Permute(0).hasMoreElements()).toBe(true);

    for (const length of [-1, 2.5, NaN, 1001, Infinity]) {
      expect(() => new Permute(length)).toBeRefusedWith(RangeError, `new Permute(${length})`);
    }
  });

  describe('design', () => {
    it('does not let outside code change its place', () => {
      const permute = new Permute(3);
      expect(permute.nextElement()).toEqual([0, 1, 2]);

      expectNone(
        openInstanceState(Permute, permute),
        'Any code could make this Permute skip or repeat a permutation. Make its fields `private`.',
      );
    });

    // If this runs out of time or memory, your code tries to make all the permutations first.
    it('is lazy, because length 20 has too many permutations to make them all first', () => {
      const twenty = new Permute(20);

      expect(twenty.hasMoreElements()).toBe(true);
      expect(twenty.nextElement().slice(-4)).toEqual([16, 17, 18, 19]);
      expect(twenty.nextElement().slice(-4)).toEqual([16, 17, 19, 18]);
      expect(twenty.nextElement().slice(-4)).toEqual([16, 18, 17, 19]);
      expect(new Permute(1000).nextElement()).toHaveLength(1000);
    });
  });
});
