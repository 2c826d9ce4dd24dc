import { Board } from '@kata/checkers/board';
import { Checkers } from '@kata/checkers/checkers';
import { EmptySquareError } from '@kata/checkers/empty-square-error';
import { Game } from '@kata/checkers/game';
import { InvalidPieceError } from '@kata/checkers/invalid-piece-error';
import { OccupiedSquareError } from '@kata/checkers/occupied-square-error';
import { OutOfBoundsError } from '@kata/checkers/out-of-bounds-error';
import { BLACK, BLACK_KING, EMPTY, RED, RED_KING } from '@kata/checkers/pieces';
import { expectPrivateFields } from '../support/checkers/access';
import { checkersWithItsBoard, declareGame } from '../support/checkers/other-games';
import { boardFrom, checkersFrom, START } from '../support/checkers/pictures';
import { expectDesign } from '../support/design';
import { refusalOf } from '../support/refusal';
import '../support/checkers/matchers';

describe('a game of Checkers', () => {
  it('starts with black on the dark squares of rows 0 to 2, and red on those of rows 5 to 7', () => {
    expect(new Checkers()).toShowCheckers(`
      . b . b . b . b
      b . b . b . b .
      . b . b . b . b
      . . . . . . . .
      . . . . . . . .
      r . r . r . r .
      . r . r . r . r
      r . r . r . r .
    `);
  });

  it('places a piece on any empty square, and removes any piece', () => {
    const game = new Checkers();
    game.place(RED_KING, 3, 4);
    game.place(BLACK_KING, 4, 0);
    game.remove(0, 1);
    expect(game).toShowCheckers(`
      . . . b . b . b
      b . b . b . b .
      . b . b . b . b
      . . . . R . . .
      B . . . . . . .
      r . r . r . r .
      . r . r . r . r
      r . r . r . r .
    `);
  });

  it('refuses whatever a board of size 8 refuses', () => {
    const game = new Checkers();
    expect(() => game.show(8, 0)).toThrowBoardError(
      OutOfBoundsError,
      { row: 8, col: 0 },
      'show(8, 0)',
    );
    expect(() => game.place(RED, 0, 1)).toThrowBoardError(
      OccupiedSquareError,
      { row: 0, col: 1 },
      'place(RED, 0, 1)',
    );
    expect(() => game.place(5, 3, 0)).toThrowBoardError(
      InvalidPieceError,
      { piece: 5 },
      'place(5, 3, 0)',
    );
    expect(() => game.remove(3, 0)).toThrowBoardError(
      EmptySquareError,
      { row: 3, col: 0 },
      'remove(3, 0)',
    );
    expect(game).toShowCheckers(START);
  });

  it('is copied as it stands, and not set up again', () => {
    const endgame = `
      . . . . . . . .
      . . . . . . . .
      . . . b . . . .
      . . . . . . . .
      . . . . . R . .
      . . . . . . . .
      . . . . . . . .
      B . . . . . . .
    `;
    expect(new Checkers(checkersFrom(endgame))).toShowCheckers(endgame);
  });

  it('shares nothing with its copy, or with any other game', () => {
    const game = new Checkers();
    const copy = new Checkers(game);
    const other = new Checkers();
    game.remove(0, 1);
    expect(game.show(0, 1)).toBe(EMPTY);
    expect(copy).toShowCheckers(START);
    expect(other).toShowCheckers(START);
  });

  it('equals another Checkers in the same position, and nothing else', () => {
    const [game, other] = [new Checkers(), new Checkers()];
    expect(game.equals(other)).toBe(true);
    other.remove(7, 6);
    expect(game.equals(other)).toBe(false);

    const Reversi = declareGame();
    expect(game.equals(new Reversi(game))).toBe(false);
    expect(game.equals(boardFrom(START))).toBe(false);
    expect(game.equals(null)).toBe(false);
  });
});

describe('design', () => {
  it('makes Checkers a direct subclass of Game, with no field that is not private', () => {
    expect(new Checkers().show(0, 1)).toBe(BLACK);
    expectDesign(
      Object.getPrototypeOf(Checkers) === Game,
      'Checkers must extend Game itself, with no class in between.',
    );
    expectPrivateFields(Checkers, 'board');
  });

  it('keeps the pieces on the board that it inherits, and nowhere else', () => {
    const { game, board } = checkersWithItsBoard();
    game.place(RED, 3, 0);
    board.place(BLACK, 4, 1);
    expectDesign(
      board.show(3, 0) === RED && game.show(4, 1) === BLACK,
      'Checkers and this.board disagree. Keep the pieces in this.board alone: two records drift apart.',
    );
  });

  it('leaves the checking to the board, and lets the very same error through', () => {
    const { game, board } = checkersWithItsBoard();
    const calls = {
      place: (): unknown => game.place(RED, 9, 9),
      remove: (): unknown => game.remove(9, 9),
      show: (): unknown => game.show(9, 9),
    };
    for (const name of ['place', 'remove', 'show'] as const) {
      const boardsError = new OutOfBoundsError(9, 9);
      const owner = Object.hasOwn(board, name) ? board : Board.prototype;
      const spy = jest.spyOn(owner, name).mockImplementation(() => {
        throw boardsError;
      });
      expectDesign(
        refusalOf(calls[name]) === boardsError,
        `Checkers.${name} must call this.board.${name} with no check and no catch of its own. ` +
          'Then each rule, and each error, lives in one place.',
      );
      spy.mockRestore();
    }
  });
});
