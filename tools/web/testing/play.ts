// The Play screen, for any kata.

/** Waits until the rival has replied and nothing is queued. Gives `'ready'` or `'over'`. */
export async function settled(page) {
  const board = page.locator('.play-board:is([data-state=ready], [data-state=over])');
  return board.getAttribute('data-state');
}

export async function chooseMode(page, id) {
  await settled(page);
  await page.getByLabel('Game', { exact: true }).selectOption(id);
  return settled(page);
}

export async function movesMade(page) {
  await settled(page);
  return Number(await page.locator('.play-board').getAttribute('data-moves'));
}
