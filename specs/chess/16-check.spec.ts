import { ChessGame } from '@kata/chess/chess-game';
import { ChessPiece } from '@kata/chess/chess-piece';
import { KingInCheckError, WrongPatternError } from '@kata/chess/errors';
import '../support/chess/matchers';
import { gameAfter, gameFrom, play } from '../support/chess/positions';

describe('a king', () => {
  it('may not step onto an attacked square', () => {
    const setUp = (): ChessGame =>
      gameFrom(`
      . . r . . . . k
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . K . . . .
      . . . . . . . r
      . . . . . . . .
      . . . . . . . .
    `);

    expect(setUp()).toRefuseMove('d4c4', KingInCheckError);
    expect(setUp).toAllowMoves('d4', 'd5 e5 e4');
  });

  it("keeps off a pawn's diagonals, but may stand in front of it", () => {
    expect(() =>
      gameFrom(
        `
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . k . . . .
      . . . . . . . .
      . . . P . . . .
      . . . . . . . .
      . . . . . . . K
    `,
        'black',
      ),
    ).toAllowMoves('d5', 'c6 d6 e6 c5 e5 d4');
  });

  it('keeps away from the other king', () => {
    expect(() =>
      gameFrom(`
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . k . . . . . .
      . . . . . . . .
      K . . . . . . .
    `),
    ).toAllowMoves('a1', 'b1');
  });

  it('may capture a piece only if no other protects it', () => {
    expect(() =>
      gameFrom(`
      . . . . . . . k
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      p b . . . . . .
      K n . . . . . .
    `),
    ).toAllowMoves('a1', 'b2 a2');
  });

  it('cannot escape along the line of the attack', () => {
    expect(() =>
      gameFrom(`
      . . . . . . . k
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      r . . . K . . .
    `),
    ).toAllowMoves('e1', 'd2 e2 f2');
  });
});

describe('a side in check', () => {
  it('may not make a move that ignores it', () => {
    expect(gameAfter('e2e4 f7f6 d1h5')).toRefuseMove('a7a6', KingInCheckError);
  });

  it('may block the attack, or capture the attacker', () => {
    expect(() =>
      gameFrom(`
      . . . . r . . k
      . . . . . . . .
      . . . . . . . .
      . B . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . K . . .
    `),
    ).toAllowMoves('b5', 'e8 e2');
  });

  it('must move the king when two pieces attack it', () => {
    const setUp = (): ChessGame =>
      gameFrom(`
      . . . . r . . k
      . . . . . . . .
      . . . . . . . .
      . B . . . . . .
      . . . . . . . .
      . . . n . . . .
      . . . . . . . .
      . . . . K . . .
    `);

    expect(setUp).toAllowMoves('b5', '');
    expect(setUp).toAllowMoves('e1', 'd1 d2 f1');
  });
});

describe('a piece that shields its king', () => {
  it('may move only along the line of the attack', () => {
    expect(() =>
      gameFrom(`
      . . . . . . . k
      . . . . . . . .
      . . . . . . . .
      . . . . r . . .
      . . . . . . . .
      . . . . R . . .
      . . . . . . . .
      . . . . K . . .
    `),
    ).toAllowMoves('e3', 'e2 e4 e5');
  });

  it('gives back what it tried to capture, which can then move as before', () => {
    const game = gameFrom(`
      . . . . . . . k
      . . . . . . . .
      . . . . . . . .
      . . . . r . . .
      . . . . . . . .
      . n . . R . . .
      . . . . . . . .
      . . . . K . . .
    `);

    expect(game).toRefuseMove('e3b3', KingInCheckError);
    expect(game).toRefuseMove('e3d4', WrongPatternError);
    play(game, 'e3e2 b3d4');
  });
});

describe('a side without a king', () => {
  it('is never in check', () => {
    const game = gameFrom(`
      . k . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      R . . . . . . .
    `);

    expect(play(game, 'a1a2')).toRefuseMove('b8a8', KingInCheckError);
  });
});

describe('design', () => {
  it('sees check from a kind of piece that it has never heard of', () => {
    class Camel extends ChessPiece {
      protected override canMoveBy(rows: number, columns: number): boolean {
        return Math.abs(rows * columns) === 3;
      }
    }

    expect(() =>
      gameFrom(
        `
      . . . . . . . k
      . . . . . . . .
      . . . . . . . .
      . . x . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      K . . . . . . .
    `,
        'white',
        Camel,
      ),
    ).toAllowMoves('a1', 'a2 b1');
  });
});
