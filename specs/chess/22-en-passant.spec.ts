import { ChessGame } from '@kata/chess/chess-game';
import { IllegalMoveError, KingInCheckError } from '@kata/chess/errors';
import { expectSameGame, savedAndLoaded } from '../support/chess/files';
import '../support/chess/matchers';
import { gameAfter, gameFrom, play } from '../support/chess/positions';

const WAITING = `
  . . . . k . . .
  . . . p . . . p
  . . . . . . . .
  . . P . P . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . P
  . . . . K . . .
`;

function afterDoubleStep(): ChessGame {
  return play(gameFrom(WAITING, 'black'), 'd7d5');
}

describe('capturing en passant', () => {
  it('takes a pawn that has just made a double step, from either side of it', () => {
    expect(play(afterDoubleStep(), 'e5d6')).toHavePosition(`
      . . . . k . . .
      . . . . . . . p
      . . . P . . . .
      . . P . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . P
      . . . . K . . .
    `);
    expect(play(afterDoubleStep(), 'c5d6')).toHavePosition(`
      . . . . k . . .
      . . . . . . . p
      . . . P . . . .
      . . . . P . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . P
      . . . . K . . .
    `);
  });

  it('works for Black too', () => {
    expect(
      play(
        gameFrom(`
      . . . . k . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . p . . . . . .
      . . . . . . . .
      P . . . . . . .
      . . . . K . . .
    `),
        'a2a4 b4a3',
      ),
    ).toHavePosition(`
      . . . . k . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      p . . . . . . .
      . . . . . . . .
      . . . . K . . .
    `);
  });

  it('adds one move, onto the square that was crossed', () => {
    expect(afterDoubleStep).toAllowMoves('e5', 'd6 e6');
    expect(afterDoubleStep).toAllowMoves('h2', 'h3 h4');
  });

  it('must be done at once', () => {
    play(afterDoubleStep(), 'e5d6');

    expect(play(afterDoubleStep(), 'h2h3 h7h6')).toRefuseMove('e5d6', IllegalMoveError);
  });

  it('answers only the double step of a pawn', () => {
    play(afterDoubleStep(), 'e5d6');
    const position = `
      . . . . k . . .
      . . . . . r . .
      . . . p . . . .
      . . . . P . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . K . . .
    `;

    expect(play(gameFrom(position, 'black'), 'd6d5')).toRefuseMove('e5d6', IllegalMoveError);
    expect(play(gameFrom(position, 'black'), 'f7f5')).toRefuseMove('e5f6', IllegalMoveError);
  });

  it('is for pawns: another piece on the crossed square captures nothing', () => {
    const setUp = (): ChessGame =>
      play(
        gameFrom(
          `
      . . . . k . . .
      . . . p . . . .
      . . . . . . . .
      . . B . P . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . K . . .
    `,
          'black',
        ),
        'd7d5',
      );
    play(setUp(), 'e5d6');

    expect(play(setUp(), 'c5d6')).toHavePosition(`
      . . . . k . . .
      . . . . . . . .
      . . . B . . . .
      . . . p P . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . K . . .
    `);
  });

  it('may end a check from the pawn that it takes', () => {
    expect(() =>
      play(
        gameFrom(
          `
      . . . . k . . .
      . . . p . . . .
      . . . . . . . .
      . . . . P . . .
      . . . . K . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    `,
          'black',
        ),
        'd7d5',
      ),
    ).toAllowMoves('e5', 'd6');
  });

  it('may not uncover its own king, although two pawns leave the rank at once', () => {
    const game = play(
      gameFrom(
        `
      . . . . . . . .
      . . . . p . . .
      . . . . . . . .
      r . . P . . . K
      . . . . . . . .
      . . . . . . . .
      . . . . k . . .
      . . . . . . . .
    `,
        'black',
      ),
      'e7e5',
    );

    expect(game).toRefuseMove('d5e6', KingInCheckError);
  });

  it('is still allowed after a refused move', () => {
    const game = afterDoubleStep();

    expect(game).toRefuseMove('e5e7', IllegalMoveError);
    play(game, 'e5d6');
  });

  it('is still allowed after saving and loading', () => {
    const forWhite = play(savedAndLoaded(afterDoubleStep()), 'e5d6');
    const forBlack = play(savedAndLoaded(gameAfter('a2a3 d7d5 a3a4 d5d4 e2e4')), 'd4e3');

    expectSameGame(forWhite, play(afterDoubleStep(), 'e5d6'));
    expectSameGame(forBlack, gameAfter('a2a3 d7d5 a3a4 d5d4 e2e4 d4e3'));
  });
});
