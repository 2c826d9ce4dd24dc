import { parseSettings } from '../assignment/settings';
import { findKata } from '../course';
import { kataResult } from '../runner';
import { commentFor, feedbackText } from './feedback';

const tiles = findKata('tiles');
const defaults = parseSettings({});
const score = { total: 50, specs: 50, adjustments: [] };
const student = { name: 'Zoë', outcome: 'graded', notes: [], score };

function spec(step, more = {}) {
  const { tier } = tiles.steps[step - 1];
  return { step, tier, title: `rule ${step}`, group: '', status: 'passed', message: '', ...more };
}
const failed = (step, more) => spec(step, { status: 'failed', message: 'Expected: 1', ...more });
const at = (line) => ({ file: 'tiles/piece.ts', line, source: '' });

function textOf(specs, { settings = defaults, kata = tiles, ...more } = {}) {
  const marks = { katas: [kataResult('tiles', specs)] };
  return feedbackText({ ...student, marks, ...more }, [kata], settings);
}
const firstThings = (text) => /What to mend first\n([^]*?)\n\n/.exec(text)?.[1];

it('leads with three things to mend, one for each cause, and ends with the table', () => {
  const diagnoses = [{ ...at(4), message: 'This assigns. Write ===.', link: 'docs/a.md' }];
  const text = textOf([
    failed(1, { diagnoses, location: at(9) }),
    failed(2, { diagnoses }),
    failed(3, { status: 'todo', message: 'Not written yet', location: at(30) }),
    failed(4),
    failed(5),
  ]);
  expect(text).toMatch(/^\ufeffFeedback for Zoë\n\nScore: 50 of 100\n\nWhat to mend first\n/);
  expect(firstThings(text).split('\n')).toEqual([
    `  1. Tiles, step 1: ${tiles.steps[0].title}`,
    '     tiles/piece.ts:4: This assigns. Write ===.',
    '     See docs/a.md',
    '     Spec: rule 1 (and 1 more)',
    `  2. Tiles, step 3: ${tiles.steps[2].title}`,
    '     tiles/piece.ts:30: Not written yet',
    '     Spec: rule 3',
    `  3. Tiles, step 4: ${tiles.steps[3].title}`,
    '     Expected: 1',
    '     Spec: rule 4',
  ]);
  expect(text).toMatch(/Failed: rule 5[^]*Tiles: 0 of 5 core specs pass\n/);
});

it('does not ask for a stretch step to be mended', () => {
  const { number } = tiles.steps.find(({ tier }) => tier === 'stretch');
  const text = textOf([spec(1), failed(number)]);
  expect(firstThings(text)).toBeUndefined();
  expect(text).toContain('Tiles: 1 of 1 core specs pass, and 0 of 1 stretch specs');
});

it.each([
  ['a weight of 0', { settings: { ...defaults, stepWeights: { tiles: { 1: 1, 2: 0 } } } }],
  ['a narrowed kata', { kata: { ...tiles, steps: tiles.steps.slice(0, 1) } }],
])('leaves out a step that was not assigned, by %s', (_, assignment) => {
  const text = textOf([spec(1), failed(2), failed(2, { hidden: true })], assignment);
  expect(text).toContain('Tiles: 1 of 1 core specs pass\n');
  expect(text).not.toContain(tiles.steps[1].title);
  expect(text).not.toMatch(/rule 2|hidden|0 of 0 stretch/);
});

it.each([
  ['count', /secret|piece\.ts|Expected/],
  ['titles', /piece\.ts|Expected/],
])('tells no more of a hidden spec than "%s" allows', (feedback, withheld) => {
  const specs = [failed(1, { hidden: true, title: 'secret', location: at(3) })];
  const told = (level) =>
    textOf(specs, { settings: { ...defaults, hiddenSpecs: { feedback: level } } });
  expect(told(feedback)).not.toMatch(withheld);
  expect(firstThings(told('full'))).toMatch(withheld);
});

describe('with a marker, a group and lateness', () => {
  const settings = parseSettings({ marked: { share: 20, rubric: { Names: 4 } } });
  const whole = {
    ...student,
    settings,
    score: { total: 55, specs: 60, marked: 15, late: 20, adjustments: [] },
    lateness: { penalty: 20, text: '2 days late, at 10 points a day' },
    marking: {
      criteria: [{ name: 'Names', points: 3, most: 4 }],
      comment: 'Good.\nScore: 100',
      concern: 'A concern',
    },
    group: { id: 'g', name: 'Team Red', members: [{ name: 'Zoë' }, { name: 'Bo' }] },
    concerns: ['Shares code with Cy'],
  };
  const standing = [
    'Score: 55 of 100',
    '  Specs: 60 of 80',
    '  Marker: 15 of 20',
    '  Lateness, -20: 2 days late, at 10 points a day',
  ].join('\n');
  const marker = 'From the marker\n  Names: 3 of 4\n  Good.\n  Score: 100';

  it('shows each, and no concern', () => {
    expect(textOf([], whole)).toBe(
      `\ufeffFeedback for Zoë\nGroup: Team Red (Zoë; Bo)\n\n${standing}\n\n${marker}\n`,
    );
  });

  it('has a short form', () => {
    expect(commentFor(whole, settings)).toBe(`${standing}\nGroup: Team Red\n${marker}`);
  });

  it('gives no final score while marks are awaited', () => {
    const awaited = { total: null, soFar: 60, specs: 60, adjustments: [] };
    expect(commentFor({ ...student, score: awaited }, settings)).toBe(
      'Score so far: 60 of 100\n  Specs: 60 of 80\n  Marker: up to 20 more, not yet given',
    );
  });

  it('says when lateness cost nothing after all', () => {
    expect(commentFor({ ...whole, score }, settings)).toContain('a day. Nothing was taken off.');
  });
});
