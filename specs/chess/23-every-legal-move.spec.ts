import { ChessGame } from '@kata/chess/chess-game';
import { ChessPiece } from '@kata/chess/chess-piece';
import '../support/chess/matchers';
import { countReplies } from '../support/chess/paths';
import { gameAfter, gameFrom, play } from '../support/chess/positions';
import { SLOW } from '../support/slow';

describe('legalMoves', () => {
  it('gives the row and column of both squares, and no promotion for an ordinary move', () => {
    const game = gameFrom(`
      . r . . . . . k
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      K . . . . . . .
    `);

    expect(game.legalMoves()).toEqual([{ row: 7, column: 0, newRow: 6, newColumn: 0 }]);
  });

  it('lists the twenty first moves', () => {
    expect(new ChessGame()).toListMoves(
      'a2a3 a2a4 b2b3 b2b4 c2c3 c2c4 d2d3 d2d4 e2e3 e2e4 f2f3 f2f4 g2g3 g2g4 h2h3 h2h4 b1a3 b1c3 g1f3 g1h3',
    );
  });

  it('lists only the moves of the side whose turn it is, and none that ignore a check', () => {
    expect(gameAfter('e2e4 f7f6 d1h5')).toListMoves('g7g6');
  });

  it('lists a promotion once for each choice', () => {
    expect(
      gameFrom(`
      . r . . . . . .
      . . . . . . P .
      . . . . . . . .
      . . . . . . . k
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      K . . . . . . .
    `),
    ).toListMoves('a1a2 g7g8q g7g8r g7g8b g7g8n');
  });

  it("lists castling as the king's move, and does not use the right up", () => {
    const game = gameFrom(`
      . . . . k . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . p
      . . . . . . . P
      . . . . K . . R
    `);

    expect(game).toListMoves('e1d1 e1d2 e1e2 e1f2 e1f1 e1g1 h1g1 h1f1');
    play(game, 'e1g1');
  });

  it('lists a capture en passant, and does not use the chance up', () => {
    const game = play(
      gameFrom(
        `
      . r . . . . . k
      . . . p . . . .
      . . . . . . . .
      . . . . P . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      K . . . . . . .
    `,
        'black',
      ),
      'd7d5',
    );

    expect(game).toListMoves('a1a2 e5e6 e5d6');
    play(game, 'e5d6');
  });

  it(
    'finds the 191 ways to play a move and a reply in a well-known ending',
    () => {
      expect(
        countReplies(() =>
          gameFrom(`
      . . . . . . . .
      . . p . . . . .
      . . . p . . . .
      K P . . . . . r
      . R . . . p . k
      . . . . . . . .
      . . . . P . P .
      . . . . . . . .
    `),
        ),
      ).toBe(191);
    },
    SLOW,
  );

  describe('design', () => {
    it('lists the moves of a kind of piece that it has never heard of', () => {
      class Camel extends ChessPiece {
        protected override canMoveBy(rows: number, columns: number): boolean {
          return Math.abs(rows * columns) === 3;
        }
      }

      expect(
        gameFrom(
          `
        . r . . . . . k
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        K . . . . . . X
      `,
          'white',
          Camel,
        ),
      ).toListMoves('a1a2 h1g4 h1e2');
    });
  });
});
