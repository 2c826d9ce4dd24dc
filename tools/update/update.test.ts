// The rules of an update, on editions of a few files. release.slow.test.ts uses real ones.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { zipSync } from 'fflate';
import { writeAtomically } from '../shared/files';
import { fingerprint } from '../shared/fingerprint';
import { readTree } from '../shared/testing/bundle-checks';
import { editionInUse, MANIFEST, manifestText, update } from '.';
import { editionInFolder } from './new-edition';
import { editionInZip } from './zipped-edition';

const json = (value) => `${JSON.stringify(value, null, 2)}\n`;

/** The files of an edition. `stubs` is by kata. */
function edition(day, stubs, files, { version = '1.2.0', jest = '1.0.0', scripts = {} } = {}) {
  const dependencies = { jest };
  const handedOut = { version, dependencies, scripts: { test: 'check', ...scripts } };
  const all = {
    'bin/boardwork.js': 'run\n',
    'README.md': 'Read me\n',
    'package.json': json(handedOut),
    'package-lock.json': json({
      packages: { '': { dependencies }, 'node_modules/jest': { version: jest } },
    }),
    ...files,
  };
  for (const [id, texts] of Object.entries(stubs)) {
    all[`specs/${id}/stubs.json`] = json(texts);
    for (const [name, text] of Object.entries(texts)) all[`exercises/${id}/${name}`] = text;
  }
  const manifest = {
    version: 1,
    id: fingerprint(String(day)),
    written: new Date(Date.UTC(2030, 0, day)).toISOString(),
    katas: Object.keys(stubs),
    specs: {},
    package: handedOut,
    files: Object.fromEntries(Object.entries(all).map(([name, it]) => [name, fingerprint(it)])),
  };
  return { ...all, [MANIFEST]: manifestText(manifest) };
}

const FIRST = edition(
  1,
  { nim: { 'pile.ts': 'stub\n', 'rules.ts': 'stub\n', 'dropped.ts': 'stub\n' } },
  { 'specs/nim/01-a.spec.ts': 'wrong\n', 'specs/nim/old/02-b.spec.ts': 'stale\n' },
);
const STUBS = {
  nim: { 'pile.ts': 'new stub\n', 'rules.ts': 'new stub\n', 'turn.ts': 'new stub\n' },
  hex: { 'cell.ts': 'stub\n' },
};
const LINT = { scripts: { lint: 'lint' } };
const SECOND = edition(
  2,
  STUBS,
  { 'specs/nim/01-a.spec.ts': 'mended\n', 'docs/hex.md': 'Hex\n' },
  { ...LINT, jest: '2.0.0' },
);
const WORK = {
  'exercises/nim/pile.ts': 'my work\r\n',
  'exercises/nim/pile.test.ts': 'my test',
  '.boardwork/hints.json': '{}',
  '.boardwork/backups/exercises/0001-reset-nim/pile.ts': 'earlier work',
  'chess-game.txt': 'a saved game',
  'docs/my-notes.md': 'notes',
};

let scratch, folder, printed;
let count = 0;

function write(files, into = path.join(scratch, `edition ${count++}`)) {
  for (const [name, text] of Object.entries(files)) writeAtomically(path.join(into, name), text);
  return into;
}
const tree = () => Object.fromEntries(readTree(folder));
const updateTo = (files) => update(editionInUse(folder), editionInFolder(write(files)));
const without = (files, ...names) =>
  Object.fromEntries(Object.entries(files).filter(([name]) => !names.includes(name)));
const UPDATED = {
  ...SECOND,
  'exercises/nim/rules.ts': 'stub\n',
  'exercises/nim/dropped.ts': 'stub\n',
  ...WORK,
};

beforeEach(() => {
  scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'boardwork update-')));
  folder = write({ ...FIRST, ...WORK });
  printed = '';
  jest.spyOn(console, 'log').mockImplementation((line) => (printed += `${line}\n`));
});
afterEach(() => {
  jest.restoreAllMocks();
  fs.rmSync(scratch, { recursive: true, force: true });
});

it('adds, replaces and removes what was handed out, and keeps everything else', () => {
  updateTo(SECOND);

  expect(tree()).toEqual(UPDATED);
  expect(fs.existsSync(path.join(folder, 'specs/nim/old'))).toBe(false);
  expect(printed).toContain('New katas: hex\nNew stubs: exercises/nim/turn.ts\n');
});

it('has nothing to do the second time', () => {
  updateTo(SECOND);
  updateTo(SECOND);

  expect(printed).toContain('already up to date');
  expect(tree()).toEqual(UPDATED);
});

