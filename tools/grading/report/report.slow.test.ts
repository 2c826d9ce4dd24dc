import fs from 'node:fs';
import { pathToFileURL } from 'node:url';
import { parse } from 'csv-parse/sync';
import { strToU8, zipSync } from 'fflate';
import { Classroom, PIECE, STUBS } from '../testing/classroom';
import { launch, withChromium } from './testing/browser';

const SCRIPT = '<script>alert(1)<script><img src=x onerror=alert(2)>';
const ESCAPES = 'Eve\x1b[2J\x1b]0;title\x07\x9b31m\u202e';
const NASTY = `=1+1 ${SCRIPT} ${ESCAPES}`;

const room = new Classroom();
let graded;
afterAll(() => room.remove());

beforeAll(() => {
  const text = JSON.stringify(NASTY);
  const noisy = PIECE.replace(
    'return this.face;',
    `console.log(${text}); throw new Error(${text});`,
  );
  // An archive, because not every file system can hold these names.
  const pieces = { '=1+1': noisy, [SCRIPT]: PIECE, [ESCAPES]: PIECE, 'a;=2+2': PIECE, Zoë: PIECE };
  const files = Object.entries(pieces).flatMap(([student, piece]) =>
    Object.entries({ ...STUBS, 'piece.ts': piece }).map(([name, code]) => [
      `${student}/tiles/${name}`,
      strToU8(code),
    ]),
  );
  const strays = [`@mistaken/${NASTY}.txt`, `${NASTY}.txt`].map((name) => [name, strToU8('x')]);
  fs.writeFileSync(room.path('class.zip'), zipSync(Object.fromEntries([...files, ...strays])));
  room.write('settings.json', { adjustments: [{ student: 'Zoë', points: 10, comment: NASTY }] });
  room.write('gradebook.csv', `Student,ID,Tiles (1)\n    Points Possible,,10\n${SCRIPT},7,\n`);
  graded = room.grade({
    source: 'class.zip',
    args: ['--settings', 'settings.json', '--gradebook', 'gradebook.csv'],
  });
});

describe("people's text", () => {
  it('carries no terminal escape to the screen, a file or the name of one', () => {
    const files = room.outputs();
    expect(Object.keys(graded.by)).toHaveLength(7);
    expect(files[graded.by['=1+1'].feedbackFile]).toContain(`=1+1 ${SCRIPT} Eve`);
    for (const text of [graded.stdout, graded.stderr, ...Object.values(files)]) {
      expect(text).not.toMatch(/[^\P{Cc}\r\n\t]|\u202e/u);
    }
    for (const name of Object.keys(files)) expect(name).toMatch(/^[\p{L}\p{N}/._-]+$/u);
  });

  it('is never a formula in grades.csv', () => {
    const text = room.read('out/grades.csv');
    const cells = parse(text, { bom: true }).flat();

    expect(cells).toEqual(expect.arrayContaining(["'=1+1", "'@mistaken", SCRIPT]));
    expect([...cells, ...text.split(';')].filter((cell) => /^\s*[=+\-@]/.test(cell))).toEqual([]);
  });
});

withChromium('report.html in Chromium', () => {
  const events = [];
  let browser;
  let page;
  const texts = (selector) => page.locator(selector).allInnerTexts();
  const names = () => texts('.map tbody tr:visible a');

  beforeAll(async () => {
    browser = await launch();
    page = await browser.newPage({ viewport: { width: 420, height: 800 } });
    page.setDefaultTimeout(120_000);
    for (const kind of ['request', 'dialog', 'console', 'pageerror']) {
      page.on(kind, () => events.push(kind));
    }
    await page.goto(pathToFileURL(room.path('out', 'report.html')).href);
  });
  afterAll(() => browser?.close());

  it('loads nothing else, shows names as text, and fits a narrow window', async () => {
    expect(events).toEqual(['request']);
    expect(await page.locator('script, img').count()).toBe(1);
    expect(await names()).toEqual(expect.arrayContaining(['=1+1', SCRIPT]));
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(420);
  });

  it('shows the distribution, the missed rules, the steps and who needs a look', async () => {
    const scores = Object.values(graded.by).flatMap(({ score }) => score ?? []);
    const bands = Array.from({ length: 11 }, (_, band) =>
      String(scores.filter((score) => score >= 10 * band && score < 10 * band + 10).length),
    );
    expect(scores).toHaveLength(5);
    expect(await texts('.histogram b')).toEqual(bands);

    const [title, wrong] = await texts('#missed tbody tr:first-child td');
    const failed = graded.by['=1+1'].katas[0].specs.filter(({ status }) => status === 'failed');
    expect(failed.some((spec) => title.includes(spec.title))).toBe(true);
    expect(wrong).toBe('1');

    const count = graded.by['Zoë'].katas[0].specs.filter(({ step }) => step === 1).length;
    const [score, firstStep] = await texts('.map tbody tr:first-child td');
    expect([score, firstStep]).toEqual([`${graded.by['Zoë'].score}`, `${count}/${count}`]);

    const [look, gradebook] = await texts('#look, #gradebook');
    expect(look).toMatch(/No score until you set one \(2\)[^]*@mistaken\s+ungradable/);
    expect(gradebook).toMatch(/not in the gradebook \(6\)[^]*given no score \(1\)/);
  });

  it('sorts, finds a student, and leads to their feedback', async () => {
    await page.getByRole('button', { name: 'Score' }).click();
    expect((await names()).at(-1)).toBe('Zoë');

    await page.getByRole('searchbox').fill('zoe');
    expect(await names()).toEqual(['Zoë']);

    await page.locator('.map tbody tr:visible a').click();
    await page.getByRole('link', { name: 'What the student is told' }).click();
    await page.waitForURL(/feedback/);
    expect(await page.innerText('body')).toContain('Feedback for Zoë');
  });
});
