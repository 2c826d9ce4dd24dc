import fs from 'node:fs';
import path from 'node:path';
import { chromium } from 'playwright-core';

const executablePath = (process.env.PATH ?? '')
  .split(path.delimiter)
  .map((folder) => path.join(folder, 'chromium'))
  .find(fs.existsSync);

export const withChromium =
  executablePath || process.platform === 'linux' ? describe : describe.skip;

export function launch() {
  return chromium.launch({ executablePath });
}
