// `boardwork web` on a folder of work, in real Chromium.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { loadKatas, ROOT } from '../../course';
import { writeVariant } from '../../runner/testing/variant';
import { remove } from '../../shared/files';

export { launch, withChromium } from '../../grading/report/testing/browser';

export const WIDTHS = [390, 720, 1280];

/** Resolves once the address is printed. `args` follow `web --no-open`. */
export async function startServer(args = [], { root = ROOT, env = {} } = {}) {
  const command = [path.join(root, 'bin', 'boardwork.js'), 'web', '--no-open', ...args];
  const child = spawn(process.execPath, command, {
    cwd: root,
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const stop = async (signal = 'SIGTERM') => {
    child.kill(signal);
    await exited;
  };
  for await (const line of createInterface(child.stdout)) {
    const address = /http:\S+/.exec(line)?.[0];
    if (address) return { address, stop };
  }
  throw new Error('The server ended without printing an address.');
}

/** A scratch folder shaped like exercises/. Every kata is solved, until `save` changes it. */
export function newWork() {
  const home = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'boardwork web-')));
  const dir = path.join(home, 'exercises');
  for (const { id } of loadKatas()) writeVariant(dir, id);
  return {
    dir,
    read: (file) => fs.readFileSync(path.join(dir, file), 'utf8'),
    save: (file, text) => fs.writeFileSync(path.join(dir, file), text),
    remove: () => remove(home),
  };
}

/** All that axe objects to, and whatever sticks out of the window, at each width, light and dark. */
export async function faultsOf(page) {
  await page.evaluate(fs.readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8'));
  const faults = [];
  const size = page.viewportSize();
  for (const width of WIDTHS) {
    for (const colorScheme of ['light', 'dark']) {
      await page.setViewportSize({ width, height: 800 });
      await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
      const found = await page.evaluate(`axe.run().then(({ violations }) => [
        ...violations.map(({ id, nodes }) => id + ': ' + nodes[0].html.slice(0, 160)),
        ...(document.documentElement.scrollWidth > innerWidth ? ['wider than the window'] : []),
      ])`);
      faults.push(...found.map((fault) => `${width} px, ${colorScheme}: ${fault}`));
    }
  }
  await page.setViewportSize(size);
  await page.emulateMedia({ colorScheme: 'light' });
  return faults;
}
