// A fictional term, from the installed package. The tests run in order, as the weeks do, and each
// expected grade is worked out beside it. This needs the npm registry.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { strFromU8, unzipSync } from 'fflate';
import { readStubs, ROOT } from '../tools/course';
import { prefixed, write, zip } from '../tools/intake/testing/downloads';
import { remove } from '../tools/shared/files';
import { lendPackages, readTree, typeIn } from '../tools/shared/testing/bundle-checks';
import { rightSolutionsOf } from './support/right-solutions';

const [ADAS, PAIRS, DEES] = rightSolutionsOf('tiles').map(([, edits]) =>
  Object.fromEntries(Object.entries(edits).filter(([, content]) => content !== null)),
);
const LATE = { due: '2025-10-10T23:59', timeZone: 'Europe/Berlin', rate: 10, cap: 30 };
const CHECKPOINT = {
  katas: ['tiles'],
  steps: { tiles: '1-5' },
  stepWeights: { tiles: { 1: 1, 2: 1, 3: 2, 4: 2, 5: 4 } },
  groups: { 'Team 2': ['102', '103'] },
  late: { ...LATE, extensions: [{ student: '104', days: 2 }] },
};
const NIM = {
  katas: ['nim'],
  marked: { share: 20, rubric: { Names: 4, Cohesion: 6 } },
  groups: { 'Team 2': ['2', '3'] },
  late: { ...LATE, due: '2025-11-14T23:59', extensions: [{ student: '4', days: 1 }] },
  adjustments: [{ student: '4', points: 5, comment: 'Found a slip in the brief' }],
};
const CANVAS = `Student,ID,SIS Login ID,Section,Checkpoint (1)
    Points Possible,,,,20
${['Ada', 'Bo', 'Cy', 'Dee', 'Eli'].map((name, at) => `"Example, ${name}",${101 + at},${name},A,`).join('\n')}
`;
const MOODLE = `Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed,Feedback comments
Participant 1,Ada Example,Submitted for grading,,50,Yes,
Participant 2,Bo Example,Submitted for grading,,50,Yes,
Participant 3,Cy Example,No submission,,50,Yes,
Participant 4,Dee Example,Submitted for grading - 2 days 3 hours late,,50,Yes,
`;
const NIM_SPEC = 'specs/nim/02-taking-stones.spec.ts';
const UNFAIR = "expect(() => new Heap(1).take(2)).toThrow('You cannot take');";
const FAIR = 'expect(() => new Heap(1).take(2)).toThrow(RangeError);';

let scratch, office, ada;

beforeAll(() => {
  scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'boardwork term-')));
  [office, ada] = ['office', 'ada'].map((name) => path.join(scratch, name));
  succeed(ROOT, `npm pack --pack-destination "${scratch}"`);
  const [tarball] = fs.readdirSync(scratch);
  write(office, { 'package.json': '{ "private": true }' });
  succeed(office, `npm install --no-audit --no-fund "../${tarball}"`);
});
afterAll(() => remove(scratch));

function succeed(cwd, line) {
  const { status, stdout, stderr } = typeIn(cwd, line);
  if (status !== 0) throw new Error(`${line} exited with ${status}:\n${stdout}${stderr}`);
  return stdout;
}

const instructor = (args) => succeed(office, `npx --no boardwork ${args}`);
const student = (args) => succeed(ada, `node bin/boardwork.js ${args}`);
const read = (name) => fs.readFileSync(path.join(office, name), 'utf8');
const table = (name) => parse(read(name), { bom: true, columns: true });
const column = (name, key, heading) =>
  Object.fromEntries(table(name).map((row) => [row[key], row[heading]]));
const unzipped = (name) => unzipSync(fs.readFileSync(path.join(office, name)));

function adasZip() {
  student('submit --out handed-in.zip');
  return fs.readFileSync(path.join(ada, 'handed-in.zip'));
}

it('hands out a checkpoint, on which a student with steps 1 to 5 sees 100', () => {
  write(office, { 'checkpoint.json': JSON.stringify(CHECKPOINT) });
  instructor('init course --settings checkpoint.json');
  fs.cpSync(path.join(office, 'course'), ada, { recursive: true });
  lendPackages(ada);
  write(
    ada,
    prefixed('exercises/tiles/', { ...ADAS, 'permute.ts': readStubs('tiles')['permute.ts'] }),
  );

  expect(JSON.parse(student('check --json')).assignment.score).toBe(100);
  expect(read('course/assignment.json')).not.toMatch(/10[234]|Team/);
});

