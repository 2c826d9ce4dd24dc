import fs from 'node:fs';
import path from 'node:path';
import { findKata } from '../course';
import { writeAtomically } from '../shared/files';
import { hintsOf } from './hints';
import { StateFile } from './state';
import { Project } from './testing/project';

const project = Project.forEachTest();
const hintsIn = (args) => project.run(['hint', ...args]).stdout.match(/Step \d+|Hint \d/g);

it("gives the failing step's hints one at a time, and then all of them", () => {
  project.solve('piece.ts', 'wildcard-piece.ts');

  expect(hintsIn([])).toEqual(['Step 5', 'Hint 1']);
  expect(hintsIn(['--step', '5'])).toEqual(['Step 5', 'Hint 2']);
  expect(hintsIn(['tiles', '--step', '6'])).toEqual(['Step 6', 'Hint 1']);
  expect(hintsIn(['--step', '5'])).toEqual(['Step 5', 'Hint 3']);
  expect(hintsIn(['--step', '5'])).toEqual(['Step 5', 'Hint 1', 'Hint 2', 'Hint 3']);
});

it("counts the design track's hints apart from those of the steps", () => {
  expect(hintsIn(['--step', '1'])).toEqual(['Step 1', 'Hint 1']);
  const { stdout } = project.run(['hint', '--track', 'design', '--step', '1']);

  expect(stdout).toMatch(/design track[^]*Hint 1 of 3[^]*docs\/tiles\/design.md#step-1/);
});

it.each([
  '',
  'null',
  '{"version":1,"values":7}',
  '{"version":1,"values":{"tiles/1":-4}}',
  '{"version":1,"values":{"tiles/1":"two"}}',
  '{"version":99,"values":{"tiles/1":2}}',
])('starts again from the state %j', (text) => {
  const file = path.join(project.root, '.boardwork', 'hints.json');
  writeAtomically(file, text);

  hintsOf(new StateFile(project.dir, 'hints'), findKata('tiles'), 1).revealNext();

  expect(JSON.parse(fs.readFileSync(file, 'utf8'))).toEqual({
    version: 1,
    values: { 'tiles/1': 1 },
  });
});

it('goes on when the state cannot be written', () => {
  fs.writeFileSync(path.join(project.root, '.boardwork'), '');
  const hints = hintsOf(new StateFile(project.dir, 'hints'), findKata('tiles'), 1);

  hints.revealNext();
  hints.revealNext();

  expect(hints.revealed).toHaveLength(2);
});

it.each(['hint', 'solution', 'submit', 'watch'])('%s suggests a mistyped kata', (command) => {
  expect(project.run([command, 'tiels'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Did you mean tiles?'),
  });
});
