import { Game } from '@kata/kalaha/game';
import { Referee } from '@kata/kalaha/referee';
import { gameFrom } from '../support/kalaha/game-from';
import { ScriptedTerminal } from '../support/scripted-terminal';

/** Lets a referee run the game while the players type these lines. */
async function play(game: Game, ...lines: string[]): Promise<ScriptedTerminal> {
  const terminal = new ScriptedTerminal(...lines);
  await new Referee(game).play(terminal);
  return terminal;
}

/** Which of the words south, north and draw are in a text. */
function keyWordsIn(text: string): string {
  return ['south', 'north', 'draw'].filter((word) => text.toLowerCase().includes(word)).join(' ');
}

function lastLineOf(terminal: ScriptedTerminal): string {
  return terminal.lastScreen.trim().split('\n').at(-1) ?? '';
}

describe('the referee', () => {
  it('plays the house whose number is typed, a line for each move', async () => {
    const game = new Game(6, 4);
    await play(game, '6', '1');

    expect(game.board).toHoldSeeds(`
               N1   N2   N3   N4   N5   N6
              [ 0] [ 4] [ 4] [ 4] [ 4] [ 4]
      N0 [ 1]                               [ 0] S0
              [ 1] [ 6] [ 6] [ 5] [ 5] [ 4]
               S6   S5   S4   S3   S2   S1
    `);
  });

  it("takes the label of one's own house too, in either case, with spaces around it", async () => {
    const game = new Game(6, 4);
    await play(game, ' S6 ', 'n1');

    expect(game.board).toHoldSeeds(`
               N1   N2   N3   N4   N5   N6
              [ 0] [ 4] [ 4] [ 4] [ 4] [ 4]
      N0 [ 1]                               [ 0] S0
              [ 1] [ 6] [ 6] [ 5] [ 5] [ 4]
               S6   S5   S4   S3   S2   S1
    `);
  });

  it('reads numbers of more than one digit', async () => {
    const game = new Game(12, 1);
    await play(game, '12', 'N10');

    expect(game.board.getPit('south', 12).getSeeds()).toBe(0);
    expect(game.board.getPit('north', 10).getSeeds()).toBe(0);
  });

  it('shows the board at the start and after each move', async () => {
    const game = new Game(6, 4);
    const start = game.board.print();
    const terminal = await play(game, '6');

    expect(terminal.screens[0]).toContain(start);
    expect(terminal.screens[1]).toContain(game.board.print());
  });

  it('names the player on turn in each prompt', async () => {
    const terminal = await play(new Game(6, 4), '4', '6', '1');

    expect(terminal.prompts.map(keyWordsIn)).toEqual(['south', 'south', 'north', 'south']);
  });

  it('takes up a game that has already begun', async () => {
    const game = new Game(6, 4);
    game.doMove(6);
    const terminal = await play(game, 'N6');

    expect(terminal.prompts.map(keyWordsIn)).toEqual(['north', 'south']);
  });

  it('says "again" after a move that earns another turn, and after no other move', async () => {
    const ongoing = await play(new Game(6, 4), '4', '6');
    const finished = await play(new Game(1, 1), '1');

    expect(ongoing.screens[1]).toMatch(/\bagain\b/i);
    expect(ongoing.screens[2]).not.toMatch(/\bagain\b/i);
    expect(finished.lastScreen).not.toMatch(/\bagain\b/i);
  });

  it('explains an answer that is not a move, and asks the same player again', async () => {
    const position = `
               N1   N2   N3
              [ 2] [ 2] [ 2]
      N0 [ 3]                [ 3] S0
              [ 2] [ 0] [ 2]
               S3   S2   S1
    `;
    for (const answer of ['2', '0', '4', '-1', '1.5', '1x', 'N1', 'S', 'hello', '']) {
      const game = gameFrom(position);
      const terminal = await play(game, answer);

      expect({
        answer,
        explained: terminal.screens[1]?.trim() !== '',
        asked: terminal.prompts.map(keyWordsIn),
      }).toEqual({ answer, explained: true, asked: ['south', 'south'] });
      expect(game.board).toHoldSeeds(position);
    }
  });

  it('stops on q, in either case, or at the end of the input', async () => {
    expect((await play(new Game(6, 4), '6', 'q', '1')).unread).toEqual(['1']);
    expect((await play(new Game(6, 4), ' Q ', '1')).unread).toEqual(['1']);
    expect((await play(new Game(6, 4))).prompts).toHaveLength(1);
  });
});

describe('when the game is over, the referee', () => {
  it('shows the last board, and reads no more', async () => {
    const game = new Game(1, 1);
    const terminal = await play(game, '1', 'one line too many');

    expect(terminal.lastScreen).toContain(game.board.print());
    expect(terminal.unread).toEqual(['one line too many']);
  });

  it('shows both scores apart from the board', async () => {
    const game = gameFrom(`
               N1   N2
              [ 1] [ 1]
      N0 [15]           [28] S0
              [ 0] [ 1]
               S2   S1
    `);
    const terminal = await play(game, '1');
    const words = terminal.lastScreen.replaceAll(game.board.print(), '');

    expect(words).toContain('29');
    expect(words).toContain('17');
  });

  it('names the winner, and only the winner, in its last line', async () => {
    const southWins = gameFrom(`
               N1   N2
              [ 1] [ 1]
      N0 [ 2]           [ 9] S0
              [ 0] [ 1]
               S2   S1
    `);
    const northWins = gameFrom(`
               N1   N2
              [ 3] [ 3]
      N0 [ 2]           [ 6] S0
              [ 0] [ 1]
               S2   S1
    `);

    expect(keyWordsIn(lastLineOf(await play(southWins, '1')))).toBe('south');
    expect(keyWordsIn(lastLineOf(await play(northWins, '1')))).toBe('north');
  });

  it('says "draw" in its last line when the scores are level', async () => {
    const terminal = await play(new Game(1, 1), '1');

    expect(keyWordsIn(lastLineOf(terminal))).toContain('draw');
  });
});
