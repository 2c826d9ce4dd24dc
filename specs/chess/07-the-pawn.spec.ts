import { ChessPawn } from '@kata/chess/chess-pawn';
import { OwnPieceError, WrongPatternError } from '@kata/chess/errors';
import { expectToInheritTheRest } from '../support/chess/design';
import '../support/chess/matchers';
import { boardFrom, play } from '../support/chess/positions';

describe('a pawn', () => {
  it('goes one square up the board if it is white', () => {
    expect(`
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . P . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    `).toAllowMoves('d4', 'd5');
  });

  it('goes one square down the board if it is black', () => {
    expect(`
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . p . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    `).toAllowMoves('e5', 'e4');
  });

  it('captures one square diagonally forward, and in no other direction', () => {
    expect(`
      . . . . . . . .
      . . . . . . . .
      . n . n . n . .
      . n n . n n . .
      . . n P n . . .
      . . n n n . . .
      . . . . . . . .
      . . . . . . . .
    `).toAllowMoves('d4', 'c5 d5 e5');
    expect(`
      . . . . . . . .
      . . . . . . . .
      . . . N N N . .
      . . . N p N . .
      . . N N . N N .
      . . N . N . N .
      . . . . . . . .
      . . . . . . . .
    `).toAllowMoves('e5', 'd4 e4 f4');
  });

  it('cannot capture straight ahead', () => {
    const board = boardFrom(`
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . p . . . .
      . . . P . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    `);

    expect(board).toRefuseMove('d4d5', WrongPatternError);
    expect(board).toRefuseMove('d5d4', WrongPatternError);
  });

  it('cannot go diagonally without capturing', () => {
    const board = boardFrom(`
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . N . . . . .
      . . . P . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    `);

    expect(board).toRefuseMove('d4e5', WrongPatternError);
    expect(board).toRefuseMove('d4c5', OwnPieceError);
  });

  it('copes with the edges of the board', () => {
    expect(`
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . p . . . . . p
      P . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    `).toAllowMoves('a4', 'a5 b5');
    expect(`
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . p
      P . . . . . P .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    `).toAllowMoves('h5', 'h4 g4');
    expect(`
      . . . P . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    `).toAllowMoves('d8', '');
  });

  describe('design', () => {
    it('inherits everything but its pattern', () => {
      play(
        boardFrom(`
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        P . . . . . . .
        . . . . . . . .
        . . . . . . . .
      `),
        'a3a4',
      );

      expectToInheritTheRest(ChessPawn);
    });
  });
});
