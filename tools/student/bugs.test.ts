import { bugsOf, findKata, findTrack } from '../course';
import { kataResult } from '../runner';
import { bugReport } from './bugs';
import { hintsOf } from './hints';
import { StateFile } from './state';
import { Project } from './testing/project';

const project = Project.forEachTest();
const kata = findTrack(findKata('tiles'), 'tests');
const bugs = bugsOf('tiles');
const [first, second] = bugs.filter(({ step }) => step === 1);

const catching = (...caught) =>
  bugs.map((bug) => ({
    step: bug.step,
    tier: 'core',
    title: bug.mistake,
    status: caught.includes(bug) ? 'passed' : 'failed',
  }));

it('names the bugs that are caught, and only counts the others', () => {
  const text = bugReport(kata, kataResult('tiles', catching(second)), project.dir, 80).join('\n');

  expect(text).toMatch(/^Step 1: .* 1 bug at large$/m);
  expect(bugs.filter(({ mistake }) => text.includes(mistake))).toEqual([second]);
  expect(bugs.filter(({ hint }) => text.includes(hint))).toEqual([]);
});

it('says why a bug cannot be caught yet: under its step, or once if it holds for all', () => {
  const reportWith = (isStuck) => {
    const stuck = { status: 'todo', message: 'Not yet.' };
    const specs = catching().map((spec) => (isStuck(spec) ? { ...spec, ...stuck } : spec));
    return bugReport(kata, kataResult('tiles', specs), project.dir, 80).join('\n');
  };

  expect(reportWith(({ step }) => step === 1)).toMatch(/at large\n {2}○ Not yet\.\nStep 2/);
  expect(reportWith(() => true).match(/Not yet/g)).toHaveLength(1);
});

it('shows a test that earns nothing at its line, without terminal escapes', () => {
  const testProblems = [
    { file: 'tiles/my.test.ts', line: 3, title: 'mine\x1b[2J', message: 'It is empty.\x07' },
  ];
  const result = { ...kataResult('tiles', catching()), testProblems };
  const text = bugReport(kata, result, project.dir, 80).join('\n');

  expect(text).toMatch(/✗ mine\n.*my\.test\.ts:3\n +It is empty/);
  expect(text).not.toMatch(/[^\P{Cc}\n]/u);
});

it('gives the hint of one bug at a time, and never that of the next unasked', () => {
  const state = new StateFile(project.dir, 'hints');
  const shown = (specs) => hintsOf(state, kata, 1, specs).revealed.map(({ markdown }) => markdown);

  hintsOf(state, kata, 1, catching()).revealNext();
  expect(shown(catching())).toEqual([first.hint]);
  expect(shown(catching(first))).toEqual([]);

  hintsOf(state, kata, 1, catching(first)).revealNext();
  expect(shown(catching(first))).toEqual([second.hint]);
});
