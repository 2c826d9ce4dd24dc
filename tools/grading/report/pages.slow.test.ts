import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { listFiles, remove } from '../../shared/files';
import { studentFile } from './links';
import { launch, withChromium } from './testing/browser';
import { HOSTILE, STUDENTS, writeTerm } from './testing/term';

const AXE = fs.readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8');
/** A4, less its margins. */
const PAPER = 718;

const home = fs.mkdtempSync(path.join(os.tmpdir(), 'boardwork report-'));
afterAll(() => remove(home));
// Enough of them for the heat map to scroll under its header.
const others = Array.from({ length: 25 }, (_, at) => ({ id: `${at}`, name: `Other ${at}` }));
const out = writeTerm(home, { students: [...STUDENTS, ...others] });
const PAGES = {
  overview: 'report.html',
  student: `report-files/${studentFile('ada')}`,
  unmarked: `report-files/${studentFile(HOSTILE)}`,
  step: 'report-files/rules-chess-4.html',
  match: listFiles(out).find((name) => name.includes('match-')),
};

/** In the page: text that is past an edge, or that overflows its own box. */
const CUT_OFF = `[...document.body.querySelectorAll('*')].filter((each) => {
  const { left, right, width } = each.getBoundingClientRect();
  const isWider = each.clientWidth > 0 && each.scrollWidth > each.clientWidth + 1;
  return width > 0 && each.textContent.trim() && (left < 0 || right > innerWidth || isWider);
}).map((each) => each.outerHTML.slice(0, 120))`;

/** In the page: notes each element that has the focus while something else is drawn over it. */
const WATCH_FOCUS = `globalThis.seen = new Set(); globalThis.covered = [];
addEventListener('keyup', () => {
  const focused = document.activeElement;
  if (focused === document.body) return;
  seen.add(focused);
  const isShown = [...focused.getClientRects()].some(({ x, y, width, height }) =>
    focused.contains(document.elementFromPoint(x + width / 2, y + height / 2)));
  if (!isShown) covered.push(focused.outerHTML);
});
[...document.querySelectorAll('a, button, input, summary')].filter((each) => each.checkVisibility()).length`;

withChromium('the report in Chromium', () => {
  const events = [];
  let browser;
  let page;
  const names = () => page.locator('.map tbody tr:visible a').allInnerTexts();
  const unfold = () =>
    page.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))");

  async function open(kind, width, media = {}) {
    await page.goto('about:blank');
    await page.setViewportSize({ width, height: 700 });
    await page.emulateMedia({ media: 'screen', colorScheme: 'light', ...media });
    await page.goto(pathToFileURL(path.join(out, PAGES[kind])).href);
  }

  beforeAll(async () => {
    browser = await launch();
    page = await browser.newPage();
    page.setDefaultTimeout(120_000);
    for (const kind of ['request', 'dialog', 'console', 'pageerror']) {
      page.on(kind, () => events.push(kind));
    }
  });
  afterAll(() => browser?.close());

  describe.each(Object.keys(PAGES))('the %s page', (kind) => {
    it("loads nothing else, and shows people's text as text", async () => {
      events.length = 0;
      await open(kind, 390);
      expect(events).toEqual(['request']);
      expect(await page.locator('script, img').count()).toBe(kind === 'overview' ? 1 : 0);
      expect(await page.textContent('main')).toContain(HOSTILE.replace('\u202e', '�'));
    });

    it.each([
      [390, 'light'],
      [1300, 'dark'],
    ])('cuts nothing off at %i px, and passes axe in both themes', async (width, first) => {
      await open(kind, width, { colorScheme: first });
      await unfold();
      expect(await page.evaluate(CUT_OFF)).toEqual([]);

      await page.evaluate(AXE);
      const faults = (options) =>
        page.evaluate(`axe.run(${options}).then(({ violations }) =>
          violations.map(({ id, nodes }) => [id, nodes[0].html, nodes[0].failureSummary]))`);
      expect(await faults('')).toEqual([]);
      if (width === 390) return;
      await page.emulateMedia({ colorScheme: 'light' });
      expect(await faults("{ runOnly: ['color-contrast', 'link-in-text-block'] }")).toEqual([]);
    });

    it('prints all of itself, in dark ink, with what is folded too', async () => {
      await open(kind, PAPER, { media: 'print', colorScheme: 'dark' });
      expect(await page.evaluate(CUT_OFF)).toEqual([]);
      const unseen = `[...document.querySelectorAll('main :is(li, pre, a, td.s0, td.s4)')]
        .filter((each) => !each.checkVisibility()).length`;
      expect(await page.evaluate(unseen)).toBe(0);
      expect(await page.evaluate('getComputedStyle(document.body).colorScheme')).toBe('light');
    });

    it('can be gone through by keyboard, with the focus always in sight', async () => {
      await open(kind, kind === 'overview' ? 1300 : 390);
      const stops = await page.evaluate(WATCH_FOCUS);
      // Backwards, which is when the focus can slide under a header.
      for (let stop = 0; stop < stops; stop++) await page.keyboard.press('Shift+Tab');
      expect(await page.evaluate('[seen.size, covered]')).toEqual([stops, []]);
    });
  });

  it('finds a name in any order and without its accents, and keeps the list through Back', async () => {
    await open('overview', 1280);
    const search = page.getByRole('searchbox');
    await search.fill('ada example');
    expect(await names()).toEqual(['Example, Ada']);
    await search.fill('lukasz soren');
    expect(await names()).toEqual(['Søren Łukasz']);

    await search.fill('team red');
    await page.getByRole('button', { name: 'Student' }).click({ clickCount: 2 });
    await page.locator('.map').getByRole('link', { name: 'Ada' }).click();
    await page.getByRole('link', { name: 'Next' }).click();
    await page.waitForURL(new RegExp(studentFile('soren')));
    await page.goBack();
    expect(await page.title()).toBe('Example, Ada');
    await page.goBack();
    expect(await search.inputValue()).toBe('team red');
    expect(await names()).toEqual(['Søren Łukasz', 'Example, Ada']);
  });

  it('leads from a rule to who failed it, and on to their line', async () => {
    await open('overview', 390);
    await page.locator('#missed').getByRole('link', { name: 'secret of step 4' }).click();
    await page.locator('.rule:target').getByRole('link', { name: 'Søren' }).click();
    await page.waitForURL(/student-/);
    const note = page.locator('.note:has(:target)');
    expect(await note.innerText()).toMatch(/secret of step 4[^]*ChessRook.canReach/);
  });
});
