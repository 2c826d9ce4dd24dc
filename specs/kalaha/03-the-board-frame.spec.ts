import { BoardFrame, type PitFactory } from '@kata/kalaha/board-frame';
import { PitFrame } from '@kata/kalaha/pit-frame';
import type { Player } from '@kata/kalaha/player';
import { expectNone } from '../support/design';
import { borrowedNames, publicMembersOf } from '../support/kalaha/derivation';

type PitFinder = (owner: Player, number: number) => PitFrame;

/** Only a subclass may build a BoardFrame or ask it for a pit, so the specs declare one. */
function buildFrame(
  houses: number,
  makePit: PitFactory<PitFrame> = (owner, number) => new PitFrame(owner, number),
): PitFinder {
  class OpenFrame extends BoardFrame<PitFrame> {
    readonly pitAtForTheSpecs: PitFinder = (owner, number) => this.pitAt(owner, number);

    constructor() {
      super(houses, makePit);
    }
  }
  return new OpenFrame().pitAtForTheSpecs;
}

/** The labels along a walk of so many steps, such as 'S2 S1 S0'. */
function walk(start: PitFrame, steps: number): string {
  return steps === 0 ? start.label : `${start.label} ${walk(start.next(), steps - 1)}`;
}

describe('a board frame', () => {
  it('has a store and numbered houses for each player', () => {
    const pitAt = buildFrame(3);

    expect([0, 1, 2, 3].map((number) => pitAt('south', number).label).join(' ')).toBe(
      'S0 S1 S2 S3',
    );
    expect([0, 1, 2, 3].map((number) => pitAt('north', number).label).join(' ')).toBe(
      'N0 N1 N2 N3',
    );
  });

  it('links the pits into a ring, which runs down each side to its store', () => {
    const pitAt = buildFrame(6);

    expect(walk(pitAt('south', 6), 14)).toBe('S6 S5 S4 S3 S2 S1 S0 N6 N5 N4 N3 N2 N1 N0 S6');
    expect(pitAt('north', 0).next()).toBe(pitAt('south', 6));
  });

  it('makes each house face the one across the board', () => {
    //   N1 N2 N3 N4
    //   S4 S3 S2 S1
    const pitAt = buildFrame(4);
    const oppositesOf = (owner: Player): string =>
      [1, 2, 3, 4].map((number) => pitAt(owner, number).getOpposite()?.label).join(' ');

    expect(oppositesOf('north')).toBe('S4 S3 S2 S1');
    expect(oppositesOf('south')).toBe('N4 N3 N2 N1');
    expect(pitAt('south', 1).getOpposite()).toBe(pitAt('north', 4));
  });

  it('gives the stores no opposite', () => {
    const pitAt = buildFrame(6);

    expect(pitAt('south', 0).getOpposite()).toBeNull();
    expect(pitAt('north', 0).getOpposite()).toBeNull();
  });

  it('can be as small as one house a side', () => {
    const pitAt = buildFrame(1);

    expect(walk(pitAt('south', 1), 4)).toBe('S1 S0 N1 N0 S1');
    expect(pitAt('south', 1).getOpposite()?.label).toBe('N1');
  });

  it('refuses a number of houses that is below 1 or not whole', () => {
    expect(buildFrame(2)('south', 2).label).toBe('S2');

    for (const houses of [0, -3, 2.5, NaN]) {
      expect(() => buildFrame(houses)).toBeRefusedWith(RangeError, `A frame with ${houses} houses`);
    }
  });

  it('refuses to look for a pit that it does not have', () => {
    const pitAt = buildFrame(6);
    expect(pitAt('north', 6).label).toBe('N6');

    for (const number of [-1, 7, 1.5, NaN]) {
      expect(() => pitAt('south', number)).toBeRefusedWith(RangeError, `pitAt('south', ${number})`);
      expect(() => pitAt('north', number)).toBeRefusedWith(RangeError, `pitAt('north', ${number})`);
    }
  });
});

describe('design', () => {
  it('gets every pit from the factory, with one call for each', () => {
    const made: PitFrame[] = [];
    const pitAt = buildFrame(2, (owner, number) => {
      made.push(new PitFrame(owner, number));
      return made[made.length - 1];
    });

    const pits = [0, 1, 2].flatMap((number) => [pitAt('south', number), pitAt('north', number)]);
    expectNone(
      pits.filter((pit) => !made.includes(pit)).map((pit) => pit.label),
      'Only the factory knows which class of pit a subclass needs, so BoardFrame must keep the ' +
        'pits that makePit returns, and make none itself.',
    );
    expect(made.map((pit) => pit.label).sort()).toEqual(['N0', 'N1', 'N2', 'S0', 'S1', 'S2']);
  });

  it('has no public member', () => {
    expect(buildFrame(1)('south', 1).label).toBe('S1');

    expectNone(
      publicMembersOf(BoardFrame),
      'Whatever is public in BoardFrame is public in every Board. ' +
        'Make each member protected or private, the constructor too.',
    );
  });

  it('knows nothing of Pit or of seeds', () => {
    expect(buildFrame(1)('south', 1).label).toBe('S1');

    expectNone(
      borrowedNames(BoardFrame, ['Pit', 'getSeeds', 'isEmpty', 'drop', 'collect', 'grab']),
      'BoardFrame is structure alone, so it must not name Pit or call its methods for seeds.',
    );
  });
});
