import { Board } from '@kata/kalaha/board';
import { BoardFrame } from '@kata/kalaha/board-frame';
import { Pit } from '@kata/kalaha/pit';
import { declarationOf, expectDesign, expectNone } from '../support/design';
import { listeningToSuper, publicMembersOf } from '../support/kalaha/derivation';
import { boardFrom } from '../support/kalaha/positions';

describe('a new board', () => {
  it('has the seeds in every house, and none in the stores', () => {
    expect(new Board(6, 4)).toHoldSeeds(`
               N1   N2   N3   N4   N5   N6
              [ 4] [ 4] [ 4] [ 4] [ 4] [ 4]
      N0 [ 0]                               [ 0] S0
              [ 4] [ 4] [ 4] [ 4] [ 4] [ 4]
               S6   S5   S4   S3   S2   S1
    `);
  });

  it('can have other numbers of houses and seeds, even no seeds', () => {
    expect(new Board(2, 7)).toHoldSeeds(`
               N1   N2
              [ 7] [ 7]
      N0 [ 0]           [ 0] S0
              [ 7] [ 7]
               S2   S1
    `);
    expect(new Board(1, 0)).toHoldSeeds(`
               N1
              [ 0]
      N0 [ 0]      [ 0] S0
              [ 0]
               S1
    `);
  });

  it('refuses numbers of houses or seeds that make no sense', () => {
    expect(new Board(1, 1).getPit('south', 1).getSeeds()).toBe(1);

    expect(() => new Board(0, 4)).toBeRefusedWith(RangeError, 'new Board(0, 4)');
    expect(() => new Board(2.5, 4)).toBeRefusedWith(RangeError, 'new Board(2.5, 4)');
    expect(() => new Board(6, -1)).toBeRefusedWith(RangeError, 'new Board(6, -1)');
    expect(() => new Board(6, 1.5)).toBeRefusedWith(RangeError, 'new Board(6, 1.5)');
  });

  it('shares no pits with another board', () => {
    const first = new Board(2, 3);
    const second = new Board(2, 5);
    second.getPit('south', 1).grab();

    expect(first).toHoldSeeds(`
               N1   N2
              [ 3] [ 3]
      N0 [ 0]           [ 0] S0
              [ 3] [ 3]
               S2   S1
    `);
  });
});

describe('finding pits', () => {
  it('getPit gives the pit itself, in its place in the ring', () => {
    const board = new Board(6, 4);
    const pit = board.getPit('north', 2);

    expect(pit.label).toBe('N2');
    expect(pit.next()).toBe(board.getPit('north', 1));
    expect(pit.getOpposite()).toBe(board.getPit('south', 5));
  });

  it('getPit refuses a number that no pit has', () => {
    const board = new Board(4, 3);
    expect(board.getPit('south', 4).label).toBe('S4');

    for (const number of [-1, 5, 0.5]) {
      expect(() => board.getPit('south', number)).toBeRefusedWith(
        RangeError,
        `getPit('south', ${number})`,
      );
    }
  });

  it("myStore gives the player's pit 0", () => {
    const board = new Board(6, 4);

    expect(board.myStore('south').label).toBe('S0');
    expect(board.myStore('north').label).toBe('N0');
    expect(board.myStore('south')).toBe(board.getPit('south', 0));
  });
});

describe('counting seeds', () => {
  const position = `
             N1   N2   N3   N4
            [ 1] [ 0] [ 2] [ 4]
    N0 [20]                     [30] S0
            [ 8] [ 3] [ 0] [ 5]
             S4   S3   S2   S1
  `;

  it("houseSeeds adds up the player's houses, without the store", () => {
    const board = boardFrom(position);

    expect(board.houseSeeds('north')).toBe(7);
    expect(board.houseSeeds('south')).toBe(16);
  });

  it("score counts the player's store, without the houses", () => {
    const board = boardFrom(position);

    expect(board.score('north')).toBe(20);
    expect(board.score('south')).toBe(30);
  });
});

describe('design', () => {
  it('extends BoardFrame, and hands super the houses and a factory that makes its pits', () => {
    expectDesign(new Board(3, 4) instanceof BoardFrame, 'Board must extend BoardFrame.');

    const made: unknown[] = [];
    const noteWhatIsMade = ([houses, makePit, ...rest]: unknown[]): unknown[] => {
      if (houses !== 3 || typeof makePit !== 'function') {
        throw new Error('new Board(3, 4) must pass the 3 and a pit factory to super.');
      }
      const noting = (...args: unknown[]): unknown => {
        made.push(makePit(...args));
        return made.at(-1);
      };
      return [houses, noting, ...rest];
    };
    const pit = listeningToSuper(Board, noteWhatIsMade, () => new Board(3, 4)).getPit('north', 2);

    expectDesign(
      pit instanceof Pit && made.includes(pit),
      'BoardFrame already builds the ring. Give it a factory that makes Pit objects, and use ' +
        'those pits instead of a second set.',
    );
  });

  it('lets no member of BoardFrame be reached through a Board', () => {
    expect(new Board(1, 1).getPit('south', 1).label).toBe('S1');

    const inherited = declarationOf(BoardFrame).members.filter(
      (member) => member.kind !== 'constructor',
    );
    const publicNames = publicMembersOf(Board).map((member) => member.name);
    expectNone(
      inherited.filter((member) => member.access === 'public' || publicNames.includes(member.name)),
      "Users of a Board must see only Board's own methods. No member of BoardFrame may be " +
        'public, or be made public again by Board.',
    );
  });
});
