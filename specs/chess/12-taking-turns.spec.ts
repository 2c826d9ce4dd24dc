import { ChessGame } from '@kata/chess/chess-game';
import { WrongTurnError } from '@kata/chess/errors';
import '../support/chess/matchers';
import { gameAfter, play } from '../support/chess/positions';

describe('the side that is waiting', () => {
  it('may not make the first move', () => {
    expect(new ChessGame()).toRefuseMove('e7e6', WrongTurnError);
  });

  it('may not move twice running, but may once the other side has moved', () => {
    const game = gameAfter('e2e3');

    expect(game).toRefuseMove('d2d3', WrongTurnError);
    play(game, 'e7e6 d2d3');
  });

  it('is told that it is not its turn before anything about the piece', () => {
    expect(new ChessGame()).toRefuseMove('a8a4', WrongTurnError);
  });
});
