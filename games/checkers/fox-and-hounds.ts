import type { SoloGame, Table } from '../game';
import { around, bestChase, foxOn, isPast, setUp, type Square } from './hunt';

const RULES = `You are the fox, the red king at the bottom. Slip past the four black hounds.
All move one square diagonally, the hounds only downwards. Nothing is captured.
You win by drawing level with the last hound, and lose if you cannot move.`;

/** An old game for a checkers set, which needs none of the rules of draughts. */
export const foxAndHounds: SoloGame = {
  title: 'Fox and Hounds',
  hasChance: true,

  async play(table) {
    const { terminal } = table;
    const set = setUp();
    terminal.write(RULES);
    for (;;) {
      terminal.write(`\n${set.display()}`);
      const fox = foxOn(set);
      if (around(set, fox).length === 0) {
        terminal.write('The hounds have you cornered.');
        return 'lost';
      }
      const to = await askForSquare(table, fox, around(set, fox));
      if (to === null) return 'stopped';
      set.move(...fox, ...to);

      const chase = isPast(set) ? undefined : bestChase(table, set);
      if (chase) {
        set.move(...chase[0], ...chase[1]);
        terminal.write(`A hound runs from ${chase[0].join('')} to ${chase[1].join('')}.`);
      }
      if (!chase || isPast(set)) {
        terminal.write(`\n${set.display()}\nThe fox has got away!`);
        return 'won';
      }
    }
  },
};

async function askForSquare(table: Table, fox: Square, squares: Square[]): Promise<Square | null> {
  const ways = squares.map((square) => {
    const upright = square[0] < fox[0] ? 'up' : 'down';
    const across = square[1] < fox[1] ? 'left' : 'right';
    return { square, key: upright[0] + across[0], name: `${upright}-${across}` };
  });
  const menu = ways.map(({ key, name }) => `${key} (${name})`).join(', ');
  for (;;) {
    const answer = await table.ask(`Go ${menu}: `);
    if (answer === null) return null;
    const way = ways.find(({ square, key, name }) => [key, name, square.join('')].includes(answer));
    if (way) return way.square;
    table.terminal.write(`Type one of these: ${ways.map(({ key }) => key).join(', ')}.`);
  }
}
