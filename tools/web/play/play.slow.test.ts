import fs from 'node:fs';
import path from 'node:path';
import { boardwork } from '../../cli/testing/boardwork';
import { readStubs } from '../../course';
import { faultsOf, launch, newWork, startServer, withChromium } from '../testing/browser';
import { chooseMode, movesMade, settled } from '../testing/play';
import { playToEnd } from '../testing/play-connect-four';

jest.setTimeout(120_000);

const BOARD = 'connect-four/c4-board.ts';
const DROP = 'this.columnAt(column).addDisc(this.turn);';

withChromium('the Play screen', () => {
  let work, home, server, browser, page, solved;

  beforeAll(async () => {
    work = newWork();
    solved = work.read(BOARD);
    home = path.join(work.dir, '..', 'own');
    fs.mkdirSync(home);
    boardwork(['new', 'nim'], { cwd: home });
    fs.cpSync(path.join(home, 'solutions', 'nim'), path.join(work.dir, 'nim'), { recursive: true });
    const env = { BOARDWORK_KATAS: home };
    [server, browser] = await Promise.all([startServer(['--dir', work.dir], { env }), launch()]);
    page = await browser.newPage({ viewport: { width: 720, height: 800 }, hasTouch: true });
    page.setDefaultTimeout(60_000);
    await page.goto(`${server.address}#/connect-four/play`);
  });

  afterAll(async () => {
    await Promise.all([browser?.close(), server?.stop()]);
    work.remove();
  });

  const textOf = (selector) => page.locator(selector).innerText();
  const shown = (text) => page.getByText(text).first().waitFor();
  const press = (name) => page.getByRole('button', { name }).click();
  const slot = (column, row) =>
    page.getByRole('gridcell', { name: `column ${column}, row ${row}` });
  const discs = () =>
    page.$$eval('[role=gridcell]:not([aria-label$=empty])', (cells) =>
      cells.map((cell) => cell.ariaLabel.match(/[\dXO]/g).join('')).sort(),
    );

  /** All at once, with no answer in between. */
  async function drop(...columns) {
    await page.evaluate((all) => {
      for (const column of all) document.querySelector(`[data-column="${column}"]`).click();
    }, columns);
    await settled(page);
  }

  /** Resolves when the game has been replayed on that code. */
  async function saveBoard(source) {
    const replayed = page.waitForResponse('**/play/table');
    work.save(BOARD, source);
    await replayed;
    await settled(page);
  }

  it("is played to the end by clicks, against the student's own best player", async () => {
    await playToEnd(page);

    expect(await textOf('.play-status p')).toBe('Your MinimaxPlayer wins.');
    expect(await page.locator('.c4-in-line').count()).toBeGreaterThanOrEqual(4);
  });

  it('is played to the end by touch, and undoes a whole turn', async () => {
    await chooseMode(page, 'rival');
    await playToEnd(page, (square) => square.tap());
    const moves = await movesMade(page);
    await press('Undo');

    expect(await movesMade(page)).toBe(moves - 2 + (moves % 2));
    expect(await settled(page)).toBe('ready');
  });

  it('is played to the end by keyboard', async () => {
    await chooseMode(page, 'two');
    await page.getByRole('switch').focus();
    const turns = 'Enter ArrowRight Space ArrowLeft '.repeat(3);
    for (const key of `Tab ${turns}Enter`.split(' ')) await page.keyboard.press(key);

    expect([await settled(page), await textOf('.play-status p')]).toEqual(['over', 'X wins!']);
    expect(await faultsOf(page)).toEqual([]);
  });

  it("keeps every quick click, and shows the student's own refusal", async () => {
    await press('Play again');
    await drop(3, 3, 3, 3, 3, 3, 3);

    expect(await movesMade(page)).toBe(6);
    expect(await textOf('.play-setback')).toContain('RangeError: That column is full');
  });

  it('replays on saved code, and gets back the moves that a mistake cost', async () => {
    const picky = `if (this.getDisc(3, 1) !== ' ') throw new Error('<b>No</b>');${DROP}`;
    await saveBoard(solved.replace(DROP, picky));

    expect(await textOf('.play-setback')).toMatch(/Move 3 is now refused\s+Error: <b>No<\/b>/);
    expect(await discs()).toEqual(['30X', '31O']);

    await saveBoard(solved);
    await page.reload();
    expect(await movesMade(page)).toBe(6);
  });

  it('names an endless loop, and goes on from before that move', async () => {
    const bugs = 'while (column === 0); if (column === 1) throw new Error("Too late");';
    await saveBoard(solved.replace(DROP, DROP + bugs));
    await press('New game');
    await drop(2, 0);

    expect(await textOf('.play-setback')).toMatch(/stopped[^]*c4-board\.ts:\d+[^]*while/);
    expect(await discs()).toEqual(['20X']);
  });

  it('keeps what a refused move has changed, also through a replay', async () => {
    await drop(1);
    expect(await textOf('.play-setback')).toContain('changed the position all the same');

    await drop(4);
    await press('Undo');
    await settled(page);
    expect(await discs()).toEqual(['10O', '20X']);
  });

  it('shows a shared column on the board and among the objects', async () => {
    await saveBoard(solved.replace(/Array\.from\(.*\);/, 'Array(7).fill(new C4Col());'));
    await press('New game');
    await drop(5);
    await page.getByRole('switch').check();
    await page.locator('.play-objects [data-object]').first().waitFor();

    expect(await discs()).toEqual(['00X', '10X', '20X', '30X', '40X', '50X', '60X']);
    expect(await page.locator('.play-objects').textContent()).toContain('is the same as');
    expect(await faultsOf(page)).toEqual([]);
  });

  it('comes alive step by step', async () => {
    await saveBoard(readStubs('connect-four')['c4-board.ts']);
    expect(await textOf('.play-setback')).toContain('step 3');

    await chooseMode(page, 'column');
    await slot(0, 5).click();
    expect([await movesMade(page), await discs()]).toEqual([1, ['00X']]);

    await drop(0, 0, 0, 0, 0, 0);
    expect(await textOf('.play-status')).toMatch(/Your column says that it is full[^]*Refused/);
    expect(await faultsOf(page)).toEqual([]);

    await saveBoard(
      solved
        .replace('return this.wonBy;', "return todo('connect-four', 6);")
        .replace('type { Terminal }', '{ type Terminal, todo }'),
    );
    await press('Play “Two players”');
    await settled(page);
    await drop(0, 1, 0, 1, 0, 1, 0);
    expect(await settled(page)).toBe('ready');
    expect(await textOf('.play-waiting')).toMatch(/Step 6: .* Finding the winner/);
  });

  it("plays an instructor's kata that has no board as in the terminal", async () => {
    await page.goto(`${server.address}#/nim/play`);
    await shown('Take any number of stones');
    const type = async (line) => {
      await page.getByRole('textbox').fill(line);
      await page.keyboard.press('Enter');
      return settled(page);
    };
    await type('1 1');
    await press('Undo');
    await type('1 2');
    await page.reload();
    await settled(page);

    expect(await page.locator('[role=log] kbd').allInnerTexts()).toEqual(['1 2']);
    expect(await faultsOf(page)).toEqual([]);
    expect(await type('quit')).toBe('over');
  });

  it("serves the boards of games/, an instructor's too, and nothing else there", async () => {
    fs.writeFileSync(path.join(home, 'games', 'nim', 'stone.tsx'), 'export const stone = <i />;');
    const get = (name) => fetch(`${server.address}games/${name}`);
    const others = ['nim/main', 'nim/main.ts', 'nim/stone.tsx', 'table-top', 'nim', 'other/board'];

    expect(await (await get('nim/stone')).text()).toContain('preact/jsx-runtime');
    for (const name of others) expect([name, (await get(name)).status]).toEqual([name, 404]);
  });
});
