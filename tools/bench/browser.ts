import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { UserError } from '../shared/user-error';
import { median } from './figures';

const OPENINGS = 3;

export function findChromium(): string {
  const found = (process.env.PATH ?? '')
    .split(path.delimiter)
    .flatMap((folder) =>
      ['chromium', 'chromium-browser', 'google-chrome'].map((name) => path.join(folder, name)),
    )
    .find((file) => fs.existsSync(file));
  if (found) return found;
  throw new UserError('The benchmark opens pages in Chromium, which is not on the PATH.');
}

/** From asking for the page until its scripts have run and it has been drawn. */
export async function timeOpening(executablePath: string, file: string): Promise<number> {
  const { chromium } = await import('playwright-core');
  const browser = await chromium.launch({ executablePath });
  try {
    const times: number[] = [];
    while (times.length < OPENINGS) {
      const page = await browser.newPage();
      const start = performance.now();
      await page.goto(pathToFileURL(file).href, { timeout: 0 });
      await page.evaluate('new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))');
      times.push(performance.now() - start);
      await page.close();
    }
    return median(times);
  } finally {
    await browser.close();
  }
}
