import { findKata } from '../course';
import { kataResult } from '../runner';
import { specFeedback } from './feedback';
import { idleKataWarnings } from './output/class-summary';
import { scoreOf } from './scoring';
import { parseSettings } from './settings';

const tiles = findKata('tiles');
const defaults = parseSettings({});
const specs = (step, tier, ...statuses) => statuses.map((status) => ({ step, tier, status }));
/** Step 1 passes 3 of 3, step 2 passes 0 of 1, and stretch step 3 passes 1 of 2. */
const katas = [
  kataResult('kata', [
    ...specs(1, 'core', 'passed', 'passed', 'passed'),
    ...specs(2, 'core', 'crashed'),
    ...specs(3, 'stretch', 'passed', 'todo'),
  ]),
];
const totalOf = (settings, styleProblems = []) =>
  scoreOf({ katas, styleProblems }, { ...defaults, ...settings }, 'ann').total;
const adjusted = (...changes) => ({
  adjustments: changes.map((change) => ({ student: 'ann', comment: 'Why', ...change })),
});

it.each([
  ['the core pass rate by default', {}, 75],
  ['weighted steps', { stepWeights: { kata: { 1: 1, 2: 3 } } }, 25],
  ['extra credit in step with the stretch specs', { extraCredit: 10 }, 80],
  ['no more than 100', { extraCredit: 80 }, 100],
  [
    'a weighted stretch step only once',
    { stepWeights: { kata: { 1: 1, 2: 0, 3: 1 } }, extraCredit: 10 },
    75,
  ],
  ['points that add up', adjusted({ points: -10 }, { points: 2.5 }), 67.5],
  ['points on top of a score that was set', adjusted({ points: -10 }, { score: 50 }), 40],
  ['a penalty after the cap', { extraCredit: 80, ...adjusted({ points: -10 }) }, 90],
  ['no less than 0', adjusted({ points: -100 }), 0],
  ["nobody else's adjustment", adjusted({ student: 'bob', score: 1 }), 75],
])('counts %s', (_, settings, total) => {
  expect(totalOf(settings)).toBe(total);
});

it('takes a tenth of a check for each style problem, and leaves tidy code its pass rate', () => {
  const style = { share: 20, checks: ['eslint', 'types'] };
  const problems = (count) => Array(count).fill({ check: 'eslint' });

  expect([0, 2, 10, 50].map((count) => totalOf({ style }, problems(count)))).toEqual([
    75, 73.5, 67.5, 67.5,
  ]);
});

it("gives each track its share, and counts several katas' specs together", () => {
  const track = (...statuses) => ({ specs: specs(1, 'core', ...statuses) });
  const both = [
    { ...katas[0], tracks: { tests: track('passed'), design: track('todo', 'passed') } },
    {
      ...katas[0],
      tracks: { tests: track('failed', 'failed', 'failed'), design: track('passed') },
    },
  ];
  const settings = parseSettings({
    style: { share: 20 },
    tracks: { tests: { share: 10 }, design: { share: 30 } },
  });

  // 75% of 40 and of 20, a quarter of 10, and two thirds of 30.
  expect(scoreOf({ katas: both, styleProblems: [] }, settings)).toEqual({
    ...{ specs: 30, style: 15, tests: 2.5, design: 20 },
    total: 67.5,
    adjustments: [],
  });
});

it('lets the tracks have all 100 points', () => {
  const full = { specs: specs(1, 'core', 'passed') };
  const settings = parseSettings({ tracks: { tests: { share: 70.1 }, design: { share: 29.9 } } });
  const marks = { katas: [{ ...katas[0], tracks: { tests: full, design: full } }] };

  expect(scoreOf(marks, settings)).toMatchObject({ total: 100, specs: 0 });
});

it('gives work that was not graded no score, unless one is set by hand', () => {
  const without = (change) => scoreOf(undefined, { ...defaults, ...adjusted(change) }, 'ann').total;

  expect([without({ points: 5 }), without({ score: 0 })]).toEqual([null, 0]);
});

it('tells a student only as much of a hidden spec as the settings allow', () => {
  const spec = { hidden: true, group: '', title: 'rule', status: 'failed', message: 'why' };
  const told = ['count', 'titles', 'full'].map((feedback) =>
    specFeedback(spec, { ...defaults, hiddenSpecs: { feedback } }),
  );

  expect(told).toEqual([
    undefined,
    { title: 'rule', details: '' },
    { title: 'rule', details: 'why' },
  ]);
});

it('warns of a kata that seems not to have been assigned', () => {
  const row = (...passed) => ({
    outcome: 'graded',
    katas: passed.map((each) => ({ core: { passed: each } })),
  });
  const both = [tiles, { id: 'other' }];

  expect(idleKataWarnings([row(5, 0), row(9, 0), row(9, 9)], both)).toEqual([
    expect.stringContaining('pass no spec of other,'),
  ]);
  expect(idleKataWarnings([row(5, 1), row(0, 0)], both)).toEqual([]);
});
