import { TerminalTable } from './terminal-table';

const solo = { title: 'Alone', hasChance: false, play: async () => 'won' };
const tableFor = (play, options = []) =>
  TerminalTable.start({ options, needs: [], solo, play }, 'terminal', 1);

it('runs up to each question, and then to the end', async () => {
  const table = await tableFor(async (terminal) => {
    terminal.write(`Hello, ${await terminal.read('Name? ')}.`);
  });
  expect([table.view(), table.status().isOver]).toEqual([
    { entries: [], prompt: 'Name? ' },
    undefined,
  ]);

  await table.play('Ada');

  expect(table.view().entries).toEqual([
    { text: 'Name? ', answer: 'Ada' },
    { text: 'Hello, Ada.' },
  ]);
  expect(table.status().isOver).toBe(true);
});

it('lets out what the game throws after a line', async () => {
  const table = await tableFor(async (terminal) => {
    throw new RangeError(await terminal.read(''));
  });

  await expect(table.play('no')).rejects.toThrow(new RangeError('no'));
});

it("gives the options their defaults, and drops a terminal's colours", async () => {
  const table = await tableFor(
    async (terminal, { lookAhead }) => terminal.write(`\x1b[31m${lookAhead}\x1b[0m`),
    [{ flags: '-l, --look-ahead <moves>', description: '', default: 3 }],
  );

  expect(table.view().entries).toEqual([{ text: '3' }]);
});

it('goes on to the solo game when the full one asks for it', async () => {
  const table = await tableFor(async () => 'solo');

  expect(table.view().entries.at(-1).text).toContain('You win');
});
