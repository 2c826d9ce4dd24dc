import type { Terminal } from '@boardwork/given';
import { Board } from './board';

/**
 * The test program. It calls every method of `Pit` and `Board`, and shows the name, the arguments
 * and the result of each call. It reads no input.
 *
 * @param terminal Where to write.
 * @param houses How many houses each player has, 1 or more.
 * @param seeds How many seeds each house starts with, 1 or more.
 * @step 9
 */
export function demo(terminal: Terminal, houses: number, seeds: number): void {
  // Each part gets a new board, so that it does not depend on what the others did.
  for (const showPart of [showPlaces, showSeeds, showSowing, showCapturing]) {
    showPart(terminal, new Board(houses, seeds));
  }
}

function showPlaces(terminal: Terminal, board: Board): void {
  const house = board.getPit('south', 1);
  const store = board.myStore('north');
  terminal.write(`Places\n  getPit(south, 1) -> ${house.label}`);
  terminal.write(`  myStore(north) -> ${store.label}`);
  for (const pit of [house, store]) {
    terminal.write(`  ${pit.label}.printFrame() -> ${pit.printFrame()}`);
    terminal.write(`  ${pit.label}.next() -> ${pit.next().label}`);
    terminal.write(`  ${pit.label}.getOpposite() -> ${pit.getOpposite()?.label ?? 'none'}`);
    terminal.write(`  ${pit.label}.isStore() -> ${pit.isStore()}`);
    terminal.write(`  ${pit.label}.belongsTo(south) -> ${pit.belongsTo('south')}`);
  }
}

function showSeeds(terminal: Terminal, board: Board): void {
  const pit = board.getPit('south', 1);
  terminal.write(`\nSeeds\n  S1.print() -> ${pit.print()}`);
  terminal.write(`  S1.isEmpty() -> ${pit.isEmpty()}`);
  terminal.write(`  S1.grab() -> ${pit.grab()}`);
  terminal.write(`  S1.isEmpty() -> ${pit.isEmpty()}`);
  pit.drop();
  terminal.write(`  S1.drop() leaves ${pit.print()}`);
  pit.collect(10);
  terminal.write(`  S1.collect(10) leaves ${pit.print()}`);
  terminal.write(`  S1.getSeeds() -> ${pit.getSeeds()}`);
}

function showSowing(terminal: Terminal, board: Board): void {
  terminal.write(`\nSowing\n  print() ->\n${board.print()}`);
  const last = board.sow('south', 1);
  terminal.write(`  sow(south, 1) -> ${last.label}, and leaves\n${board.print()}`);
  terminal.write(`  houseSeeds(south) -> ${board.houseSeeds('south')}`);
  terminal.write(`  score(south) -> ${board.score('south')}`);
}

function showCapturing(terminal: Terminal, board: Board): void {
  const house = board.getPit('south', 1);
  house.grab();
  house.drop();
  terminal.write(`\nCapturing, with one seed in S1\n${board.print()}`);
  for (const player of ['north', 'south'] as const) {
    board.capture(player, house);
    terminal.write(`  capture(${player}, ${house.label}) leaves\n${board.print()}`);
  }
}
