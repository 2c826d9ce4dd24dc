import { Board } from '@kata/kalaha/board';
import { Game } from '@kata/kalaha/game';
import { expectDesign, expectNone } from '../support/design';
import { assignableMembersOf } from '../support/kalaha/derivation';
import { gameFrom } from '../support/kalaha/game-from';

afterEach(() => {
  jest.restoreAllMocks();
});

describe('a new game', () => {
  it('has a full board, with South to move', () => {
    const game = new Game(4, 3);

    expect(game.turn).toBe('south');
    expect(game.board).toHoldSeeds(`
               N1   N2   N3   N4
              [ 3] [ 3] [ 3] [ 3]
      N0 [ 0]                     [ 0] S0
              [ 3] [ 3] [ 3] [ 3]
               S4   S3   S2   S1
    `);
    expect(() => new Game(0, 3)).toBeRefusedWith(RangeError, 'new Game(0, 3)');
  });
});

describe('isValidMove', () => {
  it('accepts just the houses that the player on turn can sow', () => {
    const game = gameFrom(`
               N1   N2   N3
              [ 2] [ 0] [ 2]
      N0 [ 5]                [ 5] S0
              [ 1] [ 2] [ 0]
               S3   S2   S1
    `);
    const validMoves = (): number[] => [0, 1, 2, 3].filter((pit) => game.isValidMove(pit));

    expect(validMoves()).toEqual([2, 3]);
    game.doMove(3);
    expect(game.turn).toBe('north');
    expect(validMoves()).toEqual([1, 3]);
  });

  it('says no to a number that no house has, instead of throwing', () => {
    const game = new Game(6, 4);

    expect([-1, 0, 1, 1.5, 6, 7, NaN].filter((pit) => game.isValidMove(pit))).toEqual([1, 6]);
  });
});

describe('doMove', () => {
  it('sows for the player on turn, and passes the turn', () => {
    const game = new Game(6, 4);

    game.doMove(6);
    expect(game.turn).toBe('north');
    game.doMove(1);
    expect(game.turn).toBe('south');
    expect(game.board).toHoldSeeds(`
               N1   N2   N3   N4   N5   N6
              [ 0] [ 4] [ 4] [ 4] [ 4] [ 4]
      N0 [ 1]                               [ 0] S0
              [ 1] [ 6] [ 6] [ 5] [ 5] [ 4]
               S6   S5   S4   S3   S2   S1
    `);
  });

  it("gives another turn when the last seed falls in the player's store", () => {
    const game = new Game(6, 4);

    game.doMove(4);
    expect(game.turn).toBe('south');
    game.doMove(6);
    expect(game.turn).toBe('north');
    game.doMove(4);
    expect(game.turn).toBe('north');
  });

  it('captures for either player, and a capture gives no extra turn', () => {
    const game = gameFrom(`
               N1   N2   N3   N4
              [ 0] [ 1] [ 5] [ 2]
      N0 [ 0]                     [ 0] S0
              [ 3] [ 1] [ 0] [ 2]
               S4   S3   S2   S1
    `);

    game.doMove(3);
    expect(game.board).toHoldSeeds(`
               N1   N2   N3   N4
              [ 0] [ 1] [ 0] [ 2]
      N0 [ 0]                     [ 6] S0
              [ 3] [ 0] [ 0] [ 2]
               S4   S3   S2   S1
    `);
    expect(game.turn).toBe('north');

    game.doMove(2);
    expect(game.board).toHoldSeeds(`
               N1   N2   N3   N4
              [ 0] [ 0] [ 0] [ 2]
      N0 [ 4]                     [ 6] S0
              [ 0] [ 0] [ 0] [ 2]
               S4   S3   S2   S1
    `);
    expect(game.turn).toBe('south');
  });

  it('refuses a move that is not valid, and changes nothing', () => {
    const position = `
               N1   N2   N3
              [ 2] [ 2] [ 2]
      N0 [ 3]                [ 3] S0
              [ 2] [ 0] [ 2]
               S3   S2   S1
    `;
    const game = gameFrom(position);

    for (const pit of [0, 2, 4, -1, 1.5]) {
      expect(() => game.doMove(pit)).toBeRefusedWith(RangeError, `doMove(${pit})`);
      expect(game.turn).toBe('south');
    }
    expect(game.board).toHoldSeeds(position);
    game.doMove(3);
    expect(game.turn).toBe('north');
  });
});

describe('design', () => {
  it('has a Board, is not one, and leaves sowing and capturing to it', () => {
    const sow = jest.spyOn(Board.prototype, 'sow');
    const capture = jest.spyOn(Board.prototype, 'capture');
    const game = gameFrom(`
               N1   N2   N3
              [ 2] [ 5] [ 2]
      N0 [ 0]                [ 0] S0
              [ 1] [ 0] [ 2]
               S3   S2   S1
    `);
    game.doMove(3);

    expectDesign(
      !(game instanceof Board),
      'If a Game were a Board, anyone could sow on it out of turn. Keep a Board in a field.',
    );
    expectDesign(
      sow.mock.calls.length > 0 && capture.mock.calls.length > 0,
      'Board already knows these rules, so doMove must call its sow and capture.',
    );
  });

  it('lets nobody outside assign to turn or board', () => {
    expect(new Game(6, 4).turn).toBe('south');

    expectNone(
      assignableMembersOf(Game),
      'Only a move may change whose turn it is. Game must have no set accessor, and each of its ' +
        'public fields must be readonly.',
    );
  });
});
