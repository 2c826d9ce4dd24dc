import { PitFrame } from '@kata/kalaha/pit-frame';
import { opponent } from '@kata/kalaha/player';
import { expectNone } from '../support/design';
import { assignableMembersOf } from '../support/kalaha/derivation';

describe('opponent', () => {
  it('gives the other player', () => {
    expect(opponent('south')).toBe('north');
    expect(opponent('north')).toBe('south');
  });
});

describe('a pit frame', () => {
  it('remembers its owner and its number', () => {
    const house = new PitFrame('south', 4);
    const store = new PitFrame('north', 0);

    expect(house.owner).toBe('south');
    expect(house.number).toBe(4);
    expect(store.owner).toBe('north');
    expect(store.number).toBe(0);
  });

  it("is labelled with its owner's initial and its number", () => {
    expect(new PitFrame('south', 4).label).toBe('S4');
    expect(new PitFrame('north', 0).label).toBe('N0');
    expect(new PitFrame('north', 12).label).toBe('N12');
  });

  it('refuses a number that is negative or not whole', () => {
    expect(new PitFrame('south', 0).number).toBe(0);

    for (const number of [-1, 2.5, NaN, Infinity]) {
      expect(() => new PitFrame('south', number)).toBeRefusedWith(
        RangeError,
        `new PitFrame('south', ${number})`,
      );
    }
  });
});

describe('design', () => {
  it('lets nobody outside assign to a pit frame', () => {
    expect(new PitFrame('south', 4).label).toBe('S4');

    expectNone(
      assignableMembersOf(PitFrame),
      'The structure stays the same for a whole game, so PitFrame must have no set accessor, ' +
        'and each of its public fields must be readonly.',
    );
  });
});
