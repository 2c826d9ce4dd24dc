// The package, installed outside the checkout. This needs the npm registry, and takes minutes.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { loadKatas, ROOT } from '../../course';
import { writeVariant } from '../../runner/testing/variant';
import {
  brokenImports,
  lendPackages,
  packedFiles,
  readTree,
  solutionLeaks,
  typeIn,
} from '../../shared/testing/bundle-checks';

const NOT_IN_A_CLONE = /^(\.git|\.boardwork|api-docs|dist|exercises|node_modules|reports)$/;
const PARTLY_SOLVED = { 'permute.ts': null };

let scratch;

/** Gives everything that the command printed. */
function succeed(cwd, line) {
  const { status, stdout, stderr } = typeIn(cwd, line);
  if (status !== 0) throw new Error(`${line} exited with ${status}:\n${stdout}${stderr}`);
  return stdout + stderr;
}

function install(name, source) {
  const dir = path.join(scratch, name);
  fs.mkdirSync(dir);
  fs.writeFileSync(path.join(dir, 'package.json'), '{ "private": true }');
  succeed(dir, `npm install --no-audit --no-fund "${source}"`);
  return dir;
}

/** `--no` keeps npx from looking in a registry. */
function checkPartlySolved(dir) {
  writeVariant(path.join(dir, 'some work'), 'tiles', PARTLY_SOLVED);
  const { status, stdout } = typeIn(dir, 'npx --no boardwork check tiles --dir "some work" --json');
  const [{ core, typeErrors }] = JSON.parse(stdout).katas;

  expect(status).toBe(1);
  expect(core.passed).toBeGreaterThan(0);
  expect(core.passed).toBeLessThan(core.total);
  expect(typeErrors.filter(({ message }) => !message.includes('./permute'))).toEqual([]);
  return core;
}

