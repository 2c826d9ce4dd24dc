import { PitFrame } from '@kata/kalaha/pit-frame';

let house: PitFrame;
let following: PitFrame;
let facing: PitFrame;

beforeEach(() => {
  house = new PitFrame('south', 5);
  following = new PitFrame('south', 4);
  facing = new PitFrame('north', 2);
});

describe('a linked pit frame', () => {
  it('leads to the next pit that it was given', () => {
    house.link(following, facing);

    expect(house.next()).toBe(following);
  });

  it('faces the opposite pit that it was given, or null for a store', () => {
    const store = new PitFrame('north', 0);
    house.link(following, facing);
    store.link(house, null);

    expect(house.getOpposite()).toBe(facing);
    expect(store.getOpposite()).toBeNull();
  });

  it('refuses to be linked again, and keeps its first links', () => {
    const store = new PitFrame('north', 0);
    house.link(following, facing);
    store.link(house, null);

    expect(() => house.link(store, null)).toBeRefusedWith(Error, 'Linking a house again');
    expect(() => store.link(facing, null)).toBeRefusedWith(Error, 'Linking a store again');
    expect(house.next()).toBe(following);
    expect(house.getOpposite()).toBe(facing);
    expect(store.next()).toBe(house);
  });
});

describe('a pit frame that is not linked yet', () => {
  it('refuses next() and has no opposite, even when another pit links to it', () => {
    house.link(following, facing);

    expect(() => following.next()).toBeRefusedWith(Error, 'next() before link()');
    expect(facing.getOpposite()).toBeNull();
  });
});

describe('print', () => {
  it('names the owner, the number, and its own, next and opposite labels', () => {
    house.link(following, facing);
    const text = house.print();

    expect(text.toLowerCase()).toContain('south');
    expect(text).toContain('S5');
    expect(text).toContain('S4');
    expect(text).toContain('N2');
    // The number stands by itself too, and not only inside the label.
    expect(text.replaceAll('S5', '')).toContain('5');
  });

  it('describes a store too, although it has no opposite', () => {
    const store = new PitFrame('north', 0);
    store.link(house, null);
    const text = store.print();

    expect(text.toLowerCase()).toContain('north');
    expect(text).toContain('N0');
    expect(text).toContain('S5');
  });
});
