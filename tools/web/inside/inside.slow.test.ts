import { faultsOf, launch, newWork, startServer, withChromium } from '../testing/browser';

withChromium('Look inside', () => {
  let work, server, browser, page;
  beforeAll(async () => {
    work = newWork();
    [server, browser] = await Promise.all([startServer(['--dir', work.dir]), launch()]);
    page = await browser.newPage({ viewport: { width: 720, height: 900 } });
    page.setDefaultTimeout(60_000);
  });
  afterAll(async () => {
    await browser?.close();
    await server?.stop();
    work.remove();
  });

  const open = (place) => page.goto(`${server.address}#/${place}`);
  const button = (name) => page.getByRole('button', { name, exact: true });
  const drawn = (text) => page.locator('.dg svg text').getByText(text, { exact: true });
  const settled = async () => {
    await page.locator('.in-outcome[aria-busy=false]').waitFor();
    await page.locator('.dg-objects[aria-busy=false]').waitFor();
  };
  const line = () => page.getByLabel('A line of TypeScript');
  const run = async (text) => {
    if (text) await line().fill(text);
    await line().press('Enter');
    await settled();
  };
  const edit = (file, from, to) => {
    expect(work.read(file)).toMatch(from);
    work.save(file, work.read(file).replace(from, to));
  };
  const listed = (name) => page.getByRole('list', { name }).innerText();

  it('draws the classes as they are saved, and opens one by keyboard', async () => {
    await open('connect-four/inside');
    await button('C4Board').press('Enter');
    await drawn('drop(column)').waitFor();
    expect(await page.evaluate('document.activeElement.dataset.box')).toBe('C4Board');
    expect(await page.locator('.dg-words').first().textContent()).toContain(
      'C4Board has many C4Col.',
    );

    work.save('connect-four/tall.ts', 'export class Tall {\n  go( {\n}');
    await page.getByText('connect-four/tall.ts:3').waitFor();
    expect(await faultsOf(page)).toEqual([]);
    work.save(
      'connect-four/tall.ts',
      "import { C4Col } from './c4-col';\nexport class Tall extends C4Col {}",
    );
    await page.getByText('Tall extends C4Col.').waitFor({ state: 'attached' });
  });

  it('makes an object, calls a method, and shows a shared column after a save', async () => {
    await page.getByRole('link', { name: 'Make one' }).click();
    expect(await line().inputValue()).toBe('const c4Board1 = new C4Board();');
    await run();
    expect(await page.locator('.dg-title', { hasText: 'C4Col' }).count()).toBe(7);

    await page.getByLabel('column: number').fill('2');
    await run();
    expect(await listed('Your lines')).toContain('c4Board1.drop(2);');
    expect(await listed('What changed')).toContain("c4Board1.columns[2].discs[0] is 'X'");
    expect(await listed('Whose code ran')).toContain("C4Col.addDisc('X')");

    await run('c4Board1.display();');
    expect(await page.locator('.in-value pre').innerText()).toContain('|\n|   |   | X |');
    await button('Undo').click();

    edit(
      'connect-four/c4-board.ts',
      /Array\.from\(.*new C4Col\(\)\)/,
      'Array(7).fill(new C4Col())',
    );
    await drawn('7 references to this one C4Col').waitFor();
    expect(await page.locator('.dg-title', { hasText: 'C4Col' }).count()).toBe(1);
    expect(await page.locator('.dg-reference.dg-shared').count()).toBe(7);
    expect(await faultsOf(page)).toEqual([]);
  });

  it('says where an inherited method ran, and keeps its lines through a reload', async () => {
    await run('const tall = new Tall(9);');
    await run('tall.isFull()');
    expect(await listed('Whose code ran')).toBe('C4Col.isFull() on this Tall gave false');
    await page.reload();
    await drawn('tall').waitFor();
    await button('Clear').click();
    await page.getByText('The objects that you make appear here.').waitFor();
    await button('Undo').click();
    await drawn('tall').waitFor();
    expect(await page.locator('.in-lines li').count()).toBe(4);
  });

  it('shows a shallow copy beside a deep one, in a #private field', async () => {
    work.save(
      'checkers/board.ts',
      work
        .read('checkers/board.ts')
        .replace('private readonly squares', 'readonly #squares')
        .replaceAll('.squares', '.#squares'),
    );
    edit(
      'checkers/board.ts',
      'private hasIndex',
      `shallow(): Board {
      const copy = new Board(this);
      copy.#squares.splice(0, Infinity, ...this.#squares);
      return copy;
    }
    $&`,
    );
    await open('checkers/inside/bench/Board');
    await page.getByLabel('source: number | Board').fill('3');
    await run();
    await page.getByLabel('Class or object').selectOption('Board');
    await button('Use board1 as source').click();
    expect(await line().inputValue()).toBe('const board2 = new Board(board1);');
    await run();
    await run('board1.shallow();');
    await button('Keep it').click();
    await settled();
    await run('result1.place(RED, 1, 1);');

    expect(await drawn('#squares').count()).toBe(3);
    expect(await drawn('2 references to this one array').count()).toBe(3);
    expect(await listed('What changed')).toBe('board1.#squares[1][1] is 1, was 0');
    expect(await page.locator('.dg-words').textContent()).toContain(
      '#squares[1] is the same as board1.#squares[1]',
    );
  });

  it('folds a whole chess game, opens a piece on demand, and shows a refusal', async () => {
    await open('chess/inside/bench');
    await button('Step 2: A piece on a board').click();
    await drawn('rook').waitFor();
    await button('Clear').click();
    await run('const game = new ChessGame();');
    expect(await page.locator('.dg-cell.dg-centred', { hasText: 'Pawn' }).count()).toBe(16);
    await page.getByRole('button', { name: /board\[7\]\[0\]: ChessRook/ }).press('Enter');
    await page.getByRole('button', { name: /^Choose .*ChessRook/ }).click();
    await page.getByRole('combobox', { name: 'Method' }).selectOption('move(row, column)');
    await page.getByText('Inherited from ChessPiece.').waitFor();
    await page.getByLabel('row: number').fill('3');
    await page.getByLabel('column: number').fill('0');
    await run();
    expect(await page.locator('.trouble').innerText()).toContain('PathBlockedError');
    expect(await faultsOf(page)).toEqual([]);
  });
});
