import fs from 'node:fs';
import path from 'node:path';
import { boardwork } from '../../tools/cli/testing/boardwork';
import { inScratchFolder } from '../../tools/runner/testing/variant';

const play = (input, options = [], cwd = undefined) =>
  boardwork(['play', 'chess', '--solutions', ...options], { input, ...(cwd && { cwd }) });

it('asks again after nonsense and refusals, and plays to checkmate', () => {
  const { status, stdout } = play('what\nnew\nf2f3\n\u001b[2J\ne7e4\nE7-E5\ng2 g4\nd8h4\n');

  expect(stdout).toContain('"what" is not one of the choices.');
  expect(stdout).not.toContain('\u001b[2J');
  expect(stdout).toContain('Legal moves for that piece: e6, e5.');
  expect(stdout).toContain('Checkmate: black wins.');
  expect(status).toBe(0);
});

it('saves a game, goes on with it and a move file, and ends with the input', () =>
  inScratchFolder((dir) => {
    expect(play('new\ne2e4\nsave club/my game.txt\n', [], dir).status).toBe(0);
    fs.writeFileSync(path.join(dir, 'moves.txt'), 'f7f6\r\nd1h5\r\n');

    const { status, stdout } = play(
      '',
      ['--load', 'club/my game.txt', '--moves', 'moves.txt'],
      dir,
    );

    expect(stdout).toContain('5 | . . . . . . . Q');
    expect(stdout).toContain('Check!');
    expect(status).toBe(0);
  }));

it('starts from a position', () => {
  const { stdout } = play('f1f7', ['--fen', '7k/8/8/8/8/8/8/4KQ2 w - - 0 1']);

  expect(stdout).toContain('Stalemate');
});

it('refuses a damaged saved game by line and cause, with no stack trace', () =>
  inScratchFolder((dir) => {
    fs.writeFileSync(path.join(dir, 'game.txt'), 'version 1\n8/8 w - - 0 1\n');

    const { status, stderr } = play('', ['--load', 'game.txt'], dir);

    expect(stderr).toContain('game.txt, line 2: A board has 8 ranks');
    expect(stderr).not.toContain('node:');
    expect(status).toBe(1);
  }));
