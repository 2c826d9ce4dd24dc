import { ChessGame } from '@kata/chess/chess-game';
import {
  expectSameGame,
  fileWith,
  pathTo,
  savedAndLoaded,
  savedText,
} from '../support/chess/files';
import '../support/chess/matchers';
import { START } from '../support/chess/pictures';
import { gameAfter, gameFrom, play } from '../support/chess/positions';

describe('a saved game', () => {
  it('comes back with every piece of its kind and colour on its square', () => {
    const position = `
      r . . . k . . .
      . p . . . n . .
      . . b . . . . .
      . . . . . . q .
      . P . . . . . .
      . . N . . B . .
      . . . . Q . . .
      . K . . . . . R
    `;

    expect(savedAndLoaded(gameFrom(position))).toHavePosition(position);
    expect(savedAndLoaded(new ChessGame())).toHavePosition(START);
  });

  it('comes back with no piece that was not saved, even if that leaves no king', () => {
    const position = `
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . p . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . R
    `;

    expect(savedAndLoaded(gameFrom(position))).toHavePosition(position);
  });

  it('comes back with the same side to move', () => {
    expect(savedAndLoaded(gameAfter('e2e3')).turn).toBe('black');
    expect(savedAndLoaded(gameAfter('e2e3 e7e6')).turn).toBe('white');
  });

  it('can be played on, and saved again', () => {
    const loaded = play(savedAndLoaded(gameAfter('e2e3')), 'b7b6 f1a6 c8a6');

    expect(savedAndLoaded(loaded)).toHavePosition(`
      r n . q k b n r
      p . p p p p p p
      b p . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . P . . .
      P P P P . P P P
      R N B Q K . N R
    `);
  });

  it('lives in its file, so a copy of the file loads too', () => {
    const game = gameAfter('g1f3');
    const copy = fileWith(savedText(game));
    new ChessGame().save(pathTo('another.txt'));

    expectSameGame(ChessGame.load(copy), game);
  });

  it('is a game apart from the one that was saved', () => {
    const game = new ChessGame();

    play(savedAndLoaded(game), 'g1f3');

    expect(game).toHavePosition(START);
    expect(game.turn).toBe('white');
  });

  it('replaces what the file held before', () => {
    const filename = pathTo('my game.txt');
    const ending = gameFrom(
      `
      . . . . . . . k
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      K . . . . . . .
    `,
      'black',
    );

    new ChessGame().save(filename);
    ending.save(filename);

    expectSameGame(ChessGame.load(filename), ending);
  });
});
