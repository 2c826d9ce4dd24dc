import { boardwork } from '../../cli/testing/boardwork';
import { readStubs } from '../../course';
import { inScratchFolder, writeVariant } from '../../runner/testing/variant';

const play = (kata, edits, env = {}) =>
  inScratchFolder((dir) => {
    writeVariant(dir, kata, edits);
    return boardwork(['play', kata, '--dir', dir], { input: '', env });
  });

it('names the step of an unwritten method, with no stack trace', async () => {
  const { status, stderr } = await play('tiles', {
    'find-words.ts': readStubs('tiles')['find-words.ts'],
  });

  expect(status).toBe(1);
  expect(stderr.trim().split('\n')).toEqual([
    expect.stringContaining('not written yet: tiles, step 10'),
    expect.stringMatching(/^ {2}at tiles\/find-words\.ts:\d+$/),
    expect.stringContaining('Brief: docs/tiles/brief.md#step-10-'),
  ]);
});

it('names the step even when the code catches the error', async () => {
  const { stderr } = await play('tiles', {
    'find-words.ts': `import { todo } from '@boardwork/given';
      export function findWords() { try { todo('tiles', 11); } catch { return []; } }`,
  });

  expect(stderr).toContain('tiles, step 11');
});

it('stops an endless loop and names its line', async () => {
  const edits = { 'find-words.ts': 'export function findWords() {\n  while (true) {}\n}' };

  const { status, stderr } = await play('tiles', edits, { BOARDWORK_TIMEOUT: '0.5' });

  expect(status).toBe(1);
  expect(stderr).toMatch(/loop did not end[^]*tiles\/find-words\.ts:2/);
});

it('stops a game that keeps asking after the input has ended', async () => {
  const { stderr } = await play('connect-four', {
    'c4-board.ts': 'export class C4Board { async play(t) { for (;;) await t.read("? "); } }',
  });

  expect(stderr).toContain('The input has ended, but the game keeps asking');
});

it("lists a game's options, and refuses any other", () => {
  expect(boardwork(['play', 'tiles', '--solutions', '--help']).stdout).toContain('--rack');
  expect(boardwork(['play', '--solutions', 'tiles', '--rak', 'a'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Did you mean --rack?'),
  });
});
