// A regrade needs only --out.
import fs from 'node:fs';
import { boardwork } from '../cli/testing/boardwork';
import { Classroom, PIECE } from './testing/classroom';

const EXPORT = [
  'Student,ID,SIS Login ID,Section,Quiz (7),Tiles (8)',
  '    Points Possible,,,,10,50',
  '"Example, Ann",1,ann,A,9,',
  '',
].join('\n');

let room;
beforeEach(() => {
  room = new Classroom();
  room.handIn('ann');
  room.write('export.csv', EXPORT);
});
afterEach(() => room.remove());

const run = (...args) => boardwork(['grade', ...args], { cwd: room.dir });

it('remembers every option, also when the export has gone and the folders have moved', () => {
  room.write('settings.json', { steps: { tiles: '1-3' } });
  const options = '--gradebook export.csv --column Tiles --jobs 1 --no-sandbox';
  room.grade({ args: ['--settings', 'settings.json', ...options.split(' ')] });
  const before = room.outputs();
  expect(before['gradebook-filled.csv']).toContain('ann,A,9,50');

  fs.rmSync(room.path('export.csv'));
  fs.mkdirSync(room.path('moved'));
  for (const name of ['class', 'out', 'settings.json']) {
    fs.renameSync(room.path(name), room.path('moved', name));
  }
  const { stdout } = run('--out', 'moved/out');
  expect(stdout).toMatch(/As last time: --kata tiles .* --column Tiles .* --jobs 1 --no-sandbox/);
  expect(stdout).toContain('No work needed running.');
  for (const name of ['gradebook-filled.csv', 'grades.csv']) {
    expect(room.read(`moved/out/${name}`)).toBe(before[name]);
  }

  expect(run('--out', 'moved/out', '--column', 'Essay').status).toBe(2);
  expect(run('--out', 'moved/out').status).toBe(0);
  expect(run('--out', 'moved/out', '--no-gradebook').stdout).not.toContain('--gradebook');
  expect(fs.existsSync(room.path('moved/out/gradebook-filled.csv'))).toBe(false);
});

it('grades the katas that the settings have come to list', () => {
  room.write('settings.json', {});
  room.grade({ args: ['--settings', 'settings.json'] });
  room.write('settings.json', { katas: ['tiles', 'kalaha'], steps: { kalaha: '1-2' } });

  expect(run('--out', 'out').stdout).toContain('Grading tiles, kalaha in');
});

it('asks for a class on the first run, and makes no folder', () => {
  expect(run('--out', 'out').stderr).toContain("Name the class's folder");
  expect(fs.existsSync(room.path('out'))).toBe(false);
});

it('closes a case once an adjustment names the student, until the work changes', () => {
  room.handIn('ann', { 'piece.ts': `${PIECE}\nvoid globalThis;` });
  room.write('settings.json', {});
  expect(room.grade({ args: ['--settings', 'settings.json'] }).stdout).toContain('Needs a look');

  room.write('settings.json', { adjustments: [{ student: 'ann', points: 0, comment: 'Fine' }] });
  const { stdout, by } = room.grade();
  expect(stdout).not.toContain('Needs a look');
  expect(by.ann.settled).toContainEqual(expect.stringContaining('may reach outside'));
  expect(by.ann.concerns).toEqual(by.ann.settled);

  room.handIn('ann', { 'piece.ts': `${PIECE}\nvoid globalThis; // Again.` });
  expect(room.grade().stdout).toContain('Needs a look');
});

it('flags work that comes in after its score was set, or its time was stated', () => {
  fs.mkdirSync(room.path('class', 'bob'));
  const settingsWith = (comment) => ({
    adjustments: [{ student: 'bob', score: 0, comment }],
    late: {
      due: '2025-10-10T23:59Z',
      rate: 10,
      handedIn: [{ student: 'ann', daysLate: 1, comment }],
    },
  });
  room.write('settings.json', settingsWith('At first'));
  expect(room.grade({ args: ['--settings', 'settings.json'] }).stdout).not.toContain('Needs a');

  for (const name of ['ann', 'bob']) room.handIn(name, { 'piece.ts': `${PIECE}// Later.` });
  const { by } = room.grade();
  expect(by.bob).toMatchObject({ score: 0, concerns: [expect.stringContaining('set this score')] });
  expect(by.ann.concerns).toEqual([expect.stringContaining('late.handedIn')]);
  expect(room.grade().stdout).toContain('Needs a look (2)');

  room.write('settings.json', settingsWith('Looked again'));
  expect(room.grade().stdout).not.toContain('Needs a look');
});
