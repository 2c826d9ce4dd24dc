// Plays Kalaha by clicks.
import { chooseMode, settled } from './play';

/** More than any game of six houses and four seeds takes when it is played like this. */
const MOST_MOVES = 200;

/** Always sows the first valid house, and gives the last status. `harvest` is the other game. */
export async function playToEnd(page, mode = 'kalaha') {
  await chooseMode(page, mode);
  for (let move = 0; (await settled(page)) !== 'over'; move++) {
    if (move === MOST_MOVES) throw new Error(`Kalaha has not ended after ${move} moves.`);
    await page.locator('.kalaha-pit[data-try]').first().click();
  }
  return page.locator('.play-status [role=status]').textContent();
}
