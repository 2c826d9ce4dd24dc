import { ChessGame } from '@kata/chess/chess-game';
import { main } from '@kata/chess/main';
import { expectSameGame, pathTo } from '../support/chess/files';
import '../support/chess/matchers';
import { START } from '../support/chess/pictures';
import { attempt, gameAfter } from '../support/chess/positions';
import { expectDesign } from '../support/design';
import { refusalOf } from '../support/refusal';
import { ScriptedTerminal } from '../support/scripted-terminal';

async function session(game: ChessGame | undefined, ...lines: string[]): Promise<ScriptedTerminal> {
  const terminal = new ScriptedTerminal(...lines);
  await main(terminal, game);
  return terminal;
}

function sidesAsked({ prompts }: ScriptedTerminal): string[] {
  return prompts.map((prompt) => /white|black/i.exec(prompt)?.[0].toLowerCase() ?? 'nobody');
}

describe('main, given a game', () => {
  it('makes the moves that are typed, in any of the ways to write one', async () => {
    const game = new ChessGame();

    await session(game, 'e2e4', 'e7 e5', 'G1-F3', '  b8 - c6 ');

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
  });

  it('shows the board at the start, and after each move', async () => {
    const { screens } = await session(new ChessGame(), 'e2e4', 'e7e5');

    expect(screens[0]).toContain(new ChessGame().toString());
    expect(screens[1]).toContain(gameAfter('e2e4').toString());
    expect(screens[2]).toContain(gameAfter('e2e4 e7e5').toString());
  });

  it('names the side to move in each prompt, and stops when the input ends', async () => {
    const terminal = await session(new ChessGame(), 'e2e4', 'e7e5');

    expect(sidesAsked(terminal)).toEqual(['white', 'black', 'white']);
  });

  it('shows the message of a refusal, and asks the same player again', async () => {
    const { message } = refusalOf(() => attempt(new ChessGame(), 'e2e5'));

    const terminal = await session(new ChessGame(), 'e2e5', 'e2e4');

    expect(terminal.screens[1]).toContain(message);
    expect(sidesAsked(terminal)).toEqual(['white', 'white', 'black']);
  });

  it('says something about a line that is not a move, and asks again', async () => {
    for (const line of ['hello', '', 'e2', 'e2e9', 'i2i4', 'e2e4e5', 'xe2e4', 'save', 'saves']) {
      const game = new ChessGame();

      const { screens, prompts } = await session(game, line);

      const reply = { line, saidSomething: screens[1].trim() !== '', timesAsked: prompts.length };
      expect(reply).toEqual({ line, saidSomething: true, timesAsked: 2 });
      expect(game).toHavePosition(START);
    }
  });

  it('stops at quit, in any case', async () => {
    const terminal = await session(new ChessGame(), 'e2e4', ' Quit ', 'e7e5');

    expect(terminal.unread).toEqual(['e7e5']);
  });

  it('saves at save <file>, and asks the same player again', async () => {
    const filename = pathTo('My Game.txt');

    const terminal = await session(new ChessGame(), 'e2e4', `Save  ${filename}`);

    expectSameGame(ChessGame.load(filename), gameAfter('e2e4'));
    expect(sidesAsked(terminal)).toEqual(['white', 'black', 'black']);
  });

  it('shows why a save failed, and goes on', async () => {
    const terminal = await session(new ChessGame(), `save ${pathTo()}`, 'e2e4');

    expect(terminal.screens[1]).toContain(pathTo());
    expect(sidesAsked(terminal)).toEqual(['white', 'white', 'black']);
  });

  describe('design', () => {
    it('catches only ChessErrors, so that a bug is not hidden', async () => {
      const bug = new TypeError('a bug');
      class BrokenGame extends ChessGame {
        override move(): void {
          throw bug;
        }
      }

      const outcome = await session(new BrokenGame(), 'e2e4').catch((error: unknown) => error);

      expectDesign(
        outcome === bug,
        'A TypeError from move should leave main. In your catch, throw again whatever is not a ChessError.',
      );
    });
  });
});

describe('main, given no game', () => {
  it('starts a new game at new', async () => {
    const terminal = await session(undefined, ' New ', 'e2e4');

    expect(terminal.output).toContain(gameAfter('e2e4').toString());
  });

  it('goes on with a saved game at load <file>', async () => {
    const filename = pathTo('My Game.txt');
    gameAfter('e2e4').save(filename);

    const terminal = await session(undefined, `load ${filename}`, 'c7c5');

    expect(terminal.output).toContain(gameAfter('e2e4 c7c5').toString());
  });

  it('says what is wrong with nonsense or a missing file, and asks again', async () => {
    const missing = pathTo('missing.txt');

    const terminal = await session(undefined, 'd2d4', `load ${missing}`, 'new', 'e2e4');

    expect(terminal.screens[1].trim()).not.toBe('');
    expect(terminal.screens[2]).toContain(missing);
    expect(terminal.output).toContain(gameAfter('e2e4').toString());
  });

  it('stops at quit, or when the input ends', async () => {
    expect((await session(undefined, 'quit', 'new')).unread).toEqual(['new']);
    expect((await session(undefined)).prompts).toHaveLength(1);
  });
});
