import { findKata } from '../course';
import { kataResult, passRate } from '../runner';
import { specFeedback } from '../grading/feedback';
import { idleKataWarnings } from '../grading/output/class-summary';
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
  scoreOf({ katas, styleProblems }, { ...defaults, ...settings }, { ids: ['ann'] }).total;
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
  ['only the named steps', { steps: { kata: [1] } }, 100],
  [
    'a named stretch step as core, and not as extra',
    { steps: { kata: [1, 3] }, extraCredit: 10 },
    80,
  ],
  ['extra credit beside the named steps', { steps: { kata: [1, 2] }, extraCredit: 10 }, 80],
  [
    'no weight of a step that is not named',
    { steps: { kata: [1, 2] }, stepWeights: { kata: { 1: 1, 2: 3, 3: 9 } }, extraCredit: 10 },
    30,
  ],
  ['points that add up', adjusted({ points: -10 }, { points: 2.5 }), 67.5],
  ['points on top of a score that was set', adjusted({ points: -10 }, { score: 50 }), 40],
  ['a penalty after the cap', { extraCredit: 80, ...adjusted({ points: -10 }) }, 90],
  ['no less than 0', adjusted({ points: -100 }), 0],
  ["nobody else's adjustment", adjusted({ student: 'bob', score: 1 }), 75],
])('counts %s', (_, settings, total) => {
  expect(totalOf(settings)).toBe(total);
});

const scoreWith = (settings, circumstances) =>
  scoreOf({ katas }, { ...defaults, ...settings }, { ids: ['ann', 'team'], ...circumstances });
const lateBy = (penalty) => ({ lateness: { penalty } });

it.each([
  ['after the cap', adjusted({ points: 40 }), 10, { total: 90, late: 10 }],
  ['down to 0', {}, 80, { total: 0, late: 75 }],
  ["after a group's adjustment", adjusted({ student: 'team', points: 5 }), 10, { total: 70 }],
  ['from no score that was set', adjusted({ score: 60 }), 10, { total: 60 }],
])('takes the late penalty %s', (_, settings, penalty, score) => {
  expect(scoreWith(settings, lateBy(penalty))).toMatchObject(score);
});

it('has no total while marks are awaited, unless one is set', () => {
  const marked = { share: 20, rubric: { Names: 4 } };

  expect(scoreWith({ marked }, { marking: {}, ...lateBy(5) })).toEqual({
    ...{ total: null, soFar: 55, specs: 60, late: 5 },
    adjustments: [],
  });
  expect(scoreWith({ marked }, { marking: { earned: 0 } }).total).toBe(60);
  expect(scoreWith({ marked }, { marking: { earned: 0.75 } })).toMatchObject({
    total: 75,
    marked: 15,
  });
  expect(scoreWith({ marked, ...adjusted({ score: 90 }) }).total).toBe(90);
});

it('notes a deduction that the cap has swallowed', () => {
  const isIdle = (bonus) => scoreWith(adjusted({ points: -10 }, { points: bonus })).idleDeduction;

  expect([34, 35, 50].map(isIdle)).toEqual([undefined, true, true]);
});

it('rounds once, and gives by default the pass rate that a student sees', () => {
  const scoreFor = (passed, total) => {
    const statuses = Array.from({ length: total }, (_, at) => (at < passed ? 'passed' : 'todo'));
    return scoreOf({ katas: [kataResult('kata', specs(1, 'core', ...statuses))] }, defaults);
  };
  const counts = [56, 160, 800].flatMap((total) =>
    Array.from({ length: total + 1 }, (_, passed) => ({ passed, total })),
  );

  expect((scoreFor(50, 56).exact / 2).toFixed(2)).toBe('44.64');
  expect(counts.map(({ passed, total }) => scoreFor(passed, total).total)).toEqual(
    counts.map(passRate),
  );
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
    exact: 67.5,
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
  const without = (change) =>
    scoreOf(undefined, { ...defaults, ...adjusted(change) }, { ids: ['ann'] }).total;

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

it("puts a member's own score before the group's, in either order", () => {
  const both = [
    { student: 'cy', score: 0, comment: 'Took no part' },
    { student: 'Blue', score: 90, comment: 'Shown in person' },
  ];
  const totals = [both, both.toReversed()].map(
    (adjustments) =>
      scoreOf(undefined, parseSettings({ adjustments }), { ids: ['cy', 'Blue'] }).total,
  );
  expect(totals).toEqual([0, 0]);
});
