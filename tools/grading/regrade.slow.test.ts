import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from '../course';
import { listFiles } from '../shared/files';
import { Classroom, PIECE, pieceAfter } from './testing/classroom';

let room;
beforeEach(() => (room = new Classroom()));
afterEach(() => room.remove());

const hiddenSpec = (letter, before = '') => `import { Piece } from '@kata/tiles/piece';
import { LETTER } from '../support/letter';
${before}
it('has a secret rule', () => expect(new Piece(LETTER).getLetter()).toBe('${letter}'));`;

function hide(spec) {
  room.write('hidden/tiles/01-more.spec.ts', spec);
  room.write('hidden/support/letter.ts', "export const LETTER = 'k';");
  room.write('settings.json', { hiddenSpecs: { folder: 'hidden' } });
  return ['--settings', 'settings.json'];
}

it('runs only what changed, lists who moved, and keeps adjustments', () => {
  room.handIn('ann');
  room.handIn('bob', {});
  room.write('class/cy/essay.txt', 'Not code.');
  room.write('settings.json', {
    adjustments: [
      { student: 'ann', points: -5, comment: 'A day late' },
      { student: 'cy', score: 70, comment: 'Shown in person' },
    ],
  });
  const first = room.grade({ args: ['--settings', 'settings.json'] });
  expect(first.stdout).toContain('Ran the work of 2 students.');
  expect(first.stdout).not.toMatch(/moved/i);
  expect(first.by.ann.score).toBeCloseTo(first.by.ann.parts.specs - 5);
  expect(first.by.cy).toMatchObject({ outcome: 'ungradable', score: 70 });

  const unchanged = room.grade();
  expect(unchanged.stdout).toContain('No work needed running.');
  expect(unchanged.stdout).toContain('No score has moved');
  expect(unchanged.results).toEqual(first.results);

  room.handIn('bob', { 'piece.ts': `// Mine.\n${PIECE}` });
  const { stdout, by } = room.grade();
  expect(stdout).toContain('Ran the work of 1 student.');
  expect(stdout).toContain(`Moved (1):\n  bob: 0 → ${first.by.ann.parts.specs}\n`);
  expect(by.ann).toEqual(first.by.ann);
  expect(room.read('out/feedback/ann.txt')).toContain('Adjusted by -5: A day late');

  fs.rmSync(room.path('settings.json'));
  expect(room.grade()).toMatchObject({ status: 2, stderr: expect.stringContaining('has gone') });
});

it('runs everything again when a hidden spec or a limit changes, and keeps the spec hidden', () => {
  room.handIn('ann');
  const before = room.grade({ args: hide(hiddenSpec('K')) });
  const hiddenIn = ({ by }) => by.ann.katas[0].specs.filter((spec) => spec.hidden);
  expect(hiddenIn(before)).toMatchObject([{ status: 'passed', step: 1, tier: 'core' }]);

  const harder = `import { WildcardPiece } from '@kata/tiles/wildcard-piece';
    beforeEach(() => void new WildcardPiece());`;
  const after = room.grade({ args: hide(hiddenSpec('K', harder)) });
  expect(hiddenIn(after)).toMatchObject([{ status: 'todo' }]);
  expect(after.results.gradedWith.hiddenSpecs).not.toBe(before.results.gradedWith.hiddenSpecs);
  expect(room.read('out/feedback/ann.txt')).toContain('1 hidden spec did not pass.');
  expect(room.read('out/feedback/ann.txt')).not.toContain('secret rule');

  expect(room.grade({ env: { BOARDWORK_MEMORY: '600' } }).stdout).toContain('Ran the work of 1');
});

it('grades nobody by a hidden spec that the reference fails', () => {
  room.handIn('ann');

  const { status, stderr } = room.grade({ args: hide(hiddenSpec('Z')) });

  expect([status, stderr]).toEqual([2, expect.stringContaining('hidden: has a secret rule')]);
  expect(fs.existsSync(room.path('out', 'grades.csv'))).toBe(false);
});

