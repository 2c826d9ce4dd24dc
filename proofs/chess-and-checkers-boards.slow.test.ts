// The two boards of 8 by 8, in real Chromium.
import { faultsOf, launch, newWork, startServer, withChromium } from '../tools/web/testing/browser';
import { chooseMode, settled } from '../tools/web/testing/play';
import * as checkers from '../tools/web/testing/play-checkers';
import * as chess from '../tools/web/testing/play-chess';

const WRONG_ROOK = `
  import { ChessPiece } from './chess-piece';
  export class ChessRook extends ChessPiece {
    protected override canMoveBy(rows: number): boolean {
      return rows === -1;
    }
  }`;

withChromium('the boards', () => {
  let work, server, browser, page;

  beforeAll(async () => {
    work = newWork();
    [server, browser] = await Promise.all([startServer(['--dir', work.dir]), launch()]);
    page = await browser.newPage({ viewport: { width: 720, height: 800 }, hasTouch: true });
    page.setDefaultTimeout(90_000);
  });

  afterAll(async () => {
    await Promise.all([browser?.close(), server?.stop()]);
    work.remove();
  });

  async function open(kataId, mode) {
    await page.goto(`${server.address}#/${kataId}/play`);
    await page.locator(`.${kataId}-board`).waitFor();
    if (mode) await chooseMode(page, mode);
  }
  const labelOf = (square) => square.getAttribute('aria-label');
  const refusal = () => page.locator('.play-setback').innerText();

  it('plays chess to checkmate', async () => {
    await open('chess');

    expect(await chess.playToEnd(page)).toBe('Checkmate. Black wins!');
    expect(await labelOf(chess.chessSquare(page, 'e1'))).toBe('e1, white king, in check');
  });

  it('asks what a pawn becomes, and takes the answer from the keyboard', async () => {
    await open('chess', 'two');
    await chess.playMoves(page, 'a2a4 b7b5 a4b5 a7a6 b5a6 c8b7 a6b7 b8c6');
    await chess.chessSquare(page, 'b7').focus();
    for (const key of ['Enter', 'ArrowUp', 'Enter']) await page.keyboard.press(key);
    await page.getByRole('dialog').waitFor();
    for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
    await page.locator('[data-moves="9"]').waitFor();

    expect(await labelOf(page.locator(':focus'))).toBe('b8, white rook, last move');
  });

  it("shows a rook's refusal, and then a wrong rook going wrong", async () => {
    await open('chess', 'free');
    await chess.playMoves(page, 'd4e5');
    expect(await refusal()).toMatch(/WrongPatternError[^]*cannot go to e5/);

    await chess.playMoves(page, 'd4');
    expect(await faultsOf(page)).toEqual([]);
    work.save('chess/chess-rook.ts', WRONG_ROOK);
    await page.getByRole('gridcell', { name: 'h5, empty, can go here' }).tap();
    await settled(page);

    expect(await labelOf(chess.chessSquare(page, 'h5'))).toBe('h5, white rook, last move');
  });

  it('plays draughts to its end, chains and all', async () => {
    await open('checkers');

    expect(await checkers.playToEnd(page)).toMatch(/has no move\. \w+ wins!/);
  });

  it("places a checker from the tray, and shows the board's refusal of a second", async () => {
    await open('checkers', 'board');
    await page.getByRole('gridcell', { name: 'place a black king' }).click();
    await checkers.playMoves(page, '34 34');

    expect(await labelOf(checkers.checkersSquare(page, '34'))).toContain('black king');
    expect(await refusal()).toContain('OccupiedSquareError');
    expect(await faultsOf(page)).toEqual([]);
  });
});
