import fs from 'node:fs';
import path from 'node:path';
import { examplesIn } from '../../tools/authoring/course/examples';
import { ROOT } from '../../tools/course';
import { designResultsOf, underTheReferenceDesign } from '../support/design-losses';
import { isDesign, lossesIn } from '../support/losses';
import { rightSolutionsOf } from '../support/right-solutions';

const PAGE = path.join(ROOT, 'docs', 'chess', 'design-start.md');
const [{ code: START }] = examplesIn(PAGE, fs.readFileSync(PAGE, 'utf8').replaceAll('\r', ''));

const lossesOf = async (edits) => lossesIn(await designResultsOf('chess', edits));

describe.each(rightSolutionsOf('chess').slice(0, 2))('on solution %s', (_, solution) => {
  const core = underTheReferenceDesign(solution);

  it('the reference design keeps every point', async () => {
    expect(await lossesOf(core)).toEqual([]);
  });

  it('the starting code works, and earns less than a quarter of the track', async () => {
    const specs = await designResultsOf('chess', { ...core, 'design/index.ts': START });
    const passed = specs.filter(({ status }) => status === 'passed');

    expect(passed).toEqual(specs.filter((spec) => spec.step === 1 && !isDesign(spec)));
    expect(passed.length).toBeLessThan(specs.length / 4);
  });
});

const BASE = `
  import { ChessPiece } from '../chess-piece';
  abstract class Fairy extends ChessPiece {
    protected times(rows, columns, pair) {
      const [near, far] = [Math.abs(rows), Math.abs(columns)].sort();
      const count = far / Math.max(...pair);
      return Number.isInteger(count) && near === count * Math.min(...pair) ? count : 0;
    }
    protected leaps(rows, columns, pair) { return this.times(rows, columns, pair) === 1; }
    protected slides(rows, columns, pair) { return this.times(rows, columns, pair) > 0; }
    protected rides(rows, columns, pair) {
      const count = this.times(rows, columns, pair);
      for (let n = 1; n < count; n++)
        if (this.board[this.row + (rows / count) * n][this.column + (columns / count) * n]) return false;
      return count > 0;
    }
  }
  const table = new Map();
  export const kinds = () => [...table.keys()];
  export function createPiece(kind, ...rest) {
    if (!table.has(kind)) throw new RangeError('No such kind.');
    return new (table.get(kind))(...rest);
  }
  export function defineKind(name, { leaps = [], rides = [] }) {
    if (table.has(name)) throw new RangeError('Taken.');
    table.set(name, class extends Fairy {
      canMoveBy = (r, c) =>
        leaps.some((pair) => this.leaps(r, c, pair)) || rides.some((pair) => this.rides(r, c, pair));
    });
  }`;
const PATTERNS = Object.entries({
  camel: 'leaps13',
  zebra: 'leaps23',
  archbishop: 'slides11 || leaps12',
  chancellor: 'slides01 || leaps12',
  amazon: 'slides01 || slides11 || leaps12',
  nightrider: 'rides12',
  camelrider: 'rides13',
  giraffe: 'leaps14',
  wizard: 'leaps13 || leaps11',
  centaur: 'leaps12 || leaps01 || leaps11',
  zebrarider: 'rides23',
  unicorn: 'slides11 || rides12',
  hunter: "(r < 0) === (this.color === 'white') ? c === 0 : slides11",
});
const asCalls = (pattern) => pattern.replace(/([a-z]+)(\d)(\d)/g, 'this.$1(r, c, [$2, $3])');
const classForEachKind = (write) =>
  PATTERNS.map(
    ([kind, pattern]) =>
      `table.set('${kind}', class extends Fairy { canMoveBy(r, c) { return ${write(pattern)}; } });`,
  ).join('\n');

it('accepts a class for each kind', async () => {
  expect(await lossesOf({ 'design/index.ts': BASE + classForEachKind(asCalls) })).toEqual([]);
});

it('takes a design point from copies that are squeezed into one line', async () => {
  const squeezed = (pattern) =>
    asCalls(pattern.replace(/leaps([12])([234])/g, 'Math.hypot(r, c) === Math.hypot($1, $2)'));

  expect(await lossesOf({ 'design/index.ts': BASE + classForEachKind(squeezed) })).toEqual([
    '1 design: writes no long condition three times',
  ]);
});

it('takes a design point from one class that switches on its kind', async () => {
  const cases = PATTERNS.map(([kind, pattern]) => `case '${kind}': return ${asCalls(pattern)};`);
  const code = `${BASE}
    for (const kind of ${JSON.stringify(PATTERNS.map(([kind]) => kind))})
      table.set(kind, class extends Fairy { canMoveBy(r, c) { switch (kind) { ${cases.join('\n')} } } });`;

  expect(await lossesOf({ 'design/index.ts': code })).toEqual([
    '1 design: never asks which kind it has',
  ]);
});

it('gives nothing for deleting the pieces', async () => {
  const code = 'export class Empty {}\nexport function createPiece() {}';
  const specs = await designResultsOf('chess', { 'design/index.ts': code });

  expect(specs.filter(({ status }) => status === 'passed')).toEqual([]);
});

it.each([
  ['index', 'new Slide(1, 1)', 'new Ride(1, 1)', 'a blocked slide'],
  ['movements', 'taken = 1', 'taken = 2', 'the riders still'],
  ['movements', '? -attempt.rows : attempt.rows', '? -attempt.rows : -attempt.rows', 'the hunter'],
  ['step', 'Number.isInteger(count) && ', '', 'a rider that it has never seen'],
])('notices in %s that "%s" has become "%s"', async (file, before, after, rule) => {
  expect(await lossesOf({ [`design/${file}.ts`]: [[before, after]] })).toContainEqual(
    expect.stringContaining(rule),
  );
});
