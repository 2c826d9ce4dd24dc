import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { listFiles, remove } from '../../shared/files';
import { studentFile } from './links';
import { HOSTILE, writeTerm } from './testing/term';

const home = fs.mkdtempSync(path.join(os.tmpdir(), 'boardwork report-'));
afterAll(() => remove(home));

function pagesOf(options) {
  const out = writeTerm(fs.mkdtempSync(path.join(home, 'term-')), options);
  return Object.fromEntries(
    listFiles(out).map((name) => [
      path.basename(name),
      fs.readFileSync(path.join(out, name), 'utf8'),
    ]),
  );
}
const textOf = (html) =>
  html
    .replace(/<(style|script)[^]*?<\/\1>/g, '')
    .replace(/<[^>]+>/g, ' ')
    .replace(/\s+/g, ' ');
const pages = pagesOf();
const studentText = (id) => textOf(pages[studentFile(id)]);

it('says how a score came about', () => {
  // 70 + 5 + 15, less 5, less 20.
  expect(studentText('late')).toMatch(
    /65 of 100 Specs 70 of 70 Tests track 5 of 10 Marked by hand Names: 3 of 4 15 of 20 Adjustment Allowed .* −5 Lateness 2 days late −20 /,
  );
  expect(studentText(HOSTILE)).toMatch(/75 so far .* Names: – of 4 awaited of 20/);
  expect(studentText('ada')).toMatch(/Group Team Red Søren Łukasz .* Edition 0123456789ab/);
  expect(studentText('soren')).toContain('90% of chess in common with');
});

it('puts each failure after its line, and a hidden wrong answer after its method', () => {
  const code = studentText('ada').split(' Code ')[1];
  expect(code).toMatch(/chess-piece&#39; ; Named mistake:/);
  expect(code).toMatch(/wide` ; Failed: a piece › rule of step 4/);
  expect(code).toMatch(/\} Failed: a piece › secret of step 4 hidden Expected: true .*secretMove/);
  expect(code).toMatch(/Not at any line Not caught: a piece › rule of step 1/);
});

it('names who missed each rule, and lists the rules that nobody missed', () => {
  expect(textOf(pages['rules-chess-4.html'])).toContain(
    'secret of step 4 hidden Failed (2) Example, Ada Søren Łukasz',
  );
  expect(textOf(pages['rules-chess-1.html'])).toContain('rule of step 1 nobody missed it');
});

it('counts students, and not specs, for the whole class', () => {
  const half = (step, hidden) =>
    step === 1 && hidden ? { status: 'failed', message: '' } : undefined;
  const students = [half, half, undefined].map((verdictOf, id) => ({
    id: `${id}`,
    name: 'A',
    verdictOf,
  }));
  expect(textOf(pagesOf({ students, given: {} })['report.html'])).toContain('finished it 33% 100%');
});

it('keeps what is settled, late or awaited apart from what is open', () => {
  const text = textOf(pages['report.html']);
  expect(text).toContain('3 Scored 1 Await marks');
  expect(text).toContain('1 No score 2 Need a look 1 Late');
  expect(text).toMatch(/Settled by an adjustment \(1\) Student Result Why Wolfe.* like another/);
  expect(text).toMatch(/Late \(1\) .* 65 2 days late 20 points off/);
});

it('leaves out the steps that were not assigned', () => {
  const weights = Object.fromEntries([...Array(11).keys()].map((at) => [at + 1, at < 3 ? 1 : 0]));
  const some = pagesOf({ given: { stepWeights: { chess: weights } } });
  expect(Object.keys(some).filter((name) => name.startsWith('rules-'))).toHaveLength(3);
  expect(some['report.html']).toContain('Chess, steps 1 to 3.');
  expect(Object.values(some).join()).not.toMatch(/of step (4|21)/);
});

it('has no link to a page or a place that is not there', () => {
  const links = Object.entries(pages).flatMap(([name, html]) =>
    [...html.matchAll(/href="(?:[^"#]*\/)?([^"#/]*\.html)?(?:#([^"]+))?"/g)].map(
      ([, file = name, anchor]) => ({ file, anchor }),
    ),
  );
  expect(links.length).toBeGreaterThan(200);
  expect(
    links.filter(({ file, anchor }) => !pages[file]?.includes(anchor ? `id="${anchor}"` : '')),
  ).toEqual([]);
});

it("keeps people's text as text on every page", () => {
  expect(studentText('ada')).toContain('// &#60;/script&#62;');
  expect(Object.keys(pages).filter((name) => /<img|\u202e/.test(pages[name]))).toEqual([]);
});

it('stays small for huge files and one cause of every failure, and still shows that line', () => {
  const files = {
    'long.ts': `${'let a;\n'.repeat(100_000)}theFault();\n`,
    'wide.ts': '<'.repeat(900_000),
    'over.ts': ' '.repeat(1_100_000),
  };
  const location = { file: 'chess/long.ts', line: 100_001, source: '' };
  const verdictOf = () => ({ status: 'failed', message: 'One cause', location });
  const students = [{ id: 'a', name: 'A', files, verdictOf }];
  const page = pagesOf({ students, given: {} })[studentFile('a')];

  expect(page.length).toBeLessThan(250_000);
  expect(page).toContain('<li class="hit">theFault();</li>');
  expect(page).toContain('over the limit of 1 MB');
  // Once for the public specs, and once for the hidden ones.
  expect(page.match(/One cause/g)).toHaveLength(2);
});
