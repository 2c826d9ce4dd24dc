import { ChessPiece } from '@kata/chess/chess-piece';
import { ChessRook } from '@kata/chess/chess-rook';
import { PathBlockedError, WrongPatternError } from '@kata/chess/errors';
import { expectToInheritTheRest } from '../support/chess/design';
import '../support/chess/matchers';
import { boardFrom, play } from '../support/chess/positions';

describe('a rook', () => {
  it('goes any distance along its rank or its file', () => {
    expect(`
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . R . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    `).toAllowMoves('d4', 'd1 d2 d3 d5 d6 d7 d8 a4 b4 c4 e4 f4 g4 h4');
  });

  it('stops short of a piece of its own colour', () => {
    expect(`
      . . . . . . . .
      . . . . . . . .
      . . . P . . . .
      . . . . . . . .
      . P . R . P . .
      . . . . . . . .
      . . . P . . . .
      . . . . . . . .
    `).toAllowMoves('d4', 'd5 d3 c4 e4');
  });

  it('stops at an enemy piece, which it may capture', () => {
    expect(`
      . . . . . . . .
      . . . . . . . .
      . . . P . . . .
      . . . . . . . .
      . . P r . P . .
      . . . P . . . .
      . . . . . . . .
      . . . . . . . .
    `).toAllowMoves('d4', 'd5 d6 c4 d3 e4 f4');
  });

  it('throws PathBlockedError when a piece of either colour is in the way', () => {
    const board = boardFrom(`
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      P . . . . . . .
      . . . . . . . .
      R . . . . . n .
    `);

    expect(board).toRefuseMove('a1a8', PathBlockedError);
    expect(board).toRefuseMove('a1h1', PathBlockedError);
  });

  it('throws WrongPatternError for any other direction, blocked or not', () => {
    const board = boardFrom(`
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . p . . . . .
      . . . . . . . .
      R . . . . . . .
    `);

    expect(board).toRefuseMove('a1b2', WrongPatternError);
    expect(board).toRefuseMove('a1h8', WrongPatternError);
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
        . . . . . . . .
        . . . . . . . .
        R . . . . . . .
      `),
        'a1a8',
      );

      expectToInheritTheRest(ChessRook);
    });

    it('leaves blocking to ChessPiece, so that a new kind of piece is blocked too', () => {
      class Lift extends ChessPiece {
        protected override canMoveBy(rows: number, columns: number): boolean {
          return columns === 0;
        }
      }

      expect(() =>
        boardFrom(
          `
        . . . . . . . .
        . . . . . . . .
        . . . p . . . .
        . . . . . . . .
        . . . X . . . .
        . . . . . . . .
        . . . R . . . .
        . . . . . . . .
      `,
          Lift,
        ),
      ).toAllowMoves('d4', 'd3 d5 d6');
      play(
        boardFrom(`
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        R . . . . . . .
      `),
        'a1h1',
      );
    });
  });
});
