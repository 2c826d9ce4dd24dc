// The boards of Kalaha and Tiles, which share one server and one browser to save time.
import { writeUpToStep } from '../../tools/authoring/course/up-to-step';
import {
  faultsOf,
  launch,
  newWork,
  startServer,
  withChromium,
} from '../../tools/web/testing/browser';
import { chooseMode, settled } from '../../tools/web/testing/play';
import * as kalaha from '../../tools/web/testing/play-kalaha';
import * as tiles from '../../tools/web/testing/play-tiles';

withChromium('in Chromium', () => {
  let work, server, browser, page;
  const open = async (kataId) => {
    await page.goto(`${server.address}#/${kataId}/play`);
    await page.locator(`.play-board .${kataId}`).waitFor();
    await settled(page);
  };
  const button = (name) => page.getByRole('button', { name, exact: typeof name === 'string' });
  const textOf = async (selector) => (await settled(page), page.locator(selector).innerText());

  beforeAll(async () => {
    work = newWork();
    [server, browser] = await Promise.all([startServer(['--dir', work.dir]), launch()]);
    page = await browser.newPage({ viewport: { width: 720, height: 800 } });
  });

  afterAll(async () => {
    await Promise.all([browser?.close(), server?.stop()]);
    work.remove();
  });

  it('sows by keyboard, shows a refusal, and plays Kalaha to its end', async () => {
    await open('kalaha');
    await button('South house 5, 4 seeds').press('ArrowRight');
    await page.keyboard.press('Enter');
    await button('South store, 1 seed, 1 more').waitFor();
    await page.keyboard.press('Enter');
    expect(await textOf('.play-setback')).toContain('S4 has no seeds to sow.');
    expect(await faultsOf(page)).toEqual([]);

    await button('New game').click();
    expect(await kalaha.playToEnd(page)).toMatch(/^South \d+, North \d+\. \w+ wins!$/);
    expect(await kalaha.playToEnd(page, 'harvest')).toMatch(/^The harvest is in/);
  });

  it('shows the seeds before sowing is written, and names its step', async () => {
    await chooseMode(page, 'free');
    writeUpToStep(work.dir, 'kalaha', 5);
    await page.locator('.play-waiting').waitFor();
    await button('North house 2, 4 seeds').click();

    expect(await textOf('.play-setback')).toMatch(/step 7/i);
  });

  it('plays the word duel to its end', async () => {
    await open('tiles');
    expect(await faultsOf(page)).toEqual([]);

    expect(await tiles.playToEnd(page)).toMatch(/^You [1-9]\d*, the rival \d+\./);
  });

  it('puts a tile on the table before it has a value, and shows a refusal', async () => {
    await chooseMode(page, 'pieces');
    await button('q').click();
    await page.getByText('Q, 10 points, 1 in the bag').waitFor();
    writeUpToStep(work.dir, 'tiles', 2);

    expect(await textOf('.play-waiting')).toContain('Step 3');
    expect(await textOf('.tiles-loose .unseen')).toBe('Q');
    await button('7').click();
    expect(await textOf('.play-setback')).toContain('"7" is not a letter from A to Z.');
  });
});
