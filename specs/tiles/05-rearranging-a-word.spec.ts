import { applyPermutation } from '@kata/tiles/apply-permutation';

function expectRefusal(word: string, vector: number[]): void {
  const call = `applyPermutation('${word}', [${vector.join(', ')}])`;
  expect(() => applyPermutation(word, vector)).toBeRefusedWith(RangeError, call);
}

describe('applyPermutation', () => {
  it('takes each letter from the position that the vector names', () => {
    expect(applyPermutation('tea', [1, 2, 0])).toBe('eat');
    expect(applyPermutation('cornell', [2, 6, 1, 0, 5, 3, 4])).toBe('rloclne');
  });

  it('moves the characters of a word of any length, and does not change them', () => {
    expect(applyPermutation('', [])).toBe('');
    expect(applyPermutation('Hi?', [2, 0, 1])).toBe('?Hi');
    expect(applyPermutation('playgrounds', [4, 5, 6, 7, 8, 9, 10, 0, 1, 2, 3])).toBe('groundsplay');
  });

  it('leaves the vector as it was', () => {
    const vector = [2, 0, 1];

    expect(applyPermutation('tea', vector)).toBe('ate');
    expect(vector).toEqual([2, 0, 1]);
  });

  it('refuses a vector that is shorter or longer than the word', () => {
    expect(applyPermutation('tea', [0, 1, 2])).toBe('tea');

    expectRefusal('tea', [0, 1]);
    expectRefusal('tea', [0, 1, 2, 3]);
    expectRefusal('tea', [0, 1, 2, 0]);
  });

  it('refuses a vector that repeats a position, or names one that the word does not have', () => {
    expect(applyPermutation('tea', [0, 1, 2])).toBe('tea');

    expectRefusal('tea', [0, 0, 1]);
    expectRefusal('tea', [1, 1, 1]);
    expectRefusal('tea', [1, 2, 3]);
    expectRefusal('tea', [-1, 0, 1]);
    expectRefusal('tea', [0, 1.5, 2]);
  });
});
