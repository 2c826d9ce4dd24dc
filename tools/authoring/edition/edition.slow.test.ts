// A student at work in an edition. package.test.ts does the same with a real install.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { boardwork } from '../../cli/testing/boardwork';
import { hintsFor, readStubs, ROOT } from '../../course';
import { writeVariant } from '../../runner/testing/variant';
import { lendPackages, readTree, typeIn } from '../../shared/testing/bundle-checks';

const has = (program) =>
  process.platform === 'linux' || spawnSync(program, ['--version']).status === 0;
const withGit = has('git') ? describe : describe.skip;
const withBash = process.platform !== 'win32' && has('bash') ? describe : describe.skip;

let scratch, root;
const run = (...args) => boardwork(args, { root, input: '' });
const read = (name) => fs.readFileSync(path.join(root, name), 'utf8');

function npmRun(script) {
  const programs = [path.join(ROOT, 'node_modules', '.bin'), process.env.PATH];
  return typeIn(root, `npm run --silent ${script}`, { PATH: programs.join(path.delimiter) });
}

beforeAll(() => {
  scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'boardwork edition-')));
  root = path.join(scratch, 'course');
  const { status, stderr } = boardwork(['init', root, '--kata', 'tiles']);
  if (status !== 0) throw new Error(stderr);
  lendPackages(root);
});

beforeEach(() => {
  const folder = path.join(root, 'exercises', 'tiles');
  fs.rmSync(folder, { recursive: true });
  fs.mkdirSync(folder);
  for (const [name, text] of Object.entries(readStubs('tiles'))) {
    fs.writeFileSync(path.join(folder, name), text);
  }
});

afterAll(() => fs.rmSync(scratch, { recursive: true, force: true }));

it("offers the student's commands and no others", () => {
  const commands = run('--help')
    .stdout.split('Commands:')[1]
    .match(/(?<=^ {2})\w+/gm);

  expect(commands.join(' ')).toBe('check help hint play reset solution submit update watch web');
});

it('says that it has no solutions', () => {
  for (const args of [
    ['check', '--solutions'],
    ['solution', 'tiles'],
  ]) {
    expect(run(...args)).toMatchObject({ status: 2, stderr: expect.stringMatching(/solutions/) });
  }
});

it('gives hints', () => {
  const [firstWord] = hintsFor('tiles', 1)[0].match(/[a-z]{6,}/);

  expect(run('hint')).toMatchObject({ status: 0, stdout: expect.stringContaining(firstWord) });
});

it('plays, submits, resets and undoes on solved work', () => {
  writeVariant(path.join(root, 'exercises'), 'tiles');
  const solved = read('exercises/tiles/piece.ts');

  expect(run('play', 'tiles', '--rack', 'CAT')).toMatchObject({ status: 0, stderr: '' });
  expect(run('submit')).toMatchObject({ status: 0, stdout: expect.stringContaining('100%') });
  expect(run('reset', 'tiles').status).toBe(0);
  expect(read('exercises/tiles/piece.ts')).toBe(readStubs('tiles')['piece.ts']);
  expect(run('reset', '--undo').status).toBe(0);
  expect(read('exercises/tiles/piece.ts')).toBe(solved);
});

describe('npm run', () => {
  it('lints: quiet on the stubs, and not on an undocumented function', () => {
    expect(npmRun('lint')).toEqual({ status: 0, stdout: '', stderr: '' });

    fs.writeFileSync(path.join(root, 'exercises/tiles/mine.ts'), 'export function f(): void {}\n');

    expect(npmRun('lint')).toMatchObject({ status: 1, stdout: expect.stringMatching(/jsdoc/) });
  });

  it("turns the student's doc comments into pages, type errors or not", () => {
    fs.writeFileSync(
      path.join(root, 'exercises/tiles/bag.ts'),
      '/** A bag of my own making. */\nexport class Bag {\n  size: number = "many";\n}\n',
    );

    expect(npmRun('docs:api')).toMatchObject({ status: 0, stderr: '' });
    const pages = [...readTree(path.join(root, 'api-docs', 'classes')).values()].join();
    expect(pages).toContain('A bag of my own making.');
    expect(pages).toContain('WildcardPiece');
  });
});

withBash('the workflow', () => {
  it('puts the pass rate in the job summary, and fails the job', () => {
    const script = read('.github/workflows/pass-rate.yml').split('run: |\n')[1];
    const summary = path.join(scratch, 'summary.md');
    fs.writeFileSync(path.join(scratch, 'step.sh'), script);

    // These are the options that GitHub gives to `shell: bash`.
    const { status } = typeIn(root, 'bash --noprofile --norc -eo pipefail ../step.sh', {
      RUNNER_TEMP: scratch,
      GITHUB_STEP_SUMMARY: summary,
    });

    const [heading, ...rest] = fs.readFileSync(summary, 'utf8').trimEnd().split('\n');
    expect(heading).toMatch(/^## Core pass rate: 0% \(0 of \d+ specs\)$/);
    expect(rest.filter((line) => /^ {0,3}\S/.test(line))).toEqual([]);
    expect(status).toBe(1);
  });
});

withGit('in git', () => {
  it("is committed whole, whatever the instructor's own git settings ignore", () => {
    const dir = path.join(scratch, 'to commit');
    boardwork(['init', dir, '--kata', 'tiles']);
    const names = [...readTree(dir).keys()];
    fs.writeFileSync(path.join(scratch, 'ignore'), 'bin/\ndist/\n.vscode/\npackage-lock.json\n');

    const { stdout } = typeIn(
      dir,
      'git init -q && git -c core.excludesFile=../ignore ls-files --others --exclude-standard',
    );

    expect(stdout.trim().split('\n').sort()).toEqual(names.sort());
  });
});

it('tells someone whose Node.js is too old what to install', () => {
  const env = { NODE_OPTIONS: '--no-experimental-require-module' };

  expect(boardwork(['check'], { root, env })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^Boardwork needs Node\.js 20\.19.*\n.*nodejs\.org.*\n$/),
  });
});
