// What a student gets from `boardwork play <kata>` on finishing the core.
import path from 'node:path';
import { boardwork } from '../tools/cli/testing/boardwork';
import { findKata } from '../tools/course';
import { inScratchFolder, writeVariant } from '../tools/runner/testing/variant';
import { describeWithTmux, Terminal } from '../tools/student/testing/tmux';
import { CORE_ONLY } from './chess/core-only';
import { writeUpToStep } from '../tools/authoring/course/up-to-step';

/** Each script is the flags, and then the answers. An answer of `??` is bad input. */
const GAMES = [
  {
    id: 'tiles',
    win: ['--seed 0', 'riz ?? ahed cuish barro ax'],
    loss: ['', '- - - - -'],
  },
  {
    id: 'connect-four',
    win: ['--seed 3', '3 ?? 2 4 1'],
    loss: ['--seed 2', '0 0 0 6 6'],
  },
  {
    id: 'checkers',
    win: ['--seed 0', 'ul ?? ur ul ur ul dr ur ur'],
    loss: ['--seed 15', 'ul ul ur ul ur dl dl ul dr ul dr ul'],
  },
  {
    id: 'kalaha',
    win: ['', '1 ?? 2 3 6 4 1 3 2'],
    loss: ['', '4 2 3 4 6 1 5 6'],
  },
  {
    id: 'chess',
    win: ['--seed 5', 'e2e3 ?? f1c4 d1f3 f3f7 c4f7'],
    loss: ['--seed 0', 'e2e3 e1e2 e2d3 d3d4 d4d5 d5d6 d6d7'],
  },
];

function writeCore(dir, id) {
  // The chess reference has extra credit inside the methods of its core.
  if (id === 'chess') return writeVariant(dir, id, CORE_ONLY);
  writeUpToStep(dir, id, findKata(id).steps.findLast(({ tier }) => tier === 'core').number);
}

function pipe(id, [flags, answers], ...where) {
  const args = ['play', id, ...flags.split(' ').filter(Boolean), ...where];
  return boardwork(args, { input: answers.replaceAll(' ', '\n') });
}

describeWithTmux('in a terminal of 80 by 24', () => {
  it.each(GAMES)('the core of $id plays to a win', ({ id, win: [flags, answers] }) =>
    inScratchFolder(async (dir) => {
      writeCore(path.join(dir, 'exercises'), id);
      const terminal = new Terminal(dir);
      try {
        terminal.start(`play ${id} ${flags}`);
        // The title is still on the screen at the first question, and no line has wrapped.
        const opening = await terminal.shows('(type quit to stop)', /[:)]\s*$/);
        expect(terminal.screen('-J').replace(/ +$/gm, '').trim()).toBe(opening.trim());

        for (const answer of answers.split(' ')) terminal.press(answer, 'Enter');

        expect(await terminal.shows('exit=')).toMatch(/You win, on classes[^]*exit=0/);
      } finally {
        terminal.close();
      }
    }),
  );
});

it.each(GAMES)('the core of $id plays to a loss', ({ id, loss }) =>
  inScratchFolder((dir) => {
    writeCore(dir, id);

    expect(pipe(id, loss, '--dir', dir)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('You lose this time.'),
    });
  }),
);

it('ends capture the king at checkmate, for a game that knows of check', () => {
  const { stdout } = pipe('chess', ['--seed 0', 'e2e3 f1c4 d1f3 f3f7'], '--solutions');

  expect(stdout).toMatch(/The rival has no move left\.\s+\*+ You win/);
});
