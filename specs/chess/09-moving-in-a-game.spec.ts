import { ChessGame } from '@kata/chess/chess-game';
import { ChessPiece } from '@kata/chess/chess-piece';
import { ChessRook } from '@kata/chess/chess-rook';
import {
  NoPieceError,
  OffBoardError,
  OwnPieceError,
  PathBlockedError,
  WrongPatternError,
} from '@kata/chess/errors';
import '../support/chess/matchers';
import { OFF_THE_BOARD, START } from '../support/chess/pictures';
import { gameAfter, gameFrom, pieceOn, play } from '../support/chess/positions';

describe("a game's move", () => {
  it('takes the piece on the first square to the second', () => {
    const game = new ChessGame();
    const knight = pieceOn(game, 'g1');

    game.move(7, 6, 5, 5);

    expect(game).toHavePosition(`
      r n b q k b n r
      p p p p p p p p
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . N . .
      P P P P P P P P
      R N B Q K B . R
    `);
    expect(pieceOn(game, 'f3')).toBe(knight);
  });

  it('passes the turn to the other side', () => {
    const game = new ChessGame();

    expect(play(game, 'e2e3').turn).toBe('black');
    expect(play(game, 'e7e6').turn).toBe('white');
  });

  it('plays an opening with captures', () => {
    const game = gameAfter('e2e3 d7d6 f1a6 b7a6 d1g4 c8g4 e1f1 b8c6 b1c3 a8b8');

    expect(game).toHavePosition(`
      . r . q k b n r
      p . p . p p p p
      p . n p . . . .
      . . . . . . . .
      . . . . . . b .
      . . N . P . . .
      P P P P . P P P
      R . B . . K N R
    `);
  });

  it('refuses an empty square', () => {
    expect(new ChessGame()).toRefuseMove('e4e5', NoPieceError);
  });

  it('refuses a first or second square that is off the board', () => {
    const game = new ChessGame();

    for (const [row, column] of OFF_THE_BOARD) {
      const square = `${row}, ${column}`;
      expect(() => game.move(row, column, 5, 0)).toBeRefusedWith(
        OffBoardError,
        `move(${square}, 5, 0)`,
      );
      expect(() => game.move(7, 1, row, column)).toBeRefusedWith(
        OffBoardError,
        `move(7, 1, ${square})`,
      );
    }
    expect(game).toHavePosition(START);
    expect(game.turn).toBe('white');
  });

  it("lets the piece's own refusal through, and does not pass the turn", () => {
    const game = new ChessGame();

    expect(game).toRefuseMove('d1d2', OwnPieceError);
    expect(game).toRefuseMove('b1b3', WrongPatternError);
    expect(game).toRefuseMove('a1a4', PathBlockedError);
  });

  describe('design', () => {
    it('works with a kind of piece that it has never heard of', () => {
      /** Moves as a bishop or as a knight. */
      class Archbishop extends ChessPiece {
        protected override canMoveBy(rows: number, columns: number): boolean {
          return Math.abs(rows) === Math.abs(columns) || Math.abs(rows * columns) === 2;
        }
      }
      const setUp = (): ChessGame =>
        gameFrom(
          `
        k . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . p . . . .
        . p . . . . . .
        . . P . . . . .
        X . . . . . . K
      `,
          'white',
          Archbishop,
        );

      expect(setUp).toAllowMoves('a1', 'b2 c3 d4 b3');
      expect(play(setUp(), 'a1d4 a8b8 d4f5')).toHavePosition(`
        . k . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . X . .
        . . . . . . . .
        . p . . . . . .
        . . P . . . . .
        . . . . . . . K
      `);
    });

    it('asks the piece how it moves, and does not go by its class', () => {
      /** A rook that has learnt one more step. */
      class Dragon extends ChessRook {
        protected override canMoveBy(rows: number, columns: number): boolean {
          return super.canMoveBy(rows, columns) || Math.abs(rows * columns) === 1;
        }
      }

      expect(() =>
        gameFrom(
          `
        . . . . . . . k
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        P . . . . . . .
        . . . . . . . .
        X . K . . . . .
      `,
          'white',
          Dragon,
        ),
      ).toAllowMoves('a1', 'a2 b1 b2');
    });
  });
});
