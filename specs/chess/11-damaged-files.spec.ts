import { ChessGame } from '@kata/chess/chess-game';
import { GameFileError } from '@kata/chess/errors';
import { expectSameGame, fileWith, pathTo, savedLines, savedText } from '../support/chess/files';
import { gameFrom, withContext } from '../support/chess/positions';
import { refusalOf } from '../support/refusal';

const NONSENSE = 'two eggs and some flour';

describe('load', () => {
  it('refuses a file that is not there, and names it', () => {
    const filename = pathTo('missing.txt');

    expect(() => ChessGame.load(filename)).toBeRefusedWith(GameFileError);
    expect(refusalOf(() => ChessGame.load(filename))).toMatchObject({ filename });
  });

  it('refuses a folder', () => {
    expect(() => ChessGame.load(pathTo())).toBeRefusedWith(GameFileError);
  });

  it('refuses a file that is empty, or is not a saved game', () => {
    for (const text of ['', '\n\n', NONSENSE, '{}', 'null', '\u0001\u0002\u0003']) {
      const label = `Loading a file that holds ${JSON.stringify(text)}`;
      expect(() => ChessGame.load(fileWith(text))).toBeRefusedWith(GameFileError, label);
    }
  });

  it('refuses a saved game with nonsense in place of a line, or added to it', () => {
    const lines = savedLines(
      gameFrom(`
      . . . . . . . k
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . R . . . . . .
      K . . . . . . .
    `),
    );

    for (let index = 0; index <= lines.length; index++) {
      const filename = fileWith(lines.toSpliced(index, 1, NONSENSE).join('\n'));
      const label = `Loading your saved game with nonsense on line ${index + 1}`;
      expect(() => ChessGame.load(filename)).toBeRefusedWith(GameFileError, label);
    }
  });

  it('never takes the first part of a file for a different game', () => {
    const game = gameFrom(
      `
      r . . . . . . k
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . R . . . . . .
      K . . . . . . N
    `,
      'black',
    );
    const text = savedText(game);
    const lineEnds = [...text.matchAll(/\n/g)].map(({ index }) => index + 1);
    const tenths = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((n) => Math.floor((text.length * n) / 10));

    for (const length of [...lineEnds, ...tenths]) {
      try {
        expectSameGame(ChessGame.load(fileWith(text.slice(0, length))), game);
      } catch (error) {
        if (error instanceof GameFileError) continue;
        throw withContext(
          error,
          `Cut off after ${length} of ${text.length} characters, your file should throw GameFileError.`,
        );
      }
    }
    expectSameGame(ChessGame.load(fileWith(text)), game);
  });
});

describe('save', () => {
  it('refuses a place where no file can be written, and names it', () => {
    const game = new ChessGame();
    const places = { 'a folder': pathTo(), 'a path through a file': `${fileWith('')}/game.txt` };

    for (const [what, filename] of Object.entries(places)) {
      expect(() => game.save(filename)).toBeRefusedWith(GameFileError, `Saving to ${what}`);
      expect(refusalOf(() => game.save(filename))).toMatchObject({ filename });
    }
  });
});
