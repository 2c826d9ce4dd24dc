import { ChessPiece } from '@kata/chess/chess-piece';
import { NoPieceError, OffBoardError, OwnPieceError, WrongPatternError } from '@kata/chess/errors';
import { kindsNamedIn } from '../support/chess/design';
import '../support/chess/matchers';
import { at, OFF_THE_BOARD } from '../support/chess/pictures';
import { boardFrom, pieceOn, play } from '../support/chess/positions';
import { expectNone } from '../support/design';
import { refusalOf } from '../support/refusal';

// X and x are wanderers: made-up pieces whose canMoveBy always says yes.
const POSITION = `
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . x . . .
  . . . . . . . .
  . . . X . . . .
  . X . . . . . .
  . . . . . . . .
`;

describe('move', () => {
  it('empties the old square, fills the new one, and tells the piece where it is', () => {
    const board = boardFrom(POSITION);
    const piece = pieceOn(board, 'd3');

    piece.move(...at('h6'));

    expect(board).toHavePosition(`
      . . . . . . . .
      . . . . . . . .
      . . . . . . . X
      . . . . x . . .
      . . . . . . . .
      . . . . . . . .
      . X . . . . . .
      . . . . . . . .
    `);
    expect(pieceOn(board, 'h6')).toBe(piece);
  });

  it('starts from where the last move ended', () => {
    expect(play(boardFrom(POSITION), 'd3a8 a8h7 h7a1')).toHavePosition(`
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . x . . .
      . . . . . . . .
      . . . . . . . .
      . X . . . . . .
      X . . . . . . .
    `);
  });

  it('captures an enemy on the target square', () => {
    expect(play(boardFrom(POSITION), 'e5d3')).toHavePosition(`
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . x . . . .
      . X . . . . . .
      . . . . . . . .
    `);
  });

  it('refuses a square that is off the board', () => {
    const board = boardFrom(POSITION);
    const piece = pieceOn(board, 'd3');

    for (const [row, column] of OFF_THE_BOARD) {
      expect(() => piece.move(row, column)).toBeRefusedWith(
        OffBoardError,
        `move(${row}, ${column})`,
      );
      expect(refusalOf(() => piece.move(row, column))).toMatchObject({ row, column });
    }
    expect(board).toHavePosition(POSITION);
  });

  it('refuses a square that holds a piece of the same colour', () => {
    expect(boardFrom(POSITION)).toRefuseMove('d3b2', OwnPieceError);
  });

  it('refuses to stay on the same square', () => {
    expect(boardFrom(POSITION)).toRefuseMove('d3d3', OwnPieceError);
  });

  it('refuses to move a piece that has been captured', () => {
    const board = boardFrom(POSITION);
    const captured = pieceOn(board, 'e5');
    play(board, 'd3e5');

    expect(() => captured.move(...at('a8'))).toBeRefusedWith(NoPieceError);
    expect(board).toHavePosition(`
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . X . . .
      . . . . . . . .
      . . . . . . . .
      . X . . . . . .
      . . . . . . . .
    `);
  });

  it('throws WrongPatternError when canMoveBy says no, but OwnPieceError comes first', () => {
    class Statue extends ChessPiece {
      protected override canMoveBy(): boolean {
        return false;
      }
    }
    const board = boardFrom(POSITION, Statue);

    expect(board).toRefuseMove('d3d4', WrongPatternError);
    expect(board).toRefuseMove('d3e5', WrongPatternError);
    expect(board).toRefuseMove('d3b2', OwnPieceError);
  });

  describe('design', () => {
    it('asks canMoveBy, with the rows down and the columns to the right', () => {
      class Crab extends ChessPiece {
        protected override canMoveBy(rows: number, columns: number): boolean {
          return rows === -1 && columns === 3;
        }
      }

      expect(() => boardFrom(POSITION, Crab)).toAllowMoves('d3', 'g4');
    });

    it('knows none of the six kinds of piece', () => {
      play(boardFrom(POSITION), 'd3d4');

      expectNone(
        kindsNamedIn(ChessPiece),
        'ChessPiece names one of its subclasses. Let the subclass override a method instead.',
      );
    });
  });
});
