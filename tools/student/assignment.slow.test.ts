import fs from 'node:fs';
import path from 'node:path';
import { boardwork } from '../cli/testing/boardwork';
import { findKata, folderOf, SOLUTIONS } from '../course';
import { writeAtomically } from '../shared/files';
import { Project, solved } from './testing/project';
import { describeWithTmux, Terminal } from './testing/tmux';

const project = Project.forEachTest();
const SETTINGS = ['--settings', 'settings.json'];
const FOUR_STEPS = { steps: { tiles: '1-4' } };
const core = findKata('tiles').steps.filter(({ tier }) => tier === 'core');
const weights = (weigh) => ({
  stepWeights: { tiles: Object.fromEntries(core.map(({ number }) => [number, weigh(number)])) },
});

function assign(settings) {
  const json = JSON.stringify({ katas: ['tiles'], ...settings });
  writeAtomically(path.join(project.root, 'settings.json'), json);
}

const solveFourSteps = () => project.solve('piece.ts', 'wildcard-piece.ts');

it.each([
  ['a range', FOUR_STEPS],
  ['weights of 0', weights((step) => (step <= 4 ? step : 0))],
])('gives 100 for the steps that %s assigns, and shows nothing private', (_, settings) => {
  solveFourSteps();
  writeAtomically(
    path.join(project.root, 'hidden', 'tiles', '01-more.spec.ts'),
    "it('a secret rule', () => expect(1).toBe(2));",
  );
  const adjustments = [{ student: '9001', points: -5, comment: 'A secret matter' }];
  assign({ ...settings, hiddenSpecs: { folder: 'hidden', feedback: 'full' }, adjustments });

  const { status, stdout } = project.run(['check', ...SETTINGS]);

  expect(stdout).toContain('Score: 100 of 100');
  expect(stdout).toMatch(/ 7 .* not assigned/);
  expect(stdout).toContain('Every assigned spec passes');
  expect(stdout).not.toMatch(/secret|hidden|9001/);
  expect(status).toBe(0);
});

it('keeps a step that is not assigned within reach', () => {
  assign(FOUR_STEPS);

  const { status, stdout } = project.run(['check', 'tiles', '--step', '7', ...SETTINGS]);

  expect([status, stdout]).toEqual([1, expect.stringContaining('Next: tiles, unassigned step 7')]);
});

it('adds the assignment to the JSON, and changes nothing else in it', () => {
  solveFourSteps();
  assign({ ...FOUR_STEPS, marked: { share: 20, rubric: { Names: 4 } } });

  const { status, stdout } = project.run(['check', '--json', ...SETTINGS]);

  const { assignment, ...rest } = JSON.parse(stdout);
  const plain = JSON.parse(project.run(['check', 'tiles', '--json']).stdout);
  const counts = ({ katas }) =>
    katas.map(({ core, stretch, specs }) => [core, stretch, specs.length]);
  expect(counts(rest)).toEqual(counts(plain));
  expect(assignment).toMatchObject({
    ...{ score: null, soFar: 80, steps: { tiles: [1, 2, 3, 4] } },
    notes: ['Marked by hand: 20 more points (Names).'],
  });
  expect(status).toBe(0);
});

it('shows the score that grade gives, with weights, tracks, style and extra credit', () => {
  fs.cpSync(folderOf(SOLUTIONS, 'tiles'), project.path(), { recursive: true });
  project.write('find-words.ts', 'export {};\n');
  project.write('piece.ts', solved('piece.ts').replace('export class', 'export   class'));
  assign({
    steps: { tiles: '1-4, 10' },
    stepWeights: { tiles: { 1: 1, 2: 1, 3: 1, 4: 3, 10: 2 } },
    ...{
      style: { share: 20, checks: ['prettier'] },
      tracks: { tests: { share: 10 } },
      extraCredit: 5,
    },
  });
  fs.cpSync(project.dir, path.join(project.root, 'class', 'ann'), { recursive: true });

  const check = project.run(['check', ...SETTINGS]);
  const grade = boardwork(['grade', 'class', '--out', 'out', ...SETTINGS], { cwd: project.root });

  // Three quarters of 70, nine tenths of three quarters of 20, and every bug of steps 1 to 4.
  expect([check.status, check.stdout]).toEqual([1, expect.stringContaining('Score: 76 of 100')]);
  expect(check.stdout).toMatch(/tiles\/piece\.ts:\d+ /);
  expect(grade).toMatchObject({ status: 0 });
  const results = JSON.parse(
    fs.readFileSync(path.join(project.root, 'out', 'results.json'), 'utf8'),
  );
  expect(results.submissions[0].score).toBe(76);
});

describeWithTmux('in a terminal', () => {
  let terminal;
  afterEach(() => terminal.close());

  it('celebrates the assigned steps, and leaves the others to the arrows', async () => {
    assign(FOUR_STEPS);
    project.solve('piece.ts');
    terminal = new Terminal(project.root);
    terminal.start(`watch ${SETTINGS.join(' ')}`);
    await terminal.shows('all steps checked', /\[.4\] +not assigned: .5/);

    solveFourSteps();
    await terminal.shows('Every assigned step passes', '100%', '[✓4]');
    terminal.press('Right');
    await terminal.shows(/Step 5: .* \(not assigned\)/);
  });
});
