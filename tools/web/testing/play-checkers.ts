// Plays draughts by clicks.
import { chooseMode, settled } from './play';

/** A short game with chains of jumps in it. */
const GAME = 'GAME';

/** By its row and column, such as `21`. */
export function checkersSquare(page, [row, column]) {
  return page.locator(`.checkers-board [data-row="${row}"][data-column="${column}"]`);
}

/** Clicks the squares of moves such as `'21-30 52-41'`. */
export async function playMoves(page, moves) {
  for (const name of moves.match(/\d\d/g)) {
    await checkersSquare(page, name).click();
    await settled(page);
  }
}

/** Gives the last status. */
export async function playToEnd(page) {
  await chooseMode(page, 'two');
  await playMoves(page, GAME);
  return page.locator('.play-status.is-won [role=status]').textContent();
}
