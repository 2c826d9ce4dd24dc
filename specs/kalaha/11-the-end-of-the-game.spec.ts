import { Game } from '@kata/kalaha/game';
import { gameFrom } from '../support/kalaha/game-from';

describe('the end of the game', () => {
  it('does not come while both sides have seeds, and until then nobody has won', () => {
    const game = gameFrom(`
               N1   N2   N3
              [ 1] [ 0] [ 0]
      N0 [ 0]                [20] S0
              [ 0] [ 1] [ 1]
               S3   S2   S1
    `);
    game.doMove(1);

    expect(game.isOver()).toBe(false);
    expect(game.winner()).toBeNull();
    expect(game.board).toHoldSeeds(`
               N1   N2   N3
              [ 1] [ 0] [ 0]
      N0 [ 0]                [21] S0
              [ 0] [ 1] [ 0]
               S3   S2   S1
    `);
  });

  it("comes when a move empties the mover's side, and the other side is swept to its owner", () => {
    const game = gameFrom(`
               N1   N2   N3
              [ 1] [ 2] [ 3]
      N0 [ 4]                [ 5] S0
              [ 0] [ 0] [ 2]
               S3   S2   S1
    `);
    game.doMove(1);

    expect(game.isOver()).toBe(true);
    expect(game.board).toHoldSeeds(`
               N1   N2   N3
              [ 0] [ 0] [ 0]
      N0 [11]                [ 6] S0
              [ 0] [ 0] [ 0]
               S3   S2   S1
    `);
  });

  it("comes when a capture empties the opponent's side", () => {
    const game = gameFrom(`
               N1   N2   N3
              [ 0] [ 3] [ 0]
      N0 [ 4]                [ 5] S0
              [ 1] [ 0] [ 2]
               S3   S2   S1
    `);
    game.doMove(3);

    expect(game.isOver()).toBe(true);
    expect(game.board).toHoldSeeds(`
               N1   N2   N3
              [ 0] [ 0] [ 0]
      N0 [ 4]                [11] S0
              [ 0] [ 0] [ 0]
               S3   S2   S1
    `);
  });

  it('comes even when the last move earned another turn', () => {
    const game = gameFrom(`
               N1   N2   N3
              [ 1] [ 0] [ 0]
      N0 [ 4]                [ 5] S0
              [ 1] [ 2] [ 3]
               S3   S2   S1
    `);
    game.doMove(3);
    game.doMove(1);

    expect(game.isOver()).toBe(true);
    expect(game.board).toHoldSeeds(`
               N1   N2   N3
              [ 0] [ 0] [ 0]
      N0 [ 5]                [11] S0
              [ 0] [ 0] [ 0]
               S3   S2   S1
    `);
  });

  it('leaves no valid move', () => {
    const game = new Game(1, 1);
    game.doMove(1);

    expect(game.isOver()).toBe(true);
    expect(game.isValidMove(1)).toBe(false);
    expect(() => game.doMove(1)).toBeRefusedWith(RangeError);
  });
});

describe('winner', () => {
  it('is the player with more seeds in store', () => {
    const game = gameFrom(`
               N1   N2
              [ 1] [ 1]
      N0 [ 2]           [ 9] S0
              [ 0] [ 1]
               S2   S1
    `);
    game.doMove(1);

    expect(game.winner()).toBe('south');
  });

  it('is decided only after the sweep', () => {
    // South leads by 7 to 2 after this move, but North's six seeds are still to be counted.
    const game = gameFrom(`
               N1   N2
              [ 3] [ 3]
      N0 [ 2]           [ 6] S0
              [ 0] [ 1]
               S2   S1
    `);
    game.doMove(1);

    expect(game.winner()).toBe('north');
  });

  it('is null for a draw', () => {
    const game = gameFrom(`
               N1   N2
              [ 1] [ 2]
      N0 [ 2]           [ 4] S0
              [ 0] [ 1]
               S2   S1
    `);
    game.doMove(1);

    expect(game.isOver()).toBe(true);
    expect(game.winner()).toBeNull();
  });
});

describe('the whole of the rules', () => {
  /** Counts the ways to make so many moves, by playing each of them from the start. */
  function countPaths(moves: readonly number[], depth: number): number {
    if (depth === 0) return 1;
    const game = new Game(4, 3);
    for (const pit of moves) game.doMove(pit);
    if (game.isOver()) return 0;
    return [1, 2, 3, 4]
      .filter((pit) => game.isValidMove(pit))
      .reduce((total, pit) => total + countPaths([...moves, pit], depth - 1), 0);
  }

  it('allows 4, 15, 50 and 158 openings of one to four moves, with 4 houses of 3 seeds', () => {
    expect([1, 2, 3, 4].map((depth) => countPaths([], depth))).toEqual([4, 15, 50, 158]);
  });
});
