import { settled } from './play';

/** Always adds to the tallest pile with room. `pick` is given its square. */
export async function playToEnd(page, pick = (square) => square.click()) {
  while ((await settled(page)) !== 'over') {
    const squares = page.locator('.play-board [data-try]');
    await pick(squares.first());
  }
}