it('backs up and names each file of the student that it replaces or removes', () => {
  const edits = {
    'specs/nim/01-a.spec.ts': 'edited',
    'specs/nim/old/02-b.spec.ts': 'edited too',
    'docs/hex.md': 'my own page',
  };
  write(edits, folder);

  updateTo(SECOND);

  const backups = Object.entries(edits).map(([name, it]) => [
    `.boardwork/replaced/0001/${name}`,
    it,
  ]);
  expect(tree()).toEqual({ ...UPDATED, ...Object.fromEntries(backups) });
  for (const name of Object.keys(edits)) expect(printed).toContain(`  ${name}\n`);
});

it('does not take other line endings for an edit', () => {
  write({ 'specs/nim/01-a.spec.ts': 'wrong\r\n' }, folder);

  updateTo(SECOND);

  expect(tree()).toEqual(UPDATED);
});

it('keeps an edited README until an edition changes it', () => {
  write({ 'README.md': 'Mine' }, folder);

  updateTo(SECOND);
  expect(tree()['README.md']).toBe('Mine');

  updateTo(edition(3, STUBS, { 'README.md': 'News' }));
  expect(tree()).toMatchObject({
    'README.md': 'News',
    '.boardwork/replaced/0001/README.md': 'Mine',
  });
});

it.each(['Turn.ts', 'turn/index.ts'])('adds no stub that would be loaded in place of %s', (own) => {
  fs.rmSync(path.join(folder, 'exercises/nim/rules.ts'));
  write({ [`exercises/nim/${own}`]: 'mine' }, folder);

  updateTo(SECOND);

  expect(tree()).toEqual({
    ...without(UPDATED, 'exercises/nim/rules.ts', 'exercises/nim/turn.ts'),
    [`exercises/nim/${own}`]: 'mine',
  });
});

it('takes stubs, and not answers, from an edition that someone has worked in', () => {
  updateTo({ ...SECOND, 'exercises/hex/cell.ts': 'an answer', 'exercises/hex/more.ts': 'more' });

  expect(tree()).toEqual(UPDATED);
});

it('keeps the solutions through editions that have none, and replaces them from one that has', () => {
  folder = write(edition(1, STUBS, { 'solutions/nim/pile.ts': 'answer' }));

  updateTo(SECOND);
  updateTo(edition(3, STUBS, {}));
  expect(tree()['solutions/nim/pile.ts']).toBe('answer');

  updateTo(edition(4, STUBS, { 'solutions/nim/heap.ts': 'better' }));
  expect(Object.keys(tree()).filter((name) => name.includes('solutions/'))).toEqual([
    'solutions/nim/heap.ts',
  ]);
});

describe('packages', () => {
  const INSTALLED = 'node_modules/.package-lock.json';
  const isInstalled = () => fs.existsSync(path.join(folder, INSTALLED));
  const read = (name) => JSON.parse(fs.readFileSync(path.join(folder, name), 'utf8'));

  beforeEach(() => {
    const theirs = {
      version: '1.2.0',
      author: 'Ada',
      dependencies: { jest: '1.0.0', chalk: '^5' },
      devDependencies: { nodemon: '^3' },
      scripts: { test: 'check --logs', mine: 'echo' },
    };
    const packages = {
      'node_modules/jest': { version: '1.0.0' },
      'node_modules/chalk': { version: '5.1.0' },
    };
    write(
      { 'package.json': json(theirs), 'package-lock.json': json({ packages }), [INSTALLED]: '{}' },
      folder,
    );
  });

  it("keeps the student's scripts and packages, and has the next command install", () => {
    updateTo(SECOND);

    expect(read('package.json')).toEqual({
      version: '1.2.0',
      author: 'Ada',
      dependencies: { jest: '2.0.0', chalk: '^5' },
      devDependencies: { nodemon: '^3' },
      scripts: { test: 'check --logs', mine: 'echo', lint: 'lint' },
    });
    expect(read('package-lock.json').packages).toEqual({
      '': { dependencies: { jest: '2.0.0' } },
      'node_modules/jest': { version: '2.0.0' },
      'node_modules/chalk': { version: '5.1.0' },
    });
    expect(isInstalled()).toBe(false);
  });

  it('leaves them alone if the edition has the same ones as before', () => {
    const before = [read('package.json'), read('package-lock.json')];

    updateTo(edition(2, STUBS, {}));

    expect([read('package.json'), read('package-lock.json')]).toEqual(before);
    expect(isInstalled()).toBe(true);
  });

  it('backs up and replaces a package.json that cannot be read', () => {
    write({ 'package.json': '<<<<<<< HEAD' }, folder);

    updateTo(SECOND);

    expect(read('package.json')).toEqual(JSON.parse(SECOND['package.json']));
    expect(tree()['.boardwork/replaced/0001/package.json']).toBe('<<<<<<< HEAD');
  });
});

