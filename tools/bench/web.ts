// The web view in real Chromium, opened from watch mode as a student opens it.
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import type { Kata } from '../course';
import { findChromium } from './browser';
import { delay, type Figure, median } from './figures';
import { WatchSession } from './watch-session';
import { Work } from './work';

const SAVES = 8;
const MOVES = 12;
const MAX_CLICKS_PER_MOVE = 12;
const MS_BETWEEN_SAVES = 700;
const TARGET_MS = 100;
const HALF_A_LAPTOP = { width: 720, height: 900 };
const BOARD = '.play-board';

/** @param withSaves Whether to time verdicts as well as moves. */
export async function measureWeb(
  scratch: string,
  kata: Kata,
  withSaves: boolean,
): Promise<Figure[]> {
  const work = new Work(path.join(scratch, 'exercises'), kata, 'web');
  const { chromium } = await import('playwright-core');
  const browser = await chromium.launch({ executablePath: findChromium() });
  const session = new WatchSession(work, work.place.step);
  try {
    await session.ready();
    const address = await session.openWebView();
    const page = await browser.newPage({ viewport: HALF_A_LAPTOP });
    page.setDefaultTimeout(120_000);
    await page.goto(address);
    const verdicts = withSaves ? [await timeVerdicts(page, session, work)] : [];
    await page.goto(`${address}#/${kata.id}/play`);
    return [...verdicts, ...(await timeMoves(page))];
  } finally {
    await Promise.all([browser.close(), session.quit()]);
  }
}

/** Every other save breaks the file, so that half of the verdicts are failures with code to draw. */
async function timeVerdicts(page: Page, session: WatchSession, work: Work): Promise<Figure> {
  const { file } = work.place;
  const sound = fs.readFileSync(file, 'utf8');
  const [inTerminal, later]: number[][] = [[], []];
  await page.waitForSelector('.progress-verdict[data-run]');
  while (later.length < SAVES) {
    await pause(MS_BETWEEN_SAVES);
    const ending = later.length % 2 === 0 ? `throw new Error('${later.length}');\n` : '';
    await expectDrawing(page, '.progress-verdict', 'run');
    const start = Date.now();
    const ms = await session.saveForStep(() => fs.writeFileSync(file, sound + ending));
    inTerminal.push(ms);
    later.push(Number(await page.evaluate('drawn')) - start - ms);
    await session.ready();
  }
  return delay('a verdict in the page, after the terminal', later, TARGET_MS, median(inTerminal));
}

/** A board marks a click worth trying. One that only selects a piece is not timed. */
async function timeMoves(page: Page): Promise<Figure[]> {
  const board = page.locator(BOARD);
  const settled = page.locator(`${BOARD}:is([data-state=ready], [data-state=over])`);
  const hint = board.locator('[data-try]').first();
  await settled.waitFor();
  // A kata without a board of its own is played by typing.
  if ((await hint.count()) === 0) return [];
  await page.evaluate("addEventListener('pointerdown', () => (window.clicked = Date.now()), true)");
  const times: number[] = [];
  for (let clicks = 0; times.length < MOVES; clicks++) {
    if (clicks > MOVES * MAX_CLICKS_PER_MOVE) throw new Error('The clicks made too few moves.');
    if ((await settled.getAttribute('data-state')) === 'over') {
      await page.getByRole('button', { name: 'New game' }).first().click();
      continue;
    }
    const before = await board.getAttribute('data-moves');
    await expectDrawing(page, BOARD, 'moves');
    await hint.click();
    await page.evaluate('new Promise(requestAnimationFrame)');
    if ((await settled.getAttribute('data-moves')) === before) continue;
    times.push(Number(await page.evaluate('drawn.then((at) => at - clicked)')));
  }
  return [delay('a click to its move on the board', times, TARGET_MS)];
}

/** Has the page's `drawn` give the time of the first frame in which this number has gone up. */
async function expectDrawing(page: Page, selector: string, name: string): Promise<void> {
  await page.evaluate(`{
    const read = () => Number(document.querySelector('${selector}')?.dataset.${name});
    const before = read();
    window.observer?.disconnect();
    window.drawn = new Promise((resolve) => {
      window.observer = new MutationObserver(() => {
        if (read() > before) requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
      });
      observer.observe(document.body, { subtree: true, childList: true, attributes: true });
    });
    undefined;
  }`);
}
