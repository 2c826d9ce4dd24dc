// A student's folder through a term. Version 0.1.0 wrote the zip, with `init --kata tiles`.
// Never write it again with a later version.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import { katasWithOtherSpecs, specHashesOf } from '../assignment/edition-id';
import { boardwork } from '../cli/testing/boardwork';
import { ROOT, selectKatas } from '../course';
import { writeVariant } from '../runner/testing/variant';
import { writeAtomically } from '../shared/files';
import { lendPackages, readTree } from '../shared/testing/bundle-checks';
import { MANIFEST } from '.';

const RELEASE = unzipSync(fs.readFileSync(path.join(__dirname, 'testing', 'edition-by-0.1.0.zip')));
const OWN = {
  '.boardwork/backups/exercises/0001-reset-tiles/piece.ts': 'earlier work',
  'chess-game.txt': 'a saved game',
  'docs/chess/brief.md': 'my notes on a kata that I was not given',
  'solutions/tiles/piece.ts': 'my first try',
};
const EDITED = 'specs/tiles/03-values-and-counts.spec.ts';
const STALE = 'specs/tiles/03-under-its-old-name.spec.ts';

let scratch, next;

function released(name) {
  const folder = path.join(scratch, name);
  for (const [file, content] of Object.entries({ ...RELEASE, ...OWN })) {
    writeAtomically(path.join(folder, file), content);
  }
  writeVariant(path.join(folder, 'exercises'), 'tiles');
  return folder;
}

/** The new edition has no node_modules. */
function runUpdate(cwd, killAt) {
  const killer = killAt ? ['-r', path.join(ROOT, 'tools/student/testing/kill-at.cjs')] : [];
  const env = { ...process.env, KILL_AT: String(killAt) };
  const args = [...killer, path.join(next, 'bin', 'update.js')];
  return spawnSync(process.execPath, args, { cwd, env, encoding: 'utf8' });
}

function expectUpdated(folder, work, own = OWN) {
  const isCompared = ([name]) => !/^\.boardwork\/replaced\/|\.partial$/.test(name);
  const wanted = new Map([...readTree(next), ...Object.entries(own)]);
  for (const [name, text] of work) wanted.set(`exercises/${name}`, text);
  const found = new Map([...readTree(folder)].filter(isCompared));
  const names = [...new Set([...wanted.keys(), ...found.keys()])];
  expect(names.filter((name) => wanted.get(name) !== found.get(name))).toEqual([]);
}

beforeAll(() => {
  scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'boardwork update-')));
  next = path.join(scratch, 'new édition');
  const { status, stderr } = boardwork(['init', next, '--kata', 'tiles', '--kata', 'connect-four']);
  if (status !== 0) throw new Error(stderr);
});
afterAll(() => fs.rmSync(scratch, { recursive: true, force: true }));

it('takes a further kata, passes its check, hands in a stamped zip, and updates again', () => {
  const root = released('ada');
  fs.copyFileSync(path.join(root, EDITED), path.join(root, STALE));
  fs.appendFileSync(path.join(root, EDITED), '// mine');
  const work = readTree(path.join(root, 'exercises'));

  const { status, stdout } = runUpdate(root);

  expect([status, stdout.match(/^ {2}\S+/gm)]).toEqual([0, [`  ${EDITED}`, `  ${STALE}`]]);
  expect(readTree(path.join(root, '.boardwork/replaced/0001')).get(EDITED)).toMatch(/mine$/);
  expectUpdated(root, work);

  lendPackages(root);
  expect(boardwork(['check', 'tiles'], { root })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Core pass rate: 100%'),
  });

  expect(boardwork(['submit'], { root }).status).toBe(0);
  const zip = unzipSync(fs.readFileSync(path.join(root, 'submission.zip')));
  const stamp = JSON.parse(Buffer.from(zip[MANIFEST]).toString());
  const today = specHashesOf(selectKatas(['tiles', 'connect-four']));
  expect(stamp).toEqual({
    version: 1,
    id: JSON.parse(readTree(next).get(MANIFEST)).id,
    specs: today,
  });
  expect(katasWithOtherSpecs(stamp.specs, { ...today, tiles: 'mended' })).toEqual(['tiles']);

  const mended = new Map(readTree(next)).set(EDITED, '// mended');
  const entries = [...mended].map(([name, text]) => [`course/${name}`, Buffer.from(text)]);
  writeAtomically(path.join(scratch, 'mended.zip'), zipSync(Object.fromEntries(entries)));
  expect(boardwork(['update', '../mended.zip'], { root })).toMatchObject({ status: 0, stderr: '' });
  expect(fs.readFileSync(path.join(root, EDITED), 'utf8')).toBe('// mended');
});

it('is finished by a second try, wherever the first was killed', () => {
  for (const killAt of [1, 6, 60, 300, 600]) {
    const root = released(`killed at ${killAt}`);
    const work = readTree(path.join(root, 'exercises'));

    expect(runUpdate(root, killAt).status).not.toBe(0);
    expect(runUpdate(root)).toMatchObject({ status: 0, stdout: expect.stringMatching(/^Updated/) });
    expectUpdated(root, work);
  }
});

it('is updated by init --update just the same, and keeps its kata', () => {
  const root = released('template');
  const work = readTree(path.join(root, 'exercises'));

  expect(boardwork(['init', root, '--update', '--kata', 'connect-four']).status).toBe(0);

  const [ours, theirs] = [root, next].map((folder) => readTree(folder).get(MANIFEST));
  expect({ ...JSON.parse(ours), written: '' }).toEqual({ ...JSON.parse(theirs), written: '' });
  expectUpdated(root, work, { ...OWN, [MANIFEST]: ours });
});

it('refuses a checkout, and the new edition itself', () => {
  expect(boardwork(['update', next])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Boardwork itself'),
  });
  expect(runUpdate(next)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('the folder that holds your work'),
  });
});
