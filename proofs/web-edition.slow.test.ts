// One student's evening in the web view, in an edition, with the network cut off.
import assert from 'node:assert';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { boardwork } from '../tools/cli/testing/boardwork';
import { loadKatas } from '../tools/course';
import { writeVariant } from '../tools/runner/testing/variant';
import { remove } from '../tools/shared/files';
import { lendPackages } from '../tools/shared/testing/bundle-checks';
import { faultsOf, launch, startServer, withChromium } from '../tools/web/testing/browser';
import { chooseMode, movesMade, settled } from '../tools/web/testing/play';

const COLUMNS = 'Array.from({ length: COLUMNS }, () => new C4Col())';
const DROP = 'this.columnAt(column).addDisc(this.turn);';

withChromium('a student edition', () => {
  let root, server, browser, page, sound;
  const strays = [];

  const boardFile = () => path.join(root, 'exercises', 'connect-four', 'c4-board.ts');
  const save = (text) => fs.writeFileSync(boardFile(), text);
  const open = (place) => page.goto(`${server.address}#/${place}`);
  const shows = (text, selector = 'body') =>
    page.locator(selector, { hasText: text }).first().waitFor();
  const drop = async (column) => {
    await page.locator(`.play-board [data-column="${column}"]`).first().click();
    return settled(page);
  };

  beforeAll(async () => {
    root = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'boardwork édition-')));
    const { status, stderr } = boardwork(['init', root]);
    if (status !== 0) throw new Error(stderr);
    lendPackages(root);
    [server, browser] = await Promise.all([startServer(['connect-four'], { root }), launch()]);
    page = await browser.newPage({ viewport: { width: 720, height: 900 } });
    page.setDefaultTimeout(120_000);
    page.on('pageerror', (error) => strays.push(error.message));
    await page.route(
      (url) => !url.href.startsWith(server.address),
      (route) => (strays.push(route.request().url()), route.abort()),
    );
  });
  afterEach(() => assert.deepEqual(strays.splice(0), []));
  afterAll(async () => {
    await Promise.all([browser?.close(), server?.stop()]);
    remove(root);
  });

  it('opens on the first step, and changes its verdict on a save', async () => {
    await page.goto(server.address);
    await shows('Step 1: A column', 'h1');
    await shows(/not written/i, '.progress-verdict');
    expect(await faultsOf(page)).toEqual([]);

    for (const { id } of loadKatas()) writeVariant(path.join(root, 'exercises'), id);
    sound = fs.readFileSync(boardFile(), 'utf8');
    await shows('Every spec passes');
  });

  it('names a mistake, and shows the shared column in the object diagram', async () => {
    save(sound.replace(COLUMNS, 'Array(COLUMNS).fill(new C4Col())'));
    await shows('.fill(new C4Col())', '.progress-diagnosis mark');

    await open('connect-four/inside/bench/C4Board');
    await page.getByLabel('A line of TypeScript').press('Enter');
    await shows('7 references to this one C4Col', '.dg svg text');
    expect(await page.locator('.dg-reference.dg-shared').count()).toBe(7);
  });

  it('recovers from an endless loop, in a game and in the specs', async () => {
    save(sound.replace(DROP, `while (column === 3);\n${DROP}`));
    await open('connect-four/play');
    await chooseMode(page, 'two');
    await drop(0);
    await drop(3);
    await shows('while (column === 3);', '.play-setback');
    await open('connect-four/progress');
    await shows('while (column === 3);', '.progress-verdict mark');

    save(sound);
    await shows('Every spec passes');
    await open('connect-four/play');
    await settled(page);
    await drop(3);
    expect(await movesMade(page)).toBe(2);
  });

  it('carries on with the game when the server is killed and started again', async () => {
    await server.stop('SIGKILL');
    await shows('The server has stopped');
    server = await startServer(['connect-four'], { root });
    await page.getByText('The server has stopped').waitFor({ state: 'detached' });
    await settled(page);
    await drop(3);

    expect(await movesMade(page)).toBe(3);
  });

  it('is played to the end by keyboard', async () => {
    await page.getByRole('button', { name: 'New game' }).press('Enter');
    await settled(page);
    await page.getByRole('switch').focus();
    const turns = 'Enter ArrowRight Space ArrowLeft '.repeat(3);
    for (const key of `Tab ${turns}Enter`.split(' ')) await page.keyboard.press(key);
    await shows('X wins!', '.play-status');

    expect(await settled(page)).toBe('over');
    await chooseMode(page, 'rival');
  });

  it.each(loadKatas().map(({ id }) => id))('plays %s to its end by clicks', async (id) => {
    const { playToEnd } = await import(`../tools/web/testing/play-${id}`);
    await open(`${id}/play`);
    await page
      .getByLabel('Kata', { exact: true })
      .and(page.locator(`:has([value="${id}"]:checked)`))
      .waitFor();
    await playToEnd(page);

    expect(await settled(page)).toBe('over');
    expect(await movesMade(page)).toBeGreaterThan(3);
  });
});
