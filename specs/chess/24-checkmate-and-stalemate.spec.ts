import { ChessGame } from '@kata/chess/chess-game';
import { main } from '@kata/chess/main';
import { gameAfter, gameFrom } from '../support/chess/positions';
import { ScriptedTerminal } from '../support/scripted-terminal';

describe('status', () => {
  it("is 'playing' while the side to move has a move and is not in check", () => {
    expect(new ChessGame().status()).toBe('playing');
    expect(gameAfter('e2e4').status()).toBe('playing');
  });

  it("is 'check' when the king is attacked and can step away", () => {
    expect(
      gameFrom(
        `
      R . . . . . k .
      . . . . . p p .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . K . . .
    `,
        'black',
      ).status(),
    ).toBe('check');
  });

  it("is 'check' when only another piece can save the king", () => {
    expect(
      gameFrom(
        `
      R . . . . . k .
      . . . . . p p p
      . . . . . . . .
      . . b . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . K . . .
    `,
        'black',
      ).status(),
    ).toBe('check');
  });

  it("is 'checkmate' when the king is attacked and nothing helps", () => {
    expect(
      gameFrom(
        `
      R . . . . . k .
      . . . . . p p p
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . K . . .
    `,
        'black',
      ).status(),
    ).toBe('checkmate');
    expect(gameAfter('f2f3 e7e5 g2g4 d8h4').status()).toBe('checkmate');
  });

  it("is 'stalemate' when there is no move and no check", () => {
    expect(
      gameFrom(
        `
      . . . . . . . k
      . . . . . Q . .
      . . . . . . . .
      p . . . . . . .
      P . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . K . . .
    `,
        'black',
      ).status(),
    ).toBe('stalemate');
  });

  it("is not 'stalemate' while any piece can move", () => {
    expect(
      gameFrom(
        `
      . . . . . . . k
      . . . . . Q . .
      . . . . . . . .
      p . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . K . . .
    `,
        'black',
      ).status(),
    ).toBe('playing');
  });
});

describe('main', () => {
  it('announces a check, and goes on', async () => {
    const terminal = new ScriptedTerminal('d1h5', 'g7g6');

    await main(terminal, gameAfter('e2e4 f7f6'));

    expect(terminal.screens[1]).toMatch(/check/i);
    expect(terminal.screens[2]).not.toMatch(/check|stalemate/i);
    expect(terminal.prompts).toHaveLength(3);
  });

  it('announces checkmate and the winner on one line, and stops', async () => {
    const terminal = new ScriptedTerminal('d8h4', 'a2a3');

    await main(terminal, gameAfter('f2f3 e7e5 g2g4'));

    expect(terminal.lastScreen).toMatch(/checkmate.*black|black.*checkmate/i);
    expect(terminal.unread).toEqual(['a2a3']);
  });

  it('announces stalemate, and stops', async () => {
    const terminal = new ScriptedTerminal('f1f7', 'h8h7');

    await main(
      terminal,
      gameFrom(`
      . . . . . . . k
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . K Q . .
    `),
    );

    expect(terminal.lastScreen).toMatch(/stalemate/i);
    expect(terminal.unread).toEqual(['h8h7']);
  });
});
