import { Board } from '@kata/kalaha/board';
import { Pit } from '@kata/kalaha/pit';
import { expectDesign } from '../support/design';
import { boardFrom } from '../support/kalaha/positions';

afterEach(() => {
  jest.restoreAllMocks();
});

describe('sow', () => {
  it('empties the house, and drops one seed into each pit that follows', () => {
    const board = new Board(6, 4);
    board.sow('south', 6);

    expect(board).toHoldSeeds(`
               N1   N2   N3   N4   N5   N6
              [ 4] [ 4] [ 4] [ 4] [ 4] [ 4]
      N0 [ 0]                               [ 0] S0
              [ 0] [ 5] [ 5] [ 5] [ 5] [ 4]
               S6   S5   S4   S3   S2   S1
    `);
  });

  it("drops a seed into the player's own store, and goes on along the other side", () => {
    const board = new Board(6, 4);
    board.sow('south', 2);

    expect(board).toHoldSeeds(`
               N1   N2   N3   N4   N5   N6
              [ 4] [ 4] [ 4] [ 4] [ 5] [ 5]
      N0 [ 0]                               [ 1] S0
              [ 4] [ 4] [ 4] [ 4] [ 0] [ 5]
               S6   S5   S4   S3   S2   S1
    `);
  });

  it('works the same way for North', () => {
    const board = new Board(6, 4);
    board.sow('north', 2);

    expect(board).toHoldSeeds(`
               N1   N2   N3   N4   N5   N6
              [ 5] [ 0] [ 4] [ 4] [ 4] [ 4]
      N0 [ 1]                               [ 0] S0
              [ 5] [ 5] [ 4] [ 4] [ 4] [ 4]
               S6   S5   S4   S3   S2   S1
    `);
  });

  it('returns the pit that got the last seed', () => {
    expect(new Board(6, 4).sow('south', 6).label).toBe('S2');
    expect(new Board(6, 4).sow('south', 4).label).toBe('S0');
    expect(new Board(6, 4).sow('south', 1).label).toBe('N4');

    const board = new Board(6, 1);
    expect(board.sow('north', 3)).toBe(board.getPit('north', 2));
  });

  it("passes over the opponent's store, without using up a seed", () => {
    const board = boardFrom(`
               N1   N2   N3
              [ 5] [ 1] [ 1]
      N0 [ 0]                [ 0] S0
              [ 1] [ 1] [ 5]
               S3   S2   S1
    `);

    const southsLast = board.sow('south', 1);
    expect(board).toHoldSeeds(`
               N1   N2   N3
              [ 6] [ 2] [ 2]
      N0 [ 0]                [ 1] S0
              [ 2] [ 1] [ 0]
               S3   S2   S1
    `);
    expect(southsLast.label).toBe('S3');

    const northsLast = board.sow('north', 1);
    expect(board).toHoldSeeds(`
               N1   N2   N3
              [ 0] [ 3] [ 3]
      N0 [ 1]                [ 1] S0
              [ 3] [ 2] [ 1]
               S3   S2   S1
    `);
    expect(northsLast.label).toBe('N2');
  });

  it("stops short of the opponent's store when the seeds run out there", () => {
    const board = boardFrom(`
               N1   N2   N3
              [ 1] [ 1] [ 1]
      N0 [ 0]                [ 0] S0
              [ 1] [ 1] [ 4]
               S3   S2   S1
    `);

    const last = board.sow('south', 1);
    expect(board).toHoldSeeds(`
               N1   N2   N3
              [ 2] [ 2] [ 2]
      N0 [ 0]                [ 1] S0
              [ 1] [ 1] [ 0]
               S3   S2   S1
    `);
    expect(last.label).toBe('N1');
  });

  it('does not pass over the starting house when it comes round again', () => {
    const board = boardFrom(`
               N1   N2   N3
              [ 0] [ 0] [ 0]
      N0 [ 0]                [ 0] S0
              [ 0] [ 8] [ 0]
               S3   S2   S1
    `);
    board.sow('south', 2);

    expect(board).toHoldSeeds(`
               N1   N2   N3
              [ 1] [ 1] [ 1]
      N0 [ 0]                [ 1] S0
              [ 1] [ 1] [ 2]
               S3   S2   S1
    `);
  });

  it("passes over the opponent's store on the second lap too", () => {
    const position = `
               N1   N2
              [ 9] [ 0]
      N0 [ 0]           [ 0] S0
              [ 0] [ 9]
               S2   S1
    `;
    const sownBySouth = boardFrom(position);
    const sownByNorth = boardFrom(position);
    sownBySouth.sow('south', 1);
    sownByNorth.sow('north', 1);

    expect(sownBySouth.myStore('north').getSeeds()).toBe(0);
    expect(sownByNorth.myStore('south').getSeeds()).toBe(0);
  });

  it('goes round for as many laps as the seeds last', () => {
    const board = boardFrom(`
               N1   N2
              [ 0] [ 0]
      N0 [ 0]           [ 0] S0
              [ 0] [14]
               S2   S1
    `);
    board.sow('south', 1);

    expect(board).toHoldSeeds(`
               N1   N2
              [ 3] [ 3]
      N0 [ 0]           [ 3] S0
              [ 3] [ 2]
               S2   S1
    `);
  });

  it('never captures by itself', () => {
    const board = boardFrom(`
               N1   N2   N3
              [ 2] [ 5] [ 2]
      N0 [ 0]                [ 0] S0
              [ 1] [ 0] [ 2]
               S3   S2   S1
    `);
    board.sow('south', 3);

    expect(board).toHoldSeeds(`
               N1   N2   N3
              [ 2] [ 5] [ 2]
      N0 [ 0]                [ 0] S0
              [ 0] [ 1] [ 2]
               S3   S2   S1
    `);
  });
});

describe('sow refuses, and moves no seed', () => {
  const position = `
             N1   N2   N3
            [ 2] [ 2] [ 2]
    N0 [ 3]                [ 3] S0
            [ 2] [ 0] [ 2]
             S3   S2   S1
  `;

  it('when it is asked to sow a store', () => {
    const board = boardFrom(position);

    expect(() => board.sow('south', 0)).toBeRefusedWith(RangeError);
    expect(board).toHoldSeeds(position);
    expect(board.sow('south', 1).label).toBe('N3');
  });

  it('when the house is empty', () => {
    const board = boardFrom(position);

    expect(() => board.sow('south', 2)).toBeRefusedWith(RangeError);
    expect(board).toHoldSeeds(position);
    expect(board.sow('north', 2).label).toBe('N0');
  });

  it('when no pit has that number', () => {
    const board = boardFrom(position);

    for (const number of [-1, 4, 1.5]) {
      expect(() => board.sow('south', number)).toBeRefusedWith(
        RangeError,
        `sow('south', ${number})`,
      );
    }
    expect(board).toHoldSeeds(position);
    expect(board.sow('south', 3).label).toBe('S1');
  });
});

describe('design', () => {
  it('finds its way round the ring with next()', () => {
    const next = jest.spyOn(Pit.prototype, 'next');
    new Board(6, 4).sow('south', 2);

    expectDesign(
      next.mock.calls.length > 0,
      'The frame already knows which pit follows which. Ask each pit for next(), instead of ' +
        'working the ring out again in Board.',
    );
  });
});
