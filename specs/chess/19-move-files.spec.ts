import { ChessGame } from '@kata/chess/chess-game';
import { ChessPiece } from '@kata/chess/chess-piece';
import { GameFileError } from '@kata/chess/errors';
import { expectBadLine, expectSameGame, fileWith, pathTo } from '../support/chess/files';
import '../support/chess/matchers';
import { attempt, gameAfter, gameFrom, play } from '../support/chess/positions';
import { refusalOf } from '../support/refusal';

describe('playFile', () => {
  it('plays the moves in order, from where the game stands', () => {
    const game = gameAfter('e2e4');

    game.playFile(fileWith('e7e5\nG1-F3\nb8 c6\n'));

    expect(game).toHavePosition(`
      r . b q k b n r
      p p p p . p p p
      . . n . . . . .
      . . . . p . . .
      . . . . P . . .
      . . . . . N . .
      P P P P . P P P
      R N B Q K B . R
    `);
    expect(game.turn).toBe('white');
  });

  it('skips blank lines, and everything from a # to the end of its line', () => {
    const game = new ChessGame();

    game.playFile(fileWith('# Two moves\n\ne2e4  # not d2d4\n   \n#e7e5\nc7c5'));

    expectSameGame(game, gameAfter('e2e4 c7c5'));
  });

  it('does nothing for a file with no moves', () => {
    const game = new ChessGame();

    game.playFile(fileWith(''));

    expectSameGame(game, new ChessGame());
  });

  it('refuses a file that cannot be read', () => {
    const game = new ChessGame();

    expect(() => game.playFile(pathTo('missing.txt'))).toBeRefusedWith(GameFileError);
    expect(() => game.playFile(pathTo())).toBeRefusedWith(GameFileError);
  });

  it('names the line that is not a move, counting blank lines and comments', () => {
    for (const line of ['castle', 'e7', 'e7e9', 'e7e5 g1f3', '1. e7e5']) {
      const filename = fileWith(`# Opening\n\ne2e4\n${line}\nnonsense\n`);

      expectBadLine(() => new ChessGame().playFile(filename), 4, `A file with "${line}" on line 4`);
    }
  });

  it('names the line of an illegal move, and passes on the reason', () => {
    const filename = fileWith('e2e4\ne7e4\nnonsense\n');
    const reason = refusalOf(() => attempt(gameAfter('e2e4'), 'e7e4')).message;

    expectBadLine(() => new ChessGame().playFile(filename), 2, 'A file with e7e4 on line 2');
    expect(refusalOf(() => new ChessGame().playFile(filename)).message).toContain(reason);
  });

  it('plays none of the moves if one is bad', () => {
    const game = new ChessGame();
    const { board } = game;

    expect(() => game.playFile(fileWith('e2e4\nd7d5\ne4d5\nd8d1'))).toBeRefusedWith(GameFileError);

    expectSameGame(game, new ChessGame());
    expect(game.board).toBe(board);
    expectSameGame(play(game, 'e2e4 d7d5'), gameAfter('e2e4 d7d5'));
  });

  it('gives back the right to castle along with the moves', () => {
    const game = gameFrom(`
      . . . . k . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . K . . R
    `);

    expect(() => game.playFile(fileWith('e1e2\ne8e7\noops'))).toBeRefusedWith(GameFileError);

    play(game, 'e1g1');
  });

  describe('design', () => {
    it('blames the file only for ChessErrors, so that a bug is not hidden', () => {
      class Bug extends Error {}
      class BrokenPiece extends ChessPiece {
        protected override canMoveBy(): boolean {
          throw new Bug('This comes from a piece that the spec has broken.');
        }
      }
      const game = gameFrom(
        `
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        X . . . . . . .
      `,
        'white',
        BrokenPiece,
      );

      expect(() => game.playFile(fileWith('a1a2'))).toBeRefusedWith(Bug, 'playFile');
    });
  });
});
