import { Permute } from '@kata/tiles/permute';
import { expectDesign } from '../support/design';
import '../support/tiles/matchers';
import { loopOver } from '../support/tiles/permutations';

describe('a for...of loop over a Permute', () => {
  it('is given every permutation in order, and then ends', () => {
    expect(loopOver(new Permute(2))).toBeNumberRows([
      [0, 1],
      [1, 0],
    ]);
    expect(loopOver(new Permute(4))).toBeOrderedPermutations({ length: 4, count: 24 });
    expect(loopOver(new Permute(0))).toBeNumberRows([[]]);
  });

  it('starts where nextElement left off', () => {
    const permute = new Permute(2);

    permute.nextElement();

    expect(loopOver(permute)).toBeNumberRows([[1, 0]]);
  });

  it('uses the permutations up, so a second loop is given none', () => {
    const permute = new Permute(3);

    expect(loopOver(permute)).toHaveLength(6);

    expect(permute.hasMoreElements()).toBe(false);
    expect(loopOver(permute)).toBeNumberRows([]);
  });

  describe('design', () => {
    it('is lazy: a loop that is left early takes no more than it was given', () => {
      const permute = new Permute(3);

      expect(loopOver(permute, 2)).toHaveLength(2);

      expectDesign(
        permute.hasMoreElements(),
        'The loop was left after two permutations, but all six are gone. Take each one only when the loop asks for it.',
      );
      expect(permute.nextElement()).toEqual([1, 0, 2]);
    });
  });
});
