// Plays draughts by clicks.
import { chooseMode, settled } from './play';

/** A short game with chains of jumps in it. */
const GAME = `
  27-36 54-45 36-54 65-43 23-32 76-65 32-54-76 52-43 21-30 74-65 76-54-32 50-41
  30-52-74 61-52 74-65 72-63 65-47 52-43 32-54-72 70-61 72-50 67-56 47-65`;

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
