import { Pit } from '@kata/kalaha/pit';
import type { Player } from '@kata/kalaha/player';
import { expectDesign } from '../support/design';
import { boardFrom } from '../support/kalaha/positions';

afterEach(() => {
  jest.restoreAllMocks();
});

describe('capture', () => {
  it("moves the lone seed, and all the seeds opposite, to the player's store", () => {
    const board = boardFrom(`
               N1   N2   N3
              [ 2] [ 3] [ 5]
      N0 [ 0]                [ 0] S0
              [ 2] [ 4] [ 1]
               S3   S2   S1
    `);
    board.capture('south', board.getPit('south', 1));

    expect(board).toHoldSeeds(`
               N1   N2   N3
              [ 2] [ 3] [ 0]
      N0 [ 0]                [ 6] S0
              [ 2] [ 4] [ 0]
               S3   S2   S1
    `);
  });

  it('works the same way for North, and adds to what the store already holds', () => {
    const board = boardFrom(`
               N1   N2   N3
              [ 1] [ 3] [ 5]
      N0 [10]                [ 7] S0
              [ 1] [ 4] [ 2]
               S3   S2   S1
    `);
    board.capture('north', board.getPit('north', 1));

    expect(board).toHoldSeeds(`
               N1   N2   N3
              [ 0] [ 3] [ 5]
      N0 [12]                [ 7] S0
              [ 0] [ 4] [ 2]
               S3   S2   S1
    `);
  });

  it('follows a sowing that goes all the way round, back into its emptied house', () => {
    const board = boardFrom(`
               N1   N2   N3
              [ 0] [ 0] [ 0]
      N0 [ 0]                [ 0] S0
              [ 0] [ 7] [ 0]
               S3   S2   S1
    `);
    board.capture('south', board.sow('south', 2));

    expect(board).toHoldSeeds(`
               N1   N2   N3
              [ 1] [ 0] [ 1]
      N0 [ 0]                [ 3] S0
              [ 1] [ 0] [ 1]
               S3   S2   S1
    `);
  });
});

describe('capture does nothing', () => {
  const position = `
             N1   N2   N3   N4   N5
            [ 0] [ 1] [ 4] [ 4] [ 6]
    N0 [ 1]                          [ 1] S0
            [ 1] [ 3] [ 2] [ 0] [ 1]
             S5   S4   S3   S2   S1
  `;

  /** Expects nothing to happen at that pit, while the same board does allow a capture at S1. */
  function expectNoCaptureBySouthAt(owner: Player, number: number): void {
    const board = boardFrom(position);
    board.capture('south', board.getPit(owner, number));
    expect(board).toHoldSeeds(position);

    board.capture('south', board.getPit('south', 1));
    expect(board).toHoldSeeds(`
               N1   N2   N3   N4   N5
              [ 0] [ 1] [ 4] [ 4] [ 0]
      N0 [ 1]                          [ 8] S0
              [ 1] [ 3] [ 2] [ 0] [ 0]
               S5   S4   S3   S2   S1
    `);
  }

  it('when the opposite house is empty', () => {
    expectNoCaptureBySouthAt('south', 5);
  });

  it("on the opponent's side", () => {
    expectNoCaptureBySouthAt('north', 2);
  });

  it('unless the house holds exactly one seed', () => {
    expectNoCaptureBySouthAt('south', 3);
    expectNoCaptureBySouthAt('south', 2);
  });

  it('in a store', () => {
    expectNoCaptureBySouthAt('south', 0);
    expectNoCaptureBySouthAt('north', 0);
  });
});

describe('design', () => {
  it('finds the house across the board with getOpposite()', () => {
    const getOpposite = jest.spyOn(Pit.prototype, 'getOpposite');
    const board = boardFrom(`
               N1   N2
              [ 2] [ 5]
      N0 [ 0]           [ 0] S0
              [ 2] [ 1]
               S2   S1
    `);
    board.capture('south', board.getPit('south', 1));

    expectDesign(
      getOpposite.mock.calls.length > 0,
      'The frame already knows which houses face each other. Ask the pit for getOpposite(), ' +
        'instead of working it out again in Board.',
    );
  });
});
