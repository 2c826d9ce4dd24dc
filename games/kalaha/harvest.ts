import type { SoloGame, Table } from '../game';
import { Field, ROUNDS } from './field';

const RULES = `You have the bottom row, and the store S0. A greedy rival has the top row.
Pick a house: its seeds are sown anticlockwise, one to a pit. If the last falls
in an empty house of yours, you capture it with any seeds opposite.
There are no extra turns. The fuller store after ${ROUNDS} rounds wins.`;

/** A race of a few rounds on `sow` and `capture`. */
export const harvest: SoloGame = {
  title: 'Harvest',
  hasChance: false,

  async play(table) {
    const { terminal } = table;
    const field = new Field();
    terminal.write(`${RULES}\n\n${field.board.print()}`);
    while (!field.isOver) {
      const choices = field.choices();
      if (choices.length === 0) {
        terminal.write(`\n${field.pass()}`);
        continue;
      }
      const house =
        field.mover === 'south' ? await askForHouse(table, field.round, choices) : field.richest();
      if (house === null) return 'stopped';
      terminal.write(`\n${field.reap(house).report}\n${field.board.print()}`);
    }
    const { outcome, report } = field.result();
    terminal.write(`\n${report}`);
    return outcome;
  },
};

async function askForHouse(table: Table, round: number, houses: number[]): Promise<number | null> {
  for (;;) {
    const answer = await table.ask(`\nRound ${round} of ${ROUNDS}. Your house: `);
    if (answer === null) return null;
    const house = houses.find((each) => answer === `${each}` || answer === `s${each}`);
    if (house !== undefined) return house;
    table.terminal.write(`Type the number of a house of yours with seeds: ${houses.join(', ')}.`);
  }
}
