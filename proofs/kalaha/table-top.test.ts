import { Board } from '@kata/kalaha/board';
import { Game } from '@kata/kalaha/game';
import { PitFrame } from '@kata/kalaha/pit-frame';
import { webGame } from '../../games/kalaha/table-top';
import { plainTools } from '../../tools/web/testing/plain-tools';

const at = (label) => ({ owner: label[0] === 'S' ? 'south' : 'north', number: +label.slice(1) });
const sow = (label) => ({ action: 'sow', pit: at(label) });
const pitOf = (table, label) => table.view().pits.find((pit) => pit.label === label);
const changesOn = (table) =>
  Object.fromEntries(
    table.view().pits.flatMap(({ label, change }) => (change ? [[label, change]] : [])),
  );
const start = (mode, tools = plainTools()) => webGame.start(mode, tools);
const fail = () => {
  throw new Error('Not yet.');
};

afterEach(() => jest.restoreAllMocks());

it('links loose pits by hand, and lets the pit refuse a second link', () => {
  const table = start('places');
  const link = { action: 'link', pit: at('S5'), links: [at('S4'), at('N2')] };
  table.play(link);

  expect(pitOf(table, 'S5')).toMatchObject({ next: at('S4'), opposite: at('N2') });
  expect(pitOf(table, 'S4').next).toBeUndefined();
  expect(() => table.play(link)).toThrow('S5 is already linked.');
});

it('draws the ring that the frame has linked, right or wrong', () => {
  expect(pitOf(start('ring'), 'S0').next).toEqual(at('N6'));

  jest.spyOn(PitFrame.prototype, 'next').mockReturnThis();
  expect(pitOf(start('ring'), 'S0').next).toEqual(at('S0'));
});

it('puts seeds in a pit, and takes them out', () => {
  const table = start('seeds');
  table.play({ action: 'collect', pit: at('N2') });
  table.play({ action: 'drop', pit: at('N2') });
  expect(pitOf(table, 'N2')).toMatchObject({ seeds: '5', change: 1 });

  table.play({ action: 'grab', pit: at('N2') });
  expect(table.view().notes).toEqual(['N2.grab() gives 5']);
});

it('shows what a sowing and its capture have changed', () => {
  const table = start('free');
  table.play({ action: 'grab', pit: at('S2') });
  table.play(sow('S6'));

  expect(changesOn(table)).toEqual({ S6: -4, S5: 1, S4: 1, S3: 1, N5: -4, S0: 5 });
  expect(pitOf(table, 'S2').mark).toBe('last seed');
});

it('still sows while printing and capturing do not work', () => {
  jest.spyOn(Board.prototype, 'print').mockImplementation(fail);
  jest.spyOn(Board.prototype, 'capture').mockImplementation(fail);
  const tools = plainTools();
  const table = start('free', tools);
  table.play(sow('N1'));

  expect(changesOn(table)).toEqual({ N1: -4, N0: 1, S6: 1, S5: 1, S4: 1 });
  expect([...tools.failed]).toEqual(['Capturing', 'Printing the board']);
});

it.each(['free', 'harvest', 'kalaha'])('leaves every rule of sowing to the board in %s', (mode) => {
  expect(() => start(mode).play(sow('S0'))).toThrow('S0 is a store');

  jest.spyOn(Board.prototype, 'sow').mockImplementation(function () {
    this.myStore('north').drop();
    return this.myStore('north');
  });
  const table = start(mode);
  table.play(sow('S0'));
  expect(changesOn(table)).toEqual({ N0: 1 });
});

it('gives each side of Harvest eight turns, and then names the result', () => {
  const table = start('harvest');
  const movers = [];
  while (!table.status().isOver) {
    const pit = table.view().pits.find(({ isPlayable }) => isPlayable);
    const move = table.reply() ?? sow(pit.label);
    table.play(move);
    movers.push(move.pit.owner[0]);
  }

  const scores = `you ${pitOf(table, 'S0').seeds}, the rival ${pitOf(table, 'N0').seeds}.`;
  expect(movers.join('')).toBe('sn'.repeat(8));
  expect(table.status().text).toContain(scores);
});

it('takes turns, and the end, from the game', () => {
  const table = start('kalaha');
  table.play(sow('S4'));
  expect(table.status().text).toBe('South moves again.');
  table.play(sow('S6'));
  expect(table.status().text).toBe('North to move.');
  table.play(sow('S1'));
  expect(table.view().notes).toEqual(["It is North's turn: pick in the top row."]);

  jest.spyOn(Game.prototype, 'isOver').mockReturnValue(true);
  jest.spyOn(Game.prototype, 'winner').mockReturnValue('north');
  expect(table.status()).toMatchObject({ text: 'South 1, North 0. North wins!', isOver: true });
});