describe('the package', () => {
  let fromTarball;

  beforeAll(() => {
    scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'boardwork-package-')));
    succeed(ROOT, `npm pack --pack-destination "${scratch}"`);
    fromTarball = install('from tarball', path.join(scratch, fs.readdirSync(scratch)[0]));
  });

  afterAll(() => fs.rmSync(scratch, { recursive: true, force: true }));

  it('checks a folder', () => {
    expect(checkPartlySolved(fromTarball).total).toBeGreaterThan(0);
  });

  it('writes an edition that installs itself, fails, and passes once it is solved', () => {
    const dir = path.join(scratch, 'my course');
    succeed(fromTarball, `npx --no boardwork init "${dir}"`);
    const files = readTree(dir);
    expect([...packedFiles(files), ...solutionLeaks(files)]).toEqual([]);

    const welcome = succeed(dir, 'npm start');
    expect(welcome).toContain('Core pass rate: 0%');
    expect(welcome).not.toMatch(/EBADENGINE|ERESOLVE/);
    expect(succeed(dir, 'npm ls --all')).not.toContain('extraneous');
    expect(succeed(dir, 'npm run --silent lint')).toBe('');
    expect(succeed(dir, 'npm run docs:api')).not.toContain('warning');
    expect(succeed(dir, 'npx --no boardwork hint')).toMatch(/hint 1/i);
    expect(typeIn(dir, 'npm test').status).toBe(1);

    for (const { id } of loadKatas()) writeVariant(path.join(dir, 'exercises'), id);
    expect(succeed(dir, 'npm test')).toContain('Core pass rate: 100%');
    expect(succeed(dir, 'npx --no jest tiles')).toMatch(/Tests: +(\d+) passed, \1 total/);
    expect(succeed(dir, 'npx --no tsc')).toBe('');
    expect(succeed(dir, 'npx --no boardwork play tiles --rack CAT')).toContain('CAT');
  });

  it('grades a class', () => {
    const { passed, total } = checkPartlySolved(fromTarball);
    writeVariant(path.join(fromTarball, 'the class', 'finished'), 'tiles');
    writeVariant(path.join(fromTarball, 'the class', 'partway'), 'tiles', PARTLY_SOLVED);

    succeed(fromTarball, 'npx --no boardwork grade "the class" --kata tiles --out grades');

    const results = fs.readFileSync(path.join(fromTarball, 'grades', 'results.json'), 'utf8');
    expect(JSON.parse(results).submissions).toMatchObject([
      { id: 'finished', outcome: 'graded', score: 100 },
      { id: 'partway', outcome: 'graded', score: expect.closeTo((100 * passed) / total, 1) },
    ]);
  });

  it('writes an autograder', () => {
    succeed(fromTarball, 'npx --no boardwork gradescope --kata tiles --out autograder.zip');

    expect(fs.existsSync(path.join(fromTarball, 'autograder.zip'))).toBe(true);
  });

  it('installs from a git URL, and does the same from there', () => {
    const repository = path.join(scratch, 'repository');
    for (const name of fs.readdirSync(ROOT).filter((each) => !NOT_IN_A_CLONE.test(each))) {
      const filter = (file) => path.basename(file) !== 'node_modules';
      fs.cpSync(path.join(ROOT, name), path.join(repository, name), { recursive: true, filter });
    }
    const author = '-c user.name=Test -c user.email=test@example.invalid -c commit.gpgSign=false';
    succeed(repository, `git init -q && git add . && git ${author} commit -q -m Course`);

    const fromGit = install('from git', `git+${pathToFileURL(repository)}`);

    expect(checkPartlySolved(fromGit)).toEqual(checkPartlySolved(fromTarball));
    const [first, second] = [fromGit, fromTarball].map((dir) => {
      succeed(dir, 'npx --no boardwork init "one kata" --kata tiles');
      const files = readTree(path.join(dir, 'one kata'));
      const manifest = 'boardwork-edition.json';
      return files.set(manifest, files.get(manifest).replace(/"written": .*/, ''));
    });
    expect(first).toEqual(second);
  });

  // Last, because it adds a kata to the folder that the others share.
  describe("with a kata of the instructor's own", () => {
    const inFolder = (...names) => path.join(fromTarball, ...names);
    const run = (line) => succeed(fromTarball, `npx --no boardwork ${line}`);
    const attempt = (line) => typeIn(fromTarball, `npx --no boardwork ${line}`);
    const copyReference = (to) =>
      fs.cpSync(inFolder('solutions', 'nim'), inFolder(to, 'nim'), { recursive: true });
    const edit = (file, before, after) => {
      const text = fs.readFileSync(inFolder(file), 'utf8');
      expect(text).toContain(before);
      fs.writeFileSync(inFolder(file), text.replace(before, after));
    };
    const scoresIn = (out) =>
      JSON.parse(fs.readFileSync(inFolder(out, 'results.json'), 'utf8')).submissions.map(
        ({ score }) => score,
      );
    let installed;

    beforeAll(() => {
      succeed(fromTarball, 'npm pkg set type=module');
      installed = readTree(inFolder('node_modules', 'boardwork'));
      run('new nim');
    });

    it('passes the proofs, the compiler, Prettier and ESLint', () => {
      expect(run('prove')).toMatch(/^nim\n(  ✓ .+\n)+\nAll \d+ proofs hold/);
      expect(run('stubs --check')).toBe('');
      expect(succeed(fromTarball, 'npx --no tsc')).toBe('');
      succeed(fromTarball, 'npx --no -- prettier --check solutions exercises docs games specs');
      expect(succeed(fromTarball, 'npx --no eslint solutions exercises')).toBe('');
    });

    it("serves a student's commands, from a subfolder too", () => {
      const below = (line) => succeed(inFolder('docs', 'nim'), `npx --no boardwork ${line}`);
      expect(below('watch nim')).toContain('(0 of 14 specs)');
      expect(below('hint nim')).toContain("The constructor's parameter");
      expect(below('solution nim heap.ts --yes')).toContain('this.stones -= count');
      expect(run('check nim --solutions')).toContain('(14 of 14 specs)');

      copyReference('exercises');
      expect(run('check nim')).toContain('(14 of 14 specs)');
      fs.writeFileSync(inFolder('moves.txt'), '1 2\n3 5\n2 1\n');
      expect(run('play nim --solo < moves.txt')).toContain('I take 1 from heap 1.');
      expect(run('submit nim --out nim.zip')).toContain('100%');
      run('reset nim');
      expect(attempt('check nim').stdout).toContain('(0 of 14 specs)');
    });

    it("keeps Boardwork's katas beside it", () => {
      expect(attempt('stubs tiles').stderr).toContain('boardwork reset tiles');
      run('reset tiles');

      expect(fs.readdirSync(inFolder('exercises'))).toEqual(['nim', 'tiles']);
      expect(attempt('check tiles').stdout).toContain('Core pass rate: 0%');
    });

    it('grades it, with and without the sandbox, and notices a mended spec', () => {
      copyReference('nim class/ada');
      copyReference('nim class/bob');
      edit('nim class/bob/nim/heap.ts', 'count < 1', 'count < 0');
      const thirteenOf14 = expect.closeTo(92.86, 1);

      run('grade "nim class" --kata nim --out guarded --no-sandbox');
      run('grade "nim class" --kata nim --out boxed');
      expect([scoresIn('guarded'), scoresIn('boxed')]).toEqual(Array(2).fill([100, thirteenOf14]));

      edit('specs/nim/02-taking-stones.spec.ts', 'heap.take(0)', 'heap.take(-2)');
      run('grade "nim class" --kata nim --out boxed');
      expect(scoresIn('boxed')).toEqual([100, 100]);
    });

    it('grades a sample class', () => {
      run('grade --sample --kata nim --out sampled');

      expect(scoresIn('sampled')).toEqual(expect.arrayContaining([0, 100]));
    });

    it('writes an edition that stands alone, and keeps to its own katas', () => {
      run('init handout --kata nim --kata tiles');
      const dir = inFolder('handout');
      const files = readTree(dir);
      expect(brokenImports(files)).toEqual([]);
      expect([...files.values()].join()).not.toContain('this.stones -= count');
      lendPackages(dir);
      copyReference('handout/exercises');

      expect(succeed(dir, 'node bin/boardwork.js check nim')).toContain('(14 of 14 specs)');
      expect(typeIn(dir, 'node bin/boardwork.js solution nim').stderr).toContain('no solutions');
    });

    it('writes an autograder that holds its specs', () => {
      run('gradescope --kata nim --out nim-grader.zip');

      const names = Object.keys(unzipSync(fs.readFileSync(inFolder('nim-grader.zip'))));
      expect(names).toContain('specs/nim/01-a-heap.spec.ts');
      expect(names.filter((name) => name.startsWith('solutions/'))).toEqual([]);
    });

    it('says what is wrong with it, once it is broken', () => {
      edit('solutions/nim/heap.ts', '@step 2', '@step 3');
      edit('solutions/nim/winning-move.ts', 'sum ^ size', 'sum | size');
      edit('specs/nim/01-a-heap.spec.ts', "  it('knows", "  it('is free', () => {});\n  it('knows");
      edit('specs/nim/03-the-game.spec.ts', '\n\n', "\nimport type {} from '../support/mine';\n");
      edit('docs/nim/hints.md', '### Hint 3', 'Hint 3');
      edit('docs/nim/brief.md', '(lesson.md)', '(lessons.md)');
      edit('docs/nim/brief.md', '// => 5', '// => 6');
      edit('games/nim/main.ts', 'export const game', 'export const play');

      const { status, stdout } = attempt('prove nim');

      expect(status).toBe(1);
      for (const problem of [
        'boardwork stubs nim',
        '04-a-winning-move.spec.ts:10: "leaves a nim-sum of 0" fails',
        '"is free" passes before any code is written',
        '"removes that many stones" needs a later step than 2',
        'imports ../support/mine',
        '"### Hint 3" under step 1. It has 2.',
        'links to lessons.md, but there is no such file',
        'heap.size() gives 5, not 6',
        'does not export game',
      ]) {
        expect(stdout).toContain(problem);
      }
    });

    it('names a title that comes twice', () => {
      edit('specs/nim/01-a-heap.spec.ts', 'is free', 'knows how many stones it has');

      expect(attempt('prove nim').stdout).toContain('Two specs have the same title: nim/1/a heap');
    });

    it('has written nothing inside the package', () => {
      expect(readTree(inFolder('node_modules', 'boardwork'))).toEqual(installed);
    });
  });
});
