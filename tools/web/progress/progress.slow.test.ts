import assert from 'node:assert';
import fs from 'node:fs';
import { bugsOf, KataFolder } from '../../course';
import { StateFile } from '../../student/state';
import { faultsOf, launch, newWork, startServer, withChromium } from '../testing/browser';

const BOARD = 'connect-four/c4-board.ts';
const COLUMNS = 'Array.from({ length: COLUMNS }, () => new C4Col())';

withChromium('the Progress screen', () => {
  let work, server, browser, page, sound;
  const errors = [];
  const open = async (address) => {
    const tab = await browser.newPage({ viewport: { width: 720, height: 900 } });
    tab.setDefaultTimeout(120_000);
    tab.on('pageerror', (error) => errors.push(error));
    await tab.goto(server.address + address);
    return tab;
  };
  const shows = (text, selector = '.progress-results') =>
    page.locator(selector, { hasText: text }).first().waitFor();
  const addressOf = (tab) => new URL(tab.url()).hash;

  beforeAll(async () => {
    work = newWork();
    sound = work.read(BOARD);
    const env = { BOARDWORK_TIMEOUT: '3000' };
    [server, browser] = await Promise.all([
      startServer(['connect-four', '--dir', work.dir], { env }),
      launch(),
    ]);
    page = await open('');
    await shows('Every spec passes');
  });
  afterEach(() => assert.deepEqual(errors, []));
  afterAll(async () => {
    await Promise.all([browser?.close(), server?.stop()]);
    work.remove();
  });

  it('follows a save to what it broke, and names the mistake at its line', async () => {
    const visits = await page.evaluate('history.length');
    work.save(BOARD, sound.replace(COLUMNS, 'Array(COLUMNS).fill(new C4Col())'));
    await shows('Read about this mistake', '.progress-diagnosis');
    await shows('A save broke', '[role=status]');

    const step = /\d+/.exec(await page.textContent('h1'))[0];
    expect(addressOf(page)).toBe(`#/connect-four/progress/steps/${step}`);
    expect(await page.evaluate('history.length')).toBe(visits);
    expect(await page.textContent('.progress-diagnosis mark')).toContain('.fill(new C4Col())');
    expect(await page.getAttribute('.progress-diagnosis a', 'href')).toMatch(/learn\/.*mistakes/);
  });

  it('keeps the mistake, the focus and an open fold through a save', async () => {
    const fold = page.locator('.progress-rules details', { hasText: 'shares neither discs' });
    await page.getByRole('button', { name: 'Show a hint' }).press('Enter');
    await shows('Hint 1 of 3');
    await fold.locator('summary').press('Enter');
    await fold.locator('.position').first().waitFor();
    const named = await page.$('.progress-verdict .progress-diagnosis');
    const line = Number(await page.getAttribute('.progress-verdict mark', 'data-line'));

    work.save(BOARD, `console.log('<b>mine</b>');\n${work.read(BOARD)}`);
    await page.waitForSelector(`.progress-verdict mark[data-line="${line + 1}"]`);
    await shows('<b>mine</b>');
    await shows('A save broke', '[role=status]');

    expect(await named.evaluate((element) => element.isConnected)).toBe(true);
    expect(await fold.locator('summary:focus + .progress-failure').count()).toBe(1);
    const step = Number(addressOf(page).split('/').at(-1));
    expect(new StateFile(work.dir, 'hints').get(`connect-four/${step}`)).toBe(1);
    expect(await faultsOf(page)).toEqual([]);
  });

  it('shows no old verdict during an endless loop, and recovers', async () => {
    work.save(BOARD, `for (;;) {}\n${sound}`);
    await shows('Still running');
    expect(await page.locator('.progress-failure, .progress-results .passes').count()).toBe(0);

    work.save(BOARD, sound);
    await shows('Every spec passes');
  });

  it('moves the session for every tab, and lets Back return', async () => {
    const other = await open('#/connect-four/progress/steps/2');
    await shows('Step 2:', 'h1');
    await page.getByRole('link', { name: /^Step 3:/ }).click();
    await other.waitForURL(/steps\/3$/);
    await page.goBack();
    await other.waitForURL(/steps\/2$/);

    await other.getByLabel('Kata', { exact: true }).selectOption('tiles');
    await page.waitForURL(/tiles\/progress\/steps\/\d+$/);
    await page.evaluate("location.hash = '#/tiles/progress/steps/1'");
    await other.waitForURL(/steps\/1$/);
    await page.evaluate("location.hash = '#/tiles/progress/nonsense/99'");
    await page.waitForURL(/steps\/1$/);
    expect(addressOf(other)).toBe('#/tiles/progress/steps/1');
    await other.close();
  });

  it('names no bug of the tests track before it is caught', async () => {
    const [first, ...others] = bugsOf('tiles');
    const folder = new KataFolder(work.dir, 'tiles');
    for (const file of folder.testFiles) fs.rmSync(folder.fullPath(file));
    work.save(
      'tiles/my.test.ts',
      `import { Piece } from './piece';
      test('upper case', () => expect(new Piece('q').getLetter()).toBe('Q'));
      test('idle', () => {});`,
    );
    await page.getByRole('link', { name: 'Your tests', exact: true }).click();
    await page.getByRole('link', { name: /^Step 1:.*at large/ }).click();
    await shows(`Caught: ${first.mistake}`);
    await shows('This test checks nothing');

    const html = await page.content();
    expect(others.filter((bug) => html.includes(bug.mistake) || html.includes(bug.hint))).toEqual(
      [],
    );
  });
});
