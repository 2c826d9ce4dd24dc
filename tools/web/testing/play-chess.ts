// Plays chess by clicks.
import { chooseMode, settled } from './play';

/** By its name, such as `e4`. */
export function chessSquare(page, name) {
  return page.locator(`.chess-board [aria-label^="${name},"]`);
}

/** Clicks the squares of moves such as `'e2e4 e7e5'`. */
export async function playMoves(page, moves) {
  for (const name of moves.match(/\w\d/g)) {
    await chessSquare(page, name).click();
    await settled(page);
  }
}

/** The shortest mate that there is. Gives the last status. */
export async function playToEnd(page) {
  await chooseMode(page, 'two');
  await playMoves(page, 'f2f3 e7e5 g2g4 d8h4');
  return page.locator('.play-status.is-won [role=status]').textContent();
}