describe('cut short at any change', () => {
  /** Whether the update got as far as that change. */
  function cutShort(at) {
    const next = editionInFolder(write(SECOND));
    let changes = 0;
    const spies = ['writeFileSync', 'renameSync', 'unlinkSync'].map((name) => {
      const real = fs[name];
      return jest.spyOn(fs, name).mockImplementation((...args) => {
        if (++changes >= at) throw new Error('The power is off.');
        return real(...args);
      });
    });
    try {
      update(editionInUse(folder), next);
      return false;
    } catch {
      return true;
    } finally {
      spies.forEach((spy) => spy.mockRestore());
    }
  }

  it.each([
    ['the same edition', SECOND],
    ['a later one', edition(3, STUBS, { 'specs/nim/01-a.spec.ts': 'mended again\n' }, LINT)],
  ])('is finished by an update to %s', (_, last) => {
    const finished = () => Object.entries(tree()).filter(([name]) => !name.endsWith('.partial'));
    updateTo(last);
    const wanted = finished();
    let at = 1;
    for (; (folder = write({ ...FIRST, ...WORK })) && cutShort(at); at++) {
      updateTo(last);
      expect(Object.fromEntries(finished())).toEqual(Object.fromEntries(wanted));
    }
    expect(at).toBeGreaterThan(20);
  });
});

describe('refusals', () => {
  const naming = (name) => {
    const manifest = JSON.parse(SECOND[MANIFEST]);
    return { ...SECOND, [MANIFEST]: json({ ...manifest, files: { [name]: '0' } }) };
  };

  it.each([
    ['an earlier edition', edition(0, STUBS, {}), {}, 'is older'],
    ['an earlier Boardwork', edition(2, STUBS, {}, { version: '1.1.10' }), {}, 'is older'],
    ['an edition without a kata in use', edition(2, { hex: STUBS.hex }, {}), {}, 'lacks nim'],
    ['a folder without a manifest', without(SECOND, MANIFEST), {}, 'not an edition'],
    ['a submission', { [MANIFEST]: '{"version":1,"id":"0"}' }, {}, 'not an edition'],
    ['a later format', { [MANIFEST]: '{"version":2}' }, {}, 'later Boardwork'],
    ['half an edition', without(SECOND, 'docs/hex.md'), {}, 'docs/hex.md is missing'],
    ['a damaged program', { ...SECOND, 'bin/boardwork.js': 'ru' }, {}, 'is damaged'],
    ['a name outside the folder', naming('../x'), {}, 'not an edition'],
    ["a name in the student's state", naming('.boardwork/hints.json'), {}, 'not an edition'],
    ['a checkout', SECOND, { 'tools/cli/main.ts': '' }, 'Boardwork itself'],
    ['a folder in the way', SECOND, { 'docs/hex.md/mine': '' }, 'is a folder, where a file'],
    ['a file in the way', SECOND, { 'exercises/hex': '' }, 'is a file, where a folder'],
    [
      'an edit that cannot be backed up',
      SECOND,
      { 'docs/hex.md': 'mine', '.boardwork/replaced': '' },
      'no backup could be made',
    ],
  ])('changes nothing for %s', (_, next, present, reason) => {
    write(present, folder);
    const before = tree();

    expect(() => updateTo(next)).toThrow(reason);
    expect(tree()).toEqual(before);
  });

  it('changes nothing in a folder that is no edition', () => {
    folder = write(WORK);

    expect(() => updateTo(SECOND)).toThrow('is not a student edition');
    expect(tree()).toEqual(WORK);
  });
});

describe('a zip', () => {
  it.each([
    ['as it is', (name) => name],
    ['in a folder', (name) => `course-main/${name}`],
    ['with backslashes', (name) => `course/${name}`.replaceAll('/', '\\')],
  ])('is read with the edition %s', (_, nameOf) => {
    const entries = Object.entries(SECOND).map(([name, it]) => [nameOf(name), Buffer.from(it)]);
    write({ 'new.zip': zipSync(Object.fromEntries(entries)) }, scratch);

    update(editionInUse(folder), editionInZip(path.join(scratch, 'new.zip')));

    expect(tree()).toEqual(UPDATED);
  });

  it('is named if it is something else', () => {
    write({ 'new.zip': '<html>Please log in</html>' }, scratch);

    expect(() => editionInZip(path.join(scratch, 'new.zip'))).toThrow('cannot be read as a zip');
  });
});
