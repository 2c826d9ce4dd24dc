import { Board } from '@kata/checkers/board';
import { Game } from '@kata/checkers/game';
import { InvalidSizeError } from '@kata/checkers/invalid-size-error';
import { OutOfBoundsError } from '@kata/checkers/out-of-bounds-error';
import { BLACK, EMPTY, RED } from '@kata/checkers/pieces';
import { expectPrivateFields } from '../support/checkers/access';
import { declareGame } from '../support/checkers/other-games';
import { declarationOf, expectDesign, expectNone } from '../support/design';
import '../support/checkers/matchers';

// Game is abstract, so these specs try it through small subclasses of their own.

describe('a Game', () => {
  it('starts with an empty board of the size that it was given', () => {
    const TicTacToe = declareGame();
    const game = new TicTacToe(3);
    expect(game).toShowCheckers(`
      . . .
      . . .
      . . .
    `);
    expect(() => game.show(3, 0)).toBeRefusedWith(OutOfBoundsError, 'show(3, 0)');
  });

  it('lets the InvalidSizeError of its board through', () => {
    const TicTacToe = declareGame();
    expect(() => new TicTacToe(0)).toThrowBoardError(InvalidSizeError, { size: 0 });
  });

  it('can be copied, and then each game has its own board', () => {
    const TicTacToe = declareGame();
    const original = new TicTacToe(2);
    original.place(RED, 0, 0);
    const copy = new TicTacToe(original);
    original.place(BLACK, 0, 1);
    copy.place(BLACK, 1, 1);
    expect(original).toShowCheckers(`
      r b
      . .
    `);
    expect(copy).toShowCheckers(`
      r .
      . b
    `);
  });

  it('equals a game of its own class exactly when their boards are equal', () => {
    const TicTacToe = declareGame();
    const [one, other] = [new TicTacToe(3), new TicTacToe(3)];
    one.place(RED, 1, 1);
    expect(one.equals(other)).toBe(false);
    other.place(RED, 1, 1);
    expect(one.equals(other)).toBe(true);
    expect(new TicTacToe(3).equals(new TicTacToe(4))).toBe(false);
  });

  it('does not equal a game of another class, even on an equal board', () => {
    const TicTacToe = declareGame();
    const Reversi = declareGame();
    class TimedReversi extends Reversi {}
    expect(new TicTacToe(3).equals(new Reversi(3))).toBe(false);
    expect(new Reversi(3).equals(new TimedReversi(3))).toBe(false);
    expect(new TimedReversi(3).equals(new Reversi(3))).toBe(false);
  });

  it('does not equal anything that is not a game', () => {
    const TicTacToe = declareGame();
    const game = new TicTacToe(3);
    expect(game.equals(null)).toBe(false);
    expect(game.equals(undefined)).toBe(false);
    expect(game.equals(new Board(3))).toBe(false);
    expect(game.equals({ board: new Board(3) })).toBe(false);
  });
});

describe('design', () => {
  it('makes Game abstract, along with its place, remove and show', () => {
    const TicTacToe = declareGame();
    expect(new TicTacToe(1).show(0, 0)).toBe(EMPTY);

    const { isAbstract, members } = declarationOf(Game);
    expectDesign(isAbstract, 'Game must be abstract: nobody can play "a game" of no kind.');
    expectNone(
      ['place', 'remove', 'show'].filter(
        (name) => !members.some((member) => member.name === name && member.isAbstract),
      ),
      'These methods of Game must be abstract, so that the compiler makes each game supply them.',
    );
  });

  it('makes the board of a Game protected, and any other field private', () => {
    const TicTacToe = declareGame();
    expect(new TicTacToe(1).show(0, 0)).toBe(EMPTY);

    expectDesign(
      declarationOf(Game).members.some(
        ({ name, access }) => name === 'board' && access === 'protected',
      ),
      'The board must be protected: subclasses need it, and all other code must go through them.',
    );
    expectPrivateFields(Game, 'board');
  });
});
