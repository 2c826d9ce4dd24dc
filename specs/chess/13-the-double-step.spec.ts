import { WrongPatternError } from '@kata/chess/errors';
import '../support/chess/matchers';
import { gameAfter, play } from '../support/chess/positions';

describe('a pawn on its starting row', () => {
  it('may go one square or two', () => {
    expect(`
      . . . . . . . .
      . . p . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . P . . .
      . . . . . . . .
    `).toAllowMoves('e2', 'e3 e4');
    expect(`
      . . . . . . . .
      . . p . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . P . . .
      . . . . . . . .
    `).toAllowMoves('c7', 'c6 c5');
  });

  it('needs both squares to be empty', () => {
    const position = `
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . n . N . . .
      n . . . . . N .
      P . P . P . P P
      . . . . . . . .
    `;

    expect(position).toAllowMoves('a2', '');
    expect(position).toAllowMoves('c2', 'c3');
    expect(position).toAllowMoves('e2', 'e3');
    expect(position).toAllowMoves('g2', '');
    expect(position).toAllowMoves('h2', 'h3 h4');
  });

  it('still captures only one square away', () => {
    expect(`
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . n n . n n . .
      . . n . . . . .
      . . . P . . . .
      . . . . . . . .
    `).toAllowMoves('d2', 'c3 d3 d4');
  });

  it('goes one square at a time once it has left that row', () => {
    const game = gameAfter('e2e4 d7d6 a2a3 h7h5');

    expect(game).toRefuseMove('e4e6', WrongPatternError);
    expect(game).toRefuseMove('a3a5', WrongPatternError);
    expect(play(game, 'b2b3')).toRefuseMove('d6d4', WrongPatternError);
  });
});
