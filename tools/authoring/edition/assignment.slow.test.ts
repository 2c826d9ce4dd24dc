// An edition with an assignment: what is vetted, what stays private, and what a student is told.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { unzipSync } from 'fflate';
import { boardwork } from '../../cli/testing/boardwork';
import { OWN_MARKER, ROOT } from '../../course';
import { writeVariant } from '../../runner/testing/variant';
import { writeAtomically } from '../../shared/files';
import { lendPackages, readTree } from '../../shared/testing/bundle-checks';
import { MANIFEST } from '../../update';

const FIRST = { katas: ['tiles'], steps: { tiles: '1-4' } };

let scratch;
const at = (...names) => path.join(scratch, ...names);
const readJson = (name) => JSON.parse(fs.readFileSync(at(name), 'utf8'));
const edit = (name, change) =>
  fs.writeFileSync(at(name), change(fs.readFileSync(at(name), 'utf8')));
const init = (...args) => boardwork(['init', at('course'), ...args], { cwd: scratch });
const inCourse = (...args) => boardwork(args, { root: at('course') });

function settingsFile(settings, name = 'private/settings.json') {
  writeAtomically(at(name), JSON.stringify(settings));
  return ['--settings', at(name)];
}

beforeEach(() => {
  scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'boardwork assignment-')));
});
afterEach(() => fs.rmSync(scratch, { recursive: true, force: true }));

it('lets nothing private reach any file, and scores the assigned steps and style', () => {
  const hidden = "it('zq hidden title', () => expect('zq hidden body').toBeTruthy());\n";
  writeAtomically(at('private/zq-hidden/tiles/01-zq-name.spec.ts'), hidden);
  writeAtomically(at('private/zq-past/zq-alumnus/tiles/piece.ts'), '// zq old work');
  const settings = settingsFile({
    ...FIRST,
    style: { share: 10 },
    marked: { share: 20, rubric: { Cohesion: 6 } },
    late: {
      due: '2031-03-01T23:59',
      timeZone: 'Europe/Oslo',
      rate: 13,
      extensions: [{ student: 'zq-eve', due: '2031-07-01T12:00' }],
      waived: ['zq-fay'],
    },
    hiddenSpecs: { folder: 'zq-hidden' },
    groups: { 'zq team': ['zq-ada', 'zq-bob'] },
    copying: { pastTerms: 'zq-past' },
    adjustments: [{ student: 'zq-dan', points: 5, comment: 'zq was ill' }],
  });

  expect(init(...settings)).toMatchObject({ status: 0, stderr: '' });

  const files = readTree(at('course'));
  const secrets = ['zq-', 'zq ', '2031-07', path.basename(scratch), ROOT];
  const leaks = secrets.flatMap((secret) =>
    [...files].filter((file) => file.join().includes(secret)).map(([name]) => [name, secret]),
  );
  expect(leaks).toEqual([]);
  expect(files.get('README.md')).toMatch(/steps 1 to 4[^]*70 points[^]*Cohesion[^]*\b13 points/);

  lendPackages(at('course'));
  writeVariant(at('course/exercises'), 'tiles');
  fs.rmSync(at('course/exercises/tiles/permute.ts'));
  writeAtomically(at('course/exercises/tiles/permute.ts'), files.get('exercises/tiles/permute.ts'));
  expect(inCourse('submit')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/Score so far: 80 of 80[^]*Marked by hand: 20/),
  });
});

it('moves on to the next assignment, and hands in what that asks for', () => {
  const handedIn = () => {
    const names = Object.keys(unzipSync(fs.readFileSync(at('course/submission.zip'))));
    return [...new Set(names.map((name) => name.split('/')[1] ?? name))];
  };
  init(...settingsFile(FIRST));
  lendPackages(at('course'));
  writeVariant(at('course/exercises'), 'tiles');

  expect(init('--update', '--kata', 'connect-four').stdout).toContain('is still tiles');
  expect(readJson('course/assignment.json').steps).toEqual({ tiles: [1, 2, 3, 4] });
  const manifest = readJson(`course/${MANIFEST}`);
  expect(init('--update').stdout).toContain('already up to date');
  expect(readJson(`course/${MANIFEST}`)).toEqual(manifest);

  const both = { katas: ['tiles', 'connect-four'], steps: { tiles: '1', 'connect-four': '1' } };
  init('--update', ...settingsFile(both));
  const { stdout } = inCourse('submit');
  const [, total] = /connect-four: core 0 of (\d+)/.exec(stdout);
  expect(stdout).toContain(`(4 of ${4 + Number(total)} assigned specs)`);
  expect(handedIn()).toEqual(['tiles', MANIFEST]);

  init('--update', ...settingsFile({ katas: ['connect-four'], steps: { 'connect-four': '1' } }));
  expect(readJson(`course/${MANIFEST}`).katas).toEqual(['tiles', 'connect-four']);
  expect(inCourse('submit').stderr).toContain('No assigned kata (connect-four)');
  writeVariant(at('course/exercises'), 'connect-four');
  expect(inCourse('submit').stdout).toMatch(/so left out: tiles[^]*Score: 100 of 100/);
  expect(handedIn()).toEqual(['connect-four', MANIFEST]);

  edit('course/assignment.json', (text) => `<<<<<<< HEAD\n${text}`);
  expect(inCourse('submit')).toMatchObject({ status: 0, stdout: expect.stringMatching(/damaged/) });
  expect(handedIn()).toEqual(['tiles', 'connect-four', MANIFEST]);

  expect(init('--update', ...settingsFile(FIRST, 'course/mine.json'))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('where students would get it'),
  });
});

describe("with the instructor's own kata", () => {
  const SPEC = 'specs/nim/01-a-heap.spec.ts';
  const NIM = { katas: ['nim'], steps: { nim: '1-2' } };

  beforeEach(() => {
    writeAtomically(at(OWN_MARKER), '{ "version": 1 }');
    const { status, stderr } = boardwork(['new', 'nim'], { cwd: scratch });
    if (status !== 0) throw new Error(stderr);
  });

  it.each([
    ['the reference fails', SPEC, (text) => `${text}it('errs', () => expect(1).toBe(2));`, 'errs'],
    ['a stub is stale', 'specs/nim/stubs.json', (text) => text.replace('class', 'c'), 'stale'],
  ])('writes nothing when %s', (_, name, change, reason) => {
    edit(name, change);

    expect(init('--kata', 'nim')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(reason),
    });
    expect(fs.existsSync(at('course'))).toBe(false);
  });

  it('gives a new id for a mended spec or another assignment, but not for line endings', () => {
    const stampAfter = (...args) => {
      expect(init(...args).status).toBe(0);
      const { id, specs } = readJson(`course/${MANIFEST}`);
      return [id, specs.nim];
    };
    const first = stampAfter(...settingsFile(NIM), '--with-solutions');
    expect(first.join(' ')).toMatch(/^[0-9a-f]{12} [0-9a-f]{12}$/);

    edit(SPEC, (text) => text.replaceAll('\n', '\r\n'));
    expect(stampAfter('--update')).toEqual(first);

    const second = stampAfter('--update', ...settingsFile({ ...NIM, steps: { nim: '1' } }));
    expect(second).toEqual([expect.not.stringMatching(first[0]), first[1]]);

    edit(SPEC, (text) => `${text}// Mended.\n`);
    expect(stampAfter('--update')).toEqual(second.map((hash) => expect.not.stringMatching(hash)));
    expect(fs.readFileSync(at('course', SPEC), 'utf8')).toContain('// Mended.');
    expect(fs.existsSync(at('course/solutions/nim/heap.ts'))).toBe(true);
  });
});