it('gives no score for a fault of the grader, and tries again on the next run', () => {
  room.handIn('ann');
  // The first load is for the reference, the second lists the specs, and the third is the student's.
  const counter = JSON.stringify(room.path('loads'));
  const sabotage = `import fs from 'node:fs';
    fs.appendFileSync(${counter}, 'x');
    if (fs.readFileSync(${counter}, 'utf8') === 'xxx') throw new Error('The disk hiccuped.');`;
  const args = [...hide(hiddenSpec('K', sabotage)), '--no-sandbox'];

  const faulty = room.grade({ args });
  expect(faulty.status).toBe(1);
  expect(faulty.by.ann).toMatchObject({ outcome: 'grader-fault', score: null });
  expect(faulty.by.ann.notes.join()).toContain('The disk hiccuped.');
  expect(room.read('out/grades.csv')).toContain('ann,ann,grader-fault,,');

  const mended = room.grade({ args });
  expect(mended.status).toBe(0);
  expect(mended.stdout).toMatch(/ann: grader-fault → \d/);
});

it('confirms a killed process alone before it costs a point', () => {
  // Stands in for a machine that is short of memory: the trouble comes only on the first run.
  const marker = JSON.stringify(room.path('shot'));
  const once = `fs.writeFileSync(${marker}, ''); realProcess.kill(realProcess.pid, 9);`;
  room.handIn('killed', pieceAfter(`if (!fs.existsSync(${marker})) { ${once} }`));
  room.handIn('other');
  const { by } = room.grade({ args: ['--no-sandbox', '--jobs', '2'] });

  expect(fs.readdirSync(room.dir)).toContain('shot');
  expect(by.killed.score).toBe(by.other.score);
});

it('gives no score, and not 0, to work that outlasts the limit for one student', () => {
  room.handIn('ann', pieceAfter('while (true);'));
  room.write('settings.json', { limits: { studentMinutes: 0.01 } });
  const { by } = room.grade({ args: ['--settings', 'settings.json'] });

  expect(by.ann).toMatchObject({ outcome: 'ungradable', score: null });
  expect(by.ann.notes.join()).toContain('0.01 minutes');
});

it('resumes after being killed halfway, with the same results and no half-written file', () => {
  room.handIn('ann');
  room.handIn('bob', {});
  room.handIn('cy', { 'piece.ts': 'export class {' });
  room.grade({ out: 'whole' });

  const args = ['--jobs', '1'];
  const preload = path.join(__dirname, 'testing', 'die-after-one-result.cjs');
  const command = ['--require', preload, path.join(ROOT, 'bin', 'boardwork.js')];
  spawnSync(process.execPath, [...command, ...room.args({ args })], { cwd: room.dir });
  expect(listFiles(room.path('out', '.boardwork-grading', 'cache'))).toHaveLength(1);
  expect(room.outputs()).toEqual({});

  expect(room.grade({ args }).stdout).toContain('Ran the work of 2 students');
  expect(room.outputs()).toEqual(room.outputs('whole'));
  expect(fs.readdirSync(room.path('out', '.boardwork-grading')).join()).not.toContain('run-');
});

it.each([
  [{ source: 'nowhere' }, 'There is no folder or archive at nowhere.'],
  [{ out: 'class' }, "--out cannot be the class's own folder."],
  [{ args: ['--column', 'Tiles'] }, 'needs --gradebook'],
  [{ args: ['--sample'] }, 'but not both'],
  [{ args: ['--settings', 'settings.json'] }, 'Nobody has the id "anne". Did you mean "ann"?'],
])('refuses %j', (options, message) => {
  room.handIn('ann');
  room.write('settings.json', { adjustments: [{ student: 'anne', points: 1, comment: 'Why' }] });

  expect(room.grade(options)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});
