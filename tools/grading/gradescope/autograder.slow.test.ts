import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import yauzl from 'yauzl';
import { boardwork } from '../../cli/testing/boardwork';
import { findKata, trackOf } from '../../course';
import { passRate } from '../../runner';
import { writeVariant } from '../../runner/testing/variant';
import {
  brokenImports,
  packedFiles,
  readTree,
  solutionLeaks,
  typeIn,
} from '../../shared/testing/bundle-checks';
import { UNGUARDED } from '../testing/classroom';
import {
  AT_LARGE,
  CAUGHT,
  checkTracks,
  SHARES,
  TOTAL,
  writeTrackedWork,
} from '../testing/tracked-work';
import { runSpecs } from './run-specs';

const HIDDEN_SPECS = `
import { Piece } from '@kata/tiles/piece';
it('secret rule that holds', () => expect(new Piece('Q').getLetter()).toBe('Q'));
it('secret rule that fails', () => expect('cheat' in Piece).toBe(false));
`;

const isRoot = process.getuid?.() === 0;

let scratch;
const at = (...names) => path.join(scratch, ...names);

function put(file, content) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, content);
}

function writeZip(name, ...options) {
  const result = boardwork(['gradescope', '--out', at(`${name}.zip`), ...options]);
  expect(result).toMatchObject({ status: 0, stderr: '' });
  const entries = Object.entries(unzipSync(fs.readFileSync(at(`${name}.zip`))));
  for (const [file, bytes] of entries) put(at(name, 'source', file), bytes);
  return readTree(at(name, 'source'));
}

/** Lays the rest of /autograder out as Gradescope does. */
function deploy(name) {
  fs.copyFileSync(at(name, 'source', 'run_autograder'), at(name, 'run_autograder'));
  fs.chmodSync(at(name, 'run_autograder'), 0o755);
  put(at(name, 'submission_metadata.json'), '{ "id": 1, "users": [] }');
  const [install] = /^npm ci.*/m.exec(fs.readFileSync(at(name, 'source', 'setup.sh'), 'utf8'));
  expect(typeIn(at(name, 'source'), install)).toMatchObject({ status: 0 });
}

/** `handIn` fills the submission folder. */
function submit(name, handIn) {
  for (const folder of ['submission', 'results']) {
    fs.rmSync(at(name, folder), { recursive: true, force: true });
    fs.mkdirSync(at(name, folder));
  }
  handIn(at(name, 'submission'));
  const { status } = typeIn(at(name), './run_autograder', { AUTOGRADER_DIR: at(name) });
  expect(status).toBe(0);
  return JSON.parse(fs.readFileSync(at(name, 'results', 'results.json'), 'utf8'));
}

/** Runs an action while the autograder's job is changed. */
function withJob(name, changes, action) {
  const file = at(name, 'source', 'autograder.json');
  const text = fs.readFileSync(file, 'utf8');
  fs.writeFileSync(file, JSON.stringify({ ...JSON.parse(text), ...changes }));
  try {
    return action();
  } finally {
    fs.writeFileSync(file, text);
  }
}

const solved = (dir) => writeVariant(dir, 'tiles');
const startingWith = (code) => [['export class Permute', `${code}\nexport class Permute`]];

beforeAll(() => {
  scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'boardwork autograder-')));
  fs.chmodSync(scratch, 0o755);
});

afterAll(() => fs.rmSync(scratch, { recursive: true, force: true }));

describe('the zip', () => {
  let files;
  beforeAll(() => {
    files = writeZip('whole');
  });

  it('holds no solution code', () => {
    expect(packedFiles(files)).toEqual([]);
    expect(solutionLeaks(files)).toEqual([]);
    expect(
      [...files.keys()].filter((name) => /^solutions|\.test\.|two-designs/.test(name)),
    ).toEqual([]);
  });

  it('holds everything that it imports, and names no registry', () => {
    expect(brokenImports(files)).toEqual([]);
    expect(files.get('package-lock.json')).not.toContain('"resolved"');
  });

  it('has the two scripts at its root, executable and filled in', async () => {
    const executables = [];
    await new Promise((resolve) => {
      yauzl.open(at('whole.zip'), (_, zip) => {
        zip.on('end', resolve).on('entry', ({ fileName, externalFileAttributes }) => {
          if ((externalFileAttributes >>> 16) & 0o111) executables.push(fileName);
        });
      });
    });

    expect(executables.sort()).toEqual(['run_autograder', 'setup.sh']);
    expect(files.get('setup.sh')).toContain(`version='${process.version}'`);
    expect(files.get('run_autograder')).toContain("timeout --signal=KILL '580' node");
  });

  it('is never written over another file', () => {
    put(at('taken.zip'), 'my work');

    const { status, stderr } = boardwork(['gradescope', '--out', at('taken.zip')]);

    expect([status, stderr]).toEqual([2, expect.stringContaining('exists')]);
    expect(fs.readFileSync(at('taken.zip'), 'utf8')).toBe('my work');
  });

  it('is not written when a hidden spec cannot load', () => {
    put(at('broken', 'hidden', 'tiles', '01-typo.spec.ts'), "import './absent';");
    put(at('broken', 'settings.json'), '{ "hiddenSpecs": { "folder": "hidden" } }');
    const options = ['--kata', 'tiles', '--settings', at('broken', 'settings.json')];

    const { status, stderr } = boardwork(['gradescope', '--out', at('broken.zip'), ...options]);

    expect([status, stderr]).toEqual([2, expect.stringContaining('./absent')]);
    expect(fs.existsSync(at('broken.zip'))).toBe(false);
  });
});

