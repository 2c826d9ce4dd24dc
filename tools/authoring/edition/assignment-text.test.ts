import { assignmentText } from './assignment-text';

it('states the steps, each share and the rubric', () => {
  const text = assignmentText({
    katas: ['tiles'],
    steps: { tiles: [1, 2, 3, 5] },
    style: { share: 10, checks: ['types'] },
    tracks: { tests: { share: 15 } },
    marked: { share: 20, rubric: { '<b>Names</b>': 4, Cohesion: 6 } },
    extraCredit: 5,
  });

  expect(text.split('\n').filter((line) => /^ *-|extra/.test(line))).toEqual([
    '- **Tiles**: steps 1 to 3, 5',
    '- 55 points for the specs of those steps',
    '- 10 points for style (types)',
    '- 15 points for the [tests track](docs/students.md#the-tracks)',
    "- 20 points for a marker's reading of your code:",
    '  - \\<b\\>Names\\</b\\>, out of 4',
    '  - Cohesion, out of 6',
    'The stretch steps earn up to 5 extra points, to a total of 100.',
  ]);
});

it('gives the weights, and leaves out a step that weighs nothing', () => {
  const text = assignmentText({
    katas: ['tiles'],
    steps: { tiles: '1-3' },
    stepWeights: { tiles: { 1: 1, 2: 3, 3: 0 } },
  });

  expect(text).toContain('- **Tiles**: steps 1 to 2 (weights: 1, 3)\n');
});
