import { boardwork } from '../../tools/cli/testing/boardwork';

const play = (input, ...options) =>
  boardwork(['play', 'tiles', '--solutions', ...options], { input });

it('scores words, asks again after nonsense, and shows the best', () => {
  const input = 'cat\nxqzzy \u001b[2J\ndog\nCAT\ncraz?\ncrazy\n\n';
  const { status, stdout } = play(input, '--rack', 'cat?zer', '--best', '3');

  expect(stdout).toContain('CAT scores 3 + 1 + 1 = 5.');
  expect(stdout).toContain("'xqzzy' is not in the dictionary.");
  expect(stdout).not.toContain('\u001b[2J');
  expect(stdout).toContain('Your rack cannot spell DOG.');
  expect(stdout).toContain('You have played CAT already.');
  expect(stdout).toContain('Type the whole word.');
  expect(stdout).toContain('CRAZY scores 3 + 1 + 1 + 10 + 0 = 15. Your best so far!');
  expect(stdout.match(/^ {2}[A-Z]+ +\d+/gm)).toHaveLength(3);
  expect(stdout).toMatch(/You scored 15 of 1[67]\./);
  expect(status).toBe(0);
});

it('congratulates a player who finds the best word', () => {
  const { stdout } = play('ox', '--rack', 'XO');

  expect(stdout).toMatch(/OX +9 {2}<- yours/);
  expect(stdout).toContain('No word beats yours.');
});

it('deals seven pieces, and ends with the input', () => {
  const { status, stdout } = play('');

  expect(stdout.match(/│ [A-Z?] {2}│/g)).toHaveLength(7);
  expect(stdout).toContain('This rack spells');
  expect(status).toBe(0);
});

it('refuses a rack that is too long, or has something other than letters', () => {
  expect(play('', '--rack', 'kitchens')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('1 to 7 letters, not 8'),
  });
  expect(play('', '--rack', 'maß')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('"ß"'),
  });
});
