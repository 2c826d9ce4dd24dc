// Learn and the site, in real Chromium.
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { readPage } from '../../course';
import { remove } from '../../shared/files';
import { predictionsOf } from '../../shared/markdown-parts';
import { writeSite } from '../site/write';
import { faultsOf, launch, newWork, startServer, withChromium } from '../testing/browser';

withChromium('Learn', () => {
  let work, server, browser, page;
  const errors = [];
  const open = (hash) => page.goto(`${server.address}#/${hash}`);
  const button = (within, name) => within.getByRole('button', { name, exact: true });
  const shows = (within, text) =>
    within.getByText(text).filter({ visible: true }).first().waitFor();
  const topOf = async (selector) => Math.round((await page.locator(selector).boundingBox()).y);

  beforeAll(async () => {
    work = newWork();
    [server, browser] = await Promise.all([startServer(['tiles', '--dir', work.dir]), launch()]);
    page = await browser.newPage({ viewport: { width: 720, height: 800 } });
    page.setDefaultTimeout(120_000);
    page.on('pageerror', (error) => errors.push(error.message));
  });
  afterAll(async () => {
    await Promise.all([browser?.close(), server?.stop()]);
    work.remove();
  });
  afterEach(() => expectNoErrors());
  const expectNoErrors = () => expect(errors.splice(0)).toEqual([]);

  async function expectPredictionAnswers() {
    const [{ choices, answer }] = predictionsOf(readPage('tiles', 'lesson.md'));
    const box = page.locator('.predict').first();
    const choose = (letter) => box.locator(`button[value=${letter}]`).click();
    const wrong = choices.find(({ letter }) => letter !== answer).letter;
    await choose(wrong);
    expect(await box.innerText()).toMatch(new RegExp(`Not ${wrong}\\.\\s+${answer}\\. \\w`));
    await button(box, 'Try again').click();
    expect(await box.innerText()).not.toMatch(/the answer|Run|Not/);
    await choose(answer);
    expect(await box.innerText()).toContain('Right.');
    return box;
  }

  it('answers a prediction at once, and then runs it after the blocks that it goes on from', async () => {
    const [{ choices, answer }] = predictionsOf(readPage('tiles', 'lesson.md'));
    await open('tiles/learn');
    const box = await expectPredictionAnswers();
    await button(box, 'Run').click();

    expect(`\`${await box.locator('.example-note code').last().innerText()}\``).toBe(
      choices.find(({ letter }) => letter === answer).text,
    );
  });

  it("runs a brief's example on the student's class, and again on a save", async () => {
    await open('connect-four/learn/brief/step-1-a-column');
    const example = page.locator('.example', { hasText: 'getMaxDiscs' }).first();
    await button(example, 'Show the objects').click();
    await shows(example, 'All as stated');
    await shows(example.locator('.example-results'), 'C4Col');
    const file = 'connect-four/c4-col.ts';
    work.save(file, `${work.read(file)}\nC4Col.prototype.getMaxDiscs = () => '<b>';`);
    await shows(example, '1 result differs');

    expect(await example.locator('.example-line.bad').innerText()).toMatch(/6\s*yours gives '<b>'/);
  });

  it('runs what is typed, keeps it over a reload, and resets it', async () => {
    const example = page.locator('.example').first();
    const area = example.getByRole('textbox');
    const [before, typed] = [
      await area.inputValue(),
      "console.log('hi');\n1 + 1;\nJSON.parse('');",
    ];
    await area.fill(typed);
    await page.reload();
    await area.press('Control+Enter');
    await shows(example, 'Line 3 throws');

    expect(await area.inputValue()).toBe(typed);
    expect(await example.innerText()).toMatch(/gives 2[^]*SyntaxError[^]*Printed\s+hi/);
    expect(await faultsOf(page)).toEqual([]);
    await area.press('Tab');
    expect(await page.locator(':focus').innerText()).toBe('Run');
    await button(example, 'Reset').click();
    expect(await area.inputValue()).toBe(before);
  });

  it('goes to an anchor, offers one hint at a time, and comes back to the same place', async () => {
    await open('chess/learn/brief');
    await page.locator('summary', { hasText: 'Contents' }).click();
    await page.getByRole('link', { name: 'Step 2:' }).first().click();
    await page.locator('h2:focus').waitFor();
    const heading = `#${await page.locator(':focus').getAttribute('id')}`;
    expect(await topOf(heading)).toBeLessThan(100);
    await page.evaluate('scrollBy(0, -200), new Promise(requestAnimationFrame)');
    const top = await topOf(heading);

    await page.locator('.learn-bar > a', { hasText: 'Hints' }).dispatchEvent('click');
    const hints = page.locator('.prose-hints').first();
    expect((await hints.innerText()).trim()).toBe('Hint 1');
    await hints.getByText('Hint 1').click();
    expect((await hints.innerText()).trim()).toMatch(/^Hint 1\n[^]+\nHint 2$/);

    await page.goBack();
    await shows(page, 'The fine print');
    expect(Math.abs((await topOf(heading)) - top)).toBeLessThanOrEqual(1);
  });

  it('holds the two designs back until the track passes, or the reader insists', async () => {
    await open('tiles/learn/two-designs');
    await shows(page, 'Both designs pass');
    remove(path.join(work.dir, 'tiles', 'design', 'index.ts'));
    await shows(page, 'does not pass yet');

    expect(await page.content()).not.toContain('Both designs pass');
    await button(page, 'Show it all the same').click();
    await shows(page, 'Both designs pass');
  });

  it('makes a site that works from files, with its script or without', async () => {
    const out = fs.mkdtempSync(path.join(work.dir, '..', 'site #'));
    jest.spyOn(console, 'log').mockImplementation(() => undefined);
    writeSite(out, ['tiles']);
    await page.goto(pathToFileURL(path.join(out, 'index.html')).href);
    expect(await faultsOf(page)).toEqual([]);
    await page.getByRole('link', { name: 'Lesson' }).click();
    await expectPredictionAnswers();
    expect(await faultsOf(page)).toEqual([]);

    const plain = await browser.newPage({ javaScriptEnabled: false });
    await plain.goto(page.url());
    await plain.locator('.predict summary').first().click();
    expect(await plain.locator('.predict details').first().innerText()).toMatch(
      /Answer\s+[A-D]\. /,
    );
  });
});