it('grades the checkpoint from Canvas, with a pair and a late student', () => {
  const withoutStep5 = {
    ...PAIRS,
    'apply-permutation.ts': readStubs('tiles')['apply-permutation.ts'],
  };
  write(office, {
    'canvas.csv': CANVAS,
    'canvas.zip': zip({
      'exampleada_101_9001_handed-in.zip': adasZip(),
      'team_2_103_9002_work.zip': zip(prefixed('tiles/', withoutStep5)),
      'exampledee_LATE_104_9003_work.zip': zip(prefixed('tiles/', DEES)),
    }),
  });
  instructor('grade canvas.zip --settings checkpoint.json --gradebook canvas.csv --out one');

  // Canvas says only that Dee is late, so nothing is taken yet.
  expect(column('one/grades.csv', 'id', 'score')[104]).toBe('100');
  expect(column('one/grades.csv', 'id', 'needs a look')).toMatchObject({
    101: '',
    102: '',
    103: '',
    104: expect.stringContaining('handedIn'),
  });
  const { id } = JSON.parse(read('course/boardwork-edition.json'));
  expect(column('one/grades.csv', 'id', 'edition')[101]).toBe(id);

  const handedIn = [{ student: '104', at: '2025-10-13T09:00' }];
  const late = { ...CHECKPOINT.late, handedIn };
  write(office, { 'checkpoint.json': JSON.stringify({ ...CHECKPOINT, late }) });
  expect(instructor('grade --out one')).toContain('No work needed running.');

  expect(column('one/gradebook-filled.csv', 'ID', 'Checkpoint (1)')).toMatchObject({
    101: '20',
    // Steps 1 to 4 weigh 6 of 10, and 60% of 20 is 12.
    102: '12',
    103: '12',
    // Her deadline was the 12th at 23:59, so one day is begun: 90% of 20.
    104: '18',
    105: '',
  });
  const returned = unzipped('one/feedback.zip');
  const textFor = (ids) => {
    const name = Object.keys(returned).find((each) => each.includes(ids));
    return strFromU8(unzipSync(returned[name])['feedback.txt']);
  };
  expect(Object.keys(returned)).toHaveLength(3);
  expect(textFor('_103_9002_')).toMatch(/Score: 60 of 100[^]*Rearranging a word/);
  expect(textFor('_104_9003_')).toMatch(/Score: 90 of 100[^]*late/i);
  expect(textFor('_101_9001_')).not.toContain('One permutation at a time');
});

it("adds the instructor's own kata to an edition in use", () => {
  instructor('new nim');
  // With this one, the steps have 4, 5 and 6 specs.
  fs.appendFileSync(path.join(office, NIM_SPEC), `it('refuses too many', () => { ${UNFAIR} });\n`);
  write(office, { 'nim.json': JSON.stringify(NIM) });
  const work = readTree(path.join(ada, 'exercises', 'tiles'));

  instructor('init course --update --settings nim.json');
  student('update ../office/course');

  expect(readTree(path.join(ada, 'exercises', 'tiles'))).toEqual(work);
  expect(fs.readdirSync(path.join(ada, 'exercises'))).toEqual(['nim', 'tiles']);
});

it('grades that from Moodle, and waits for the marks', () => {
  const [heap, nim] = ['heap.ts', 'nim.ts'].map((name) => read(`solutions/nim/${name}`));
  const inHerOwnWords = heap.replace('You cannot take', 'Nobody may take');
  write(ada, prefixed('exercises/nim/', { 'heap.ts': inHerOwnWords, 'nim.ts': nim }));
  write(office, {
    'moodle.csv': MOODLE,
    'moodle.zip': zip({
      'Ada Example_1_assignsubmission_file/handed-in.zip': adasZip(),
      'Bo Example_2_assignsubmission_file/heap.ts': heap,
      'Bo Example_2_assignsubmission_file/nim.ts': read('course/exercises/nim/nim.ts'),
      'Dee Example_4_assignsubmission_file/heap.ts': heap,
      'Dee Example_4_assignsubmission_file/nim.ts': nim,
    }),
  });
  instructor('grade moodle.zip --settings nim.json --gradebook moodle.csv --out two');
  expect(table('two/gradebook-filled.csv').map((row) => row.Grade)).toEqual(['', '', '', '']);

  const marks = { 1: ['3', '5'], 'Team 2': ['2', '2,5'], 4: ['4', '6'] };
  const rows = table('two/marks.csv').map((row) => ({
    ...row,
    'Names (out of 4)': marks[row.id][0],
    'Cohesion (out of 6)': marks[row.id][1],
    comment: `Read it; <b>${row.id}</b>`,
  }));
  // As a German spreadsheet saves it.
  write(office, { 'two/marks.csv': stringify(rows, { header: true, delimiter: ';', bom: true }) });
  instructor('grade --out two');

  expect(column('two/gradebook-filled.csv', 'Full name', 'Grade')).toEqual({
    // 14/15 of 80, and 8/10 of 20, are 90.667.
    'Ada Example': '45.33',
    // 9/15 of 80, and 4.5/10 of 20, are 57.
    'Bo Example': '28.5',
    'Cy Example': '28.5',
    // 80 + 20 + 5 is capped at 100. Then 1 day and 3 hours past her extension cost 20.
    'Dee Example': '40',
  });
});

it('mends a spec, for the students and in a regrade that keeps the marks', () => {
  write(office, { [NIM_SPEC]: read(NIM_SPEC).replace(UNFAIR, FAIR) });
  const work = readTree(path.join(ada, 'exercises'));
  instructor('init course --update');
  student('update ../office/course');

  expect(readTree(path.join(ada, 'exercises'))).toEqual(work);
  expect(JSON.parse(student('check --json')).assignment.soFar).toBe(80);

  expect(instructor('grade --out two')).toContain('Moved (1):\n  Ada Example (1): 90.67 → 96\n');
  const filled = table('two/gradebook-filled.csv');
  expect(filled.map((row) => row.Grade)).toEqual(['48', '28.5', '28.5', '40']);
  expect(filled[0]['Feedback comments']).toContain('Read it; &#60;b&#62;1&#60;/b&#62;');
  const returned = unzipped('two/feedback.zip');
  expect(Object.keys(returned)).toEqual(
    ['Ada Example_1', 'Bo Example_2', 'Dee Example_4'].map(
      (name) => `${name}_assignsubmission_file/feedback.txt`,
    ),
  );
  expect(strFromU8(Object.values(returned)[0])).toMatch(/Score: 96 of 100[^]*Read it; <b>1<\/b>/);
});
