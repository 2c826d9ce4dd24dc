import { Pit } from '@kata/kalaha/pit';
import { PitFrame } from '@kata/kalaha/pit-frame';
import { declarationOf, expectDesign, expectNone } from '../support/design';
import {
  assignableMembersOf,
  listeningToSuper,
  setterMethodsOf,
} from '../support/kalaha/derivation';

let pit: Pit;

beforeEach(() => {
  pit = new Pit('south', 5);
});

afterEach(() => {
  jest.restoreAllMocks();
});

describe('a pit', () => {
  it('is a store when its number is 0, and a house otherwise', () => {
    expect(new Pit('south', 0).isStore()).toBe(true);
    expect(new Pit('north', 0).isStore()).toBe(true);
    expect(new Pit('south', 1).isStore()).toBe(false);
    expect(new Pit('north', 6).isStore()).toBe(false);
  });

  it('belongs to its owner, and not to the other player', () => {
    expect(new Pit('south', 5).belongsTo('south')).toBe(true);
    expect(new Pit('south', 5).belongsTo('north')).toBe(false);
    expect(new Pit('north', 0).belongsTo('north')).toBe(true);
    expect(new Pit('north', 0).belongsTo('south')).toBe(false);
  });

  it('starts with no seeds, and gains one at each drop', () => {
    expect(pit.getSeeds()).toBe(0);
    pit.drop();
    expect(pit.getSeeds()).toBe(1);
    pit.drop();
    expect(pit.getSeeds()).toBe(2);
  });

  it('is empty only while it has no seeds', () => {
    expect(pit.isEmpty()).toBe(true);
    pit.drop();
    expect(pit.isEmpty()).toBe(false);
  });

  it('adds what it collects to what it already has', () => {
    pit.collect(3);
    pit.collect(0);
    pit.collect(4);

    expect(pit.getSeeds()).toBe(7);
  });

  it('refuses to collect a count that is negative or not whole', () => {
    pit.collect(3);

    for (const count of [-1, 0.5, NaN]) {
      expect(() => pit.collect(count)).toBeRefusedWith(RangeError, `collect(${count})`);
    }
    expect(pit.getSeeds()).toBe(3);
  });

  it('gives up all its seeds to grab, and says how many', () => {
    pit.collect(6);

    expect(pit.grab()).toBe(6);
    expect(pit.getSeeds()).toBe(0);
    expect(pit.grab()).toBe(0);
  });

  it('leads to other pits, which have seeds of their own', () => {
    const following = new Pit('south', 4);
    const facing = new Pit('north', 2);
    pit.link(following, facing);
    following.collect(2);
    facing.collect(9);

    expect(pit.next().getSeeds()).toBe(2);
    expect(pit.getOpposite()?.getSeeds()).toBe(9);
    expect(pit.getSeeds()).toBe(0);
  });

  it('prints its seeds in brackets, at least two characters wide', () => {
    expect(pit.print()).toBe('[ 0]');
    pit.collect(4);
    expect(pit.print()).toBe('[ 4]');
    pit.collect(8);
    expect(pit.print()).toBe('[12]');
    pit.collect(100);
    expect(pit.print()).toBe('[112]');
  });

  it('prints with printFrame what a pit frame in its place would print', () => {
    const frame = new PitFrame('south', 5);
    frame.link(new PitFrame('south', 4), new PitFrame('north', 2));
    pit.link(new Pit('south', 4), new Pit('north', 2));
    pit.collect(9);

    expect(pit.printFrame()).toContain('S5');
    expect(pit.printFrame()).toBe(frame.print());
  });
});

describe('design', () => {
  it('extends PitFrame, and hands its owner and number to super', () => {
    expectDesign(pit instanceof PitFrame, 'A pit is a pit frame with seeds: Pit must extend it.');

    let passed: unknown[] = [];
    listeningToSuper(
      Pit,
      (args) => (passed = args),
      () => new Pit('north', 3),
    );
    expectDesign(
      passed[0] === 'north' && passed[1] === 3,
      'PitFrame sets up its own part of the object, so the constructor of Pit must pass both ' +
        `arguments on. For new Pit('north', 3), yours calls super(${passed.join(', ')}).`,
    );
  });

  it('leaves links and their description to the methods of PitFrame', () => {
    const spies = (['link', 'next', 'getOpposite', 'print'] as const).map((name) => ({
      name,
      spy: jest.spyOn(PitFrame.prototype, name),
    }));
    pit.link(new Pit('south', 4), new Pit('north', 2));
    pit.next();
    pit.getOpposite();
    pit.printFrame();

    expectNone(
      spies.filter(({ spy }) => spy.mock.calls.length === 0).map(({ name }) => `PitFrame.${name}`),
      'Pit repeats work that PitFrame already does. Inherit these methods, or call them on super.',
    );
  });

  it('keeps the seeds in a private field of Pit, and none in PitFrame', () => {
    const frameFields = Object.keys(new PitFrame('south', 5));
    const before = new Map(Object.entries(pit));
    pit.collect(37);

    expectNone(
      Object.entries(pit)
        .filter(([name, value]) => frameFields.includes(name) && value !== before.get(name))
        .map(([name]) => `PitFrame.${name}`),
      'PitFrame is structure alone, but one of its fields changes when seeds are added.',
    );
    expectNone(
      ['getSeeds', 'isEmpty', 'drop', 'collect', 'grab'].filter(
        (name) => name in PitFrame.prototype,
      ),
      'PitFrame is structure alone, so the methods for seeds belong in Pit.',
    );
    expectDesign(
      declarationOf(Pit).members.some(
        (member) => member.kind === 'field' && member.access === 'private' && !member.isStatic,
      ),
      'Only Pit may touch the count of seeds, so Pit must declare a private field for it.',
    );
  });

  it('has no public setter', () => {
    pit.drop();
    expect(pit.getSeeds()).toBe(1);

    expectNone(
      [...assignableMembersOf(Pit), ...setterMethodsOf(Pit)],
      'A setter would let any code overwrite the count. Seeds come and go only by drop, collect ' +
        'and grab.',
    );
  });
});
