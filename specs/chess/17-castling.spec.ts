import { ChessGame } from '@kata/chess/chess-game';
import { CastlingError, IllegalMoveError } from '@kata/chess/errors';
import { savedAndLoaded } from '../support/chess/files';
import '../support/chess/matchers';
import { gameAfter, gameFrom, play } from '../support/chess/positions';

const READY = `
  r . . . k . . r
  p . . . . . . p
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  P . . . . . . P
  R . . . K . . R
`;

describe('castling', () => {
  it('towards the h-file puts the king on g and the rook on f', () => {
    expect(play(gameFrom(READY), 'e1g1')).toHavePosition(`
      r . . . k . . r
      p . . . . . . p
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      P . . . . . . P
      R . . . . R K .
    `);
    expect(play(gameFrom(READY, 'black'), 'e8g8')).toHavePosition(`
      r . . . . r k .
      p . . . . . . p
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      P . . . . . . P
      R . . . K . . R
    `);
  });

  it('towards the a-file puts the king on c and the rook on d', () => {
    expect(play(gameFrom(READY), 'e1c1')).toHavePosition(`
      r . . . k . . r
      p . . . . . . p
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      P . . . . . . P
      . . K R . . . R
    `);
    expect(play(gameFrom(READY, 'black'), 'e8c8')).toHavePosition(`
      . . k r . . . r
      p . . . . . . p
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      P . . . . . . P
      R . . . K . . R
    `);
  });

  it('is one turn', () => {
    expect(gameAfter('e2e4 e7e5 g1f3 g8f6 f1c4 f8c5 e1g1').turn).toBe('black');
  });

  it('is for a king on its starting square, and adds no other move', () => {
    expect(() => gameFrom(READY)).toAllowMoves('e1', 'c1 d1 d2 e2 f2 f1 g1');
    play(gameFrom(READY), 'e1f1 e8d8 f1g1 d8c8');
    expect(play(gameFrom(READY), 'e1e2 a7a6')).toRefuseMove('e2g1', IllegalMoveError);
    expect(
      play(
        gameFrom(`
      k . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      K . . . . . . .
      . . . . R . . R
    `),
        'e1g1',
      ),
    ).toHavePosition(`
      k . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      K . . . . . . .
      . . . . . . R R
    `);
  });

  it('needs every square between the king and the rook to be empty', () => {
    const game = gameFrom(`
      . . . . k . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      R N . . K . n R
    `);

    expect(game).toRefuseMove('e1c1', CastlingError);
    expect(game).toRefuseMove('e1g1', CastlingError);
  });

  it("needs the side's own rook in the corner", () => {
    const game = gameFrom(`
      . . . . k . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      B . . . K . . .
    `);

    expect(game).toRefuseMove('e1c1', CastlingError);
    expect(game).toRefuseMove('e1g1', CastlingError);
  });

  it('is lost on both sides once the king has moved, even if it comes back', () => {
    const game = play(gameFrom(READY), 'e1e2 a7a6 e2e1 a6a5');

    expect(game).toRefuseMove('e1g1', CastlingError);
    expect(game).toRefuseMove('e1c1', CastlingError);
    play(game, 'a2a3 e8g8');
  });

  it('is lost on one side only once a rook has moved, even if it comes back', () => {
    const game = play(gameFrom(READY), 'h1g1 a8b8 g1h1 b8a8');

    expect(game).toRefuseMove('e1g1', CastlingError);
    expect(play(game, 'e1c1')).toRefuseMove('e8c8', CastlingError);
    play(game, 'e8g8');
  });

  it('is lost for good when the rook is captured, whatever comes to its corner later', () => {
    const game = play(
      gameFrom(
        `
      . . . . k . . .
      . b . . . . . .
      . . . . . . . .
      . . . . . . . R
      . . . . . . . .
      . . . . . . . .
      P . . . . . . .
      . . . . K . . R
    `,
        'black',
      ),
      'b7h1 h5h1 e8d8',
    );

    expect(game).toRefuseMove('e1g1', CastlingError);
  });

  it('is not a way out of check', () => {
    expect(
      gameFrom(
        `
      . . . . k . . r
      . . . P . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . K . . .
    `,
        'black',
      ),
    ).toRefuseMove('e8g8', CastlingError);
  });

  it('may not take the king across an attacked square', () => {
    const game = gameFrom(`
      . . . . k . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . p . . .
      R . . . K . . R
    `);

    expect(game).toRefuseMove('e1g1', CastlingError);
    expect(game).toRefuseMove('e1c1', CastlingError);
  });

  it('may not end with the king in check, but is still there afterwards', () => {
    const game = gameFrom(`
      . . . . k . r .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      P . . . . . . .
      . . . . K . . R
    `);

    expect(game).toRefuseMove('e1g1', IllegalMoveError);
    play(game, 'a2a3 g8h8 e1g1');
  });

  it('does not mind an attack on the rook, or on a square that only the rook crosses', () => {
    const setUp = (): ChessGame =>
      gameFrom(`
      r r . . k . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      R . . . K . . .
    `);

    expect(setUp).toAllowMoves('e1', 'c1 d1 d2 e2 f2 f1');
  });

  it('is kept or lost in a saved game just as it was', () => {
    const loaded = savedAndLoaded(play(gameFrom(READY), 'h1g1 a8b8 g1h1 b8a8'));

    expect(loaded).toRefuseMove('e1g1', CastlingError);
    expect(play(loaded, 'e1c1')).toRefuseMove('e8c8', CastlingError);
    play(loaded, 'e8g8');
  });
});
