import fs from 'node:fs';
import { findKata, trackOf } from '../course';
import { writeVariant } from '../runner/testing/variant';
import { ClassRunner } from './running/class-runner';
import { Classroom, UNGUARDED } from './testing/classroom';
import {
  AT_LARGE,
  CAUGHT,
  checkTracks,
  SHARES,
  TOTAL,
  writeTrackedWork,
} from './testing/tracked-work';

const room = new Classroom();
const work = room.path('class', 'ada');
afterAll(() => room.remove());

function gradeWith(settings) {
  // The work is the reference's.
  room.write('settings.json', { copying: { enabled: false }, ...settings });
  const run = room.grade({ args: ['--settings', 'settings.json'] });
  expect(run).toMatchObject({ status: 0 });
  return { ...run, ada: run.by.ada, files: room.outputs() };
}

const verdicts = ({ specs }) => specs.map(({ id, status }) => [id, status]);

it('counts the tracks as check --tracks does, and shows them in every output', () => {
  writeTrackedWork(work);
  const { ada, files } = gradeWith({ tracks: SHARES });

  expect(ada).toMatchObject({
    score: TOTAL,
    parts: { specs: 70, tests: 0.83, design: 20 },
    notes: [],
    concerns: [],
  });
  const [seen, { tracks }] = [checkTracks(work), ada.katas[0]];
  expect(verdicts(tracks.tests)).toEqual(verdicts(seen.tests));
  expect(verdicts(tracks.design)).toEqual(verdicts(seen.design));

  const feedback = files[ada.feedbackFile];
  expect(feedback).toContain(
    'Specs: 70 of 70\n  Tests track: 0.83 of 10\n  Design track: 20 of 20',
  );
  expect(feedback).toContain(CAUGHT);
  expect(feedback).toContain('tiles/tiles.test.ts:4 checks nothing');
  expect(AT_LARGE.filter((bug) => feedback.includes(bug))).toEqual([]);
  const [headings, cells] = files['grades.csv'].split('\r\n').map((line) => line.split(','));
  expect(Object.fromEntries(headings.map((name, at) => [name, cells[at]]))).toMatchObject({
    'tiles tests passed': '1',
    'tiles tests total': '12',
    'tests points': '0.83',
    'design points': '20',
  });
  expect(files['report.html']).toContain('>1/12</td>');
  expect(files['report.html']).toContain('10% for the tests track; 20% for the design track');
});

it('runs nobody for a larger share, and runs changed tests again', () => {
  const tracks = { ...SHARES, tests: { share: 24 } };
  const larger = gradeWith({ tracks });
  expect([larger.ada.score, larger.stdout]).toEqual([
    78,
    expect.stringContaining('No work needed'),
  ]);

  writeVariant(work, 'tiles');
  expect(gradeWith({ tracks }).ada.score).toBe(100);
});

it('says nothing of a track without a share, and judges style in design/ only with one', () => {
  writeTrackedWork(work, { 'design/untidy.ts': 'export const   a = 1;\n' });
  const style = { share: 10, checks: ['prettier'] };

  const { ada, files } = gradeWith({ style });
  expect(ada).toMatchObject({ score: 100, styleProblems: [], notes: [], concerns: [] });
  expect(ada.katas[0]).not.toHaveProperty('tracks');
  expect(files['grades.csv'] + files[ada.feedbackFile]).not.toMatch(/ track|tests p|design p/);

  const counted = gradeWith({ style, tracks: { design: { share: 20 } } }).ada;
  expect(counted).toMatchObject({ score: 99, styleProblems: [{ file: 'tiles/design/untidy.ts' }] });
  expect(Object.keys(counted.katas[0].tracks)).toEqual(['design']);
});

it("keeps the core's result when a student's time runs out in a track", async () => {
  const [dir, marker, tiles] = [room.path('slow'), room.path('reached'), findKata('tiles')];
  const endless = `${UNGUARDED} fs.writeFileSync(${JSON.stringify(marker)}, ''); while (true);`;
  writeVariant(dir, 'tiles', { 'design/index.ts': endless });
  const runner = new ClassRunner({
    katas: [tiles],
    tracks: [trackOf(tiles, 'design')],
    isolation: { cell: () => ({ dir, dispose: () => undefined }) },
    limits: { timeoutMs: 200_000, memoryMb: 512 },
    studentMinutes: 1440,
    jobs: 1,
  });
  // The day passes once the design is running.
  const timers = jest.spyOn(global, 'setTimeout');
  const endDay = () => timers.mock.calls.find(([, ms]) => ms === 1440 * 60_000)[0]();
  const poll = setInterval(() => fs.existsSync(marker) && endDay(), 50);
  const runs = [];

  await runner.run([{ dir }], (_, run) => runs.push(run)).finally(() => clearInterval(poll));

  const [{ core, tracks }] = runs[0].katas;
  expect(core.passed).toBe(core.total);
  expect(new Set(tracks.design.specs.map(({ status }) => status))).toEqual(new Set(['timeout']));
});