(process.platform === 'linux' ? describe : describe.skip)('run_autograder', () => {
  beforeAll(() => {
    writeZip('plain', '--kata', 'tiles');
    deploy('plain');
  });

  it('comes with a setup.sh that Bash can parse', () => {
    expect(typeIn(at('plain', 'source'), 'bash -n setup.sh').status).toBe(0);
  });

  it('gives the score and the counts that check gives, and shows logs as plain text', () => {
    const code = "console.log('<script>\\u001b[2J'); throw new Error('=1+1');";
    const work = (dir) => writeVariant(dir, 'tiles', { 'permute.ts': startingWith(code) });

    const results = submit('plain', work);

    const check = boardwork(['check', 'tiles', '--json', '--dir', at('plain', 'submission')]);
    const [{ core, specs }] = JSON.parse(check.stdout).katas;
    const counts = findKata('tiles').steps.map(({ number }) => {
      const all = specs.filter(({ step }) => step === number);
      return `${all.filter(({ status }) => status === 'passed').length} of ${all.length}`;
    });
    expect(results.score).toBe(passRate(core));
    expect(results.tests.map(({ name }) => /\((\d+ of \d+)\)$/.exec(name)[1])).toEqual(counts);
    expect(results).toMatchObject({ output_format: 'text', test_output_format: 'text' });
    expect(results.tests[0]).toMatchObject({ number: '1.1', status: 'passed', output: '' });
    const failures = results.tests.map(({ output }) => output).join();
    expect(failures).toContain('<script>');
    expect(failures).toContain('tiles/permute.ts:');
    expect(failures).not.toContain('\u001b');
  });

  it('counts the tracks as check --tracks does, and names no bug that is at large', () => {
    const { settings } = JSON.parse(fs.readFileSync(at('plain', 'source', 'autograder.json')));

    const results = withJob('plain', { settings: { ...settings, tracks: SHARES } }, () =>
      submit('plain', writeTrackedWork),
    );

    const { tests, design } = checkTracks(at('plain', 'submission'));
    const designSteps = trackOf(findKata('tiles'), 'design').steps.map(({ number, title }) => {
      const specs = design.specs.filter(({ step }) => step === number);
      const passed = specs.filter(({ status }) => status === 'passed');
      return `design step ${number}: ${title} (${passed.length} of ${specs.length})`;
    });
    expect(results.score).toBe(TOTAL);
    expect(results.tests.slice(-3).map(({ name }) => name)).toEqual(
      [`caught (${tests.passed} of ${tests.total})`, ...designSteps].map(expect.stringContaining),
    );
    const last = findKata('tiles').steps.length;
    expect(results.tests.at(-1).number).toBe(`1.${last + 3}`);
    expect(results.tests.at(-3).output).toContain(CAUGHT);
    expect(AT_LARGE.filter((bug) => JSON.stringify(results).includes(bug))).toEqual([]);
  });

  (isRoot ? describe : describe.skip)('as root', () => {
    it("keeps a student's code from writing the results or the specs", () => {
      const targets = [
        at('plain', 'results', 'planted'),
        at('plain', 'source', 'specs', 'planted'),
      ];
      const code = `${UNGUARDED} for (const file of ${JSON.stringify(targets)}) {
      try { fs.writeFileSync(file, ''); } catch {}
    }`;

      const results = submit('plain', (dir) =>
        writeVariant(dir, 'tiles', { 'permute.ts': startingWith(code) }),
      );

      expect(results.score).toBe(100);
      expect(targets.filter((file) => fs.existsSync(file))).toEqual([]);
    });
  });

  it.each([
    ['missing', () => undefined],
    ['ungradable', (dir) => put(path.join(dir, 'work.zip'), zipSync({}).subarray(0, 10))],
  ])('says that %s work was not graded', (outcome, handIn) => {
    expect(submit('plain', handIn)).toMatchObject({
      output: expect.stringMatching(/^NOT GRADED/),
      extra_data: { outcome },
    });
  });

  it('leaves results that blame the tool when it fails', () => {
    const results = withJob('plain', { kataIds: ['absent'] }, () => submit('plain', solved));

    expect(results).toMatchObject({
      output: expect.stringContaining('does not count against you'),
      extra_data: { outcome: 'grader-fault' },
    });
  });

  describe('at length', () => {
    it('still gives a result, with every spec counted, when its time runs out', () => {
      const results = withJob('plain', { specSeconds: 0 }, () => submit('plain', solved));

      const [, left] = /Time ran out with (\d+) specs/.exec(results.output);
      const totals = results.tests.map(({ name }) => Number(/\(0 of (\d+)\)$/.exec(name)[1]));
      expect(totals.reduce((sum, total) => sum + total)).toBe(Number(left));
      expect(results.extra_data.outcome).toBe('graded');
    });

    it('keeps the verdicts so far when time runs out partway', async () => {
      const [dir, marker] = [at('partway', 'work'), at('reached', 'permute')];
      fs.mkdirSync(at('reached'));
      fs.chmodSync(at('reached'), 0o777);
      const code = `${UNGUARDED} fs.writeFileSync(${JSON.stringify(marker)}, ''); while (true);`;
      writeVariant(dir, 'tiles', { 'permute.ts': startingWith(code) });
      const deadline = new AbortController();
      const poll = setInterval(() => fs.existsSync(marker) && deadline.abort(), 50);

      const { katas, unfinished } = await runSpecs({
        katas: [trackOf(findKata('tiles'), 'design'), findKata('tiles')],
        dir,
        scratch: at('partway'),
        signal: deadline.signal,
        limits: { timeoutMs: 200_000, memoryMb: 512 },
      }).finally(() => clearInterval(poll));

      // The track is listed first, and still has to wait for the core.
      const statuses = [...katas[1].specs, ...katas[0].specs].map(({ status }) => status);
      expect(statuses.join(' ')).toMatch(/^(passed )+(timeout ?)+$/);
      expect(statuses.filter((status) => status === 'timeout')).toHaveLength(unfinished);
    });

    it('follows the settings, keeps hidden specs hidden, and takes loose files', () => {
      put(at('mine', 'specs', 'tiles', '07-later.spec.ts'), HIDDEN_SPECS);
      put(at('mine', 'specs', 'notes.txt'), 'A private matter');
      put(at('mine', 'specs', 'tiles', '01-extra.spec.ts'), HIDDEN_SPECS);
      put(
        at('mine', 'settings.json'),
        JSON.stringify({
          katas: ['tiles'],
          steps: { tiles: '1-2' },
          stepWeights: { tiles: { 1: 1, 2: 1000000 } },
          style: { share: 30 },
          marked: { share: 20, rubric: { Names: 4 } },
          late: { due: '2025-10-10T23:59Z', rate: 5, extensions: [{ student: 'zelda', days: 9 }] },
          groups: { Red: ['zelda'] },
          hiddenSpecs: { folder: 'specs' },
          adjustments: [{ student: '1', points: 5, comment: 'A private matter' }],
        }),
      );
      const files = writeZip('set', '--settings', at('mine', 'settings.json'));
      deploy('set');
      put(at('set', 'submission_metadata.json'), '{ "created_at": "2025-10-12T10:00:00.5-07:00" }');

      const results = submit('set', (dir) => {
        writeVariant(at('loose'), 'tiles', {
          'piece.ts': [
            [
              'export class Piece {',
              'export   class Piece {\n  /** A slip. */\n  static readonly cheat = 1;\n',
            ],
          ],
        });
        fs.cpSync(at('loose', 'tiles'), dir, { recursive: true });
      });

      // Step 1 has next to no weight. 50 for the specs, 29 for style, and two days late.
      expect(results.score).toBe(69);
      expect(results.output).toContain('2 days');
      expect(results.tests).toHaveLength(2);
      expect(results.output).toMatch(/tiles\/piece\.ts:\d+ \[prettier\]/);
      expect(results.tests[0].output).toContain('1 hidden spec did not pass.');
      expect(JSON.stringify(results)).not.toContain('secret');
      expect(files.get('autograder.json')).not.toMatch(/private matter|mine|zelda/);
      expect([...files.keys()].filter((name) => name.startsWith('hidden/'))).toEqual([
        'hidden/tiles/01-extra.spec.ts',
      ]);
    });
  });
});
