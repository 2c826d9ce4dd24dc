import fs from 'node:fs';
import path from 'node:path';
import { unzipSync } from 'fflate';
import { Project, solved, STUBS } from './testing/project';

const project = Project.forEachTest();

it('zips only the source of the katas that were begun, and gives the score that check gives', () => {
  project.solve('piece.ts');
  project.write('parts/hélper.ts', 'export const one: string = 1;');
  for (const junk of ['notes.txt', 'piece.js', '.piece.ts.swp', 'node_modules/a/index.ts']) {
    project.write(junk, 'junk');
  }

  const { status, stdout } = project.run(['submit']);
  const entries = unzipSync(fs.readFileSync(path.join(project.root, 'submission.zip')));

  expect(status).toBe(0);
  expect(Object.keys(entries).sort()).toEqual(
    [...Object.keys(STUBS), 'parts/hélper.ts'].map((file) => `exercises/tiles/${file}`).sort(),
  );
  expect(Buffer.from(entries['exercises/tiles/piece.ts']).toString()).toBe(solved('piece.ts'));
  expect(stdout).toContain('left out: tiles/notes.txt, tiles/piece.js');
  expect(stdout).toContain('1 type error');
  const [rate] = /Core pass rate: [1-9].*/.exec(project.run(['check', 'tiles']).stdout);
  expect(stdout).toContain(rate);
});

it.each([
  [[], 'has been begun', ''],
  [['tiles', '--out', 'exercises/tiles/piece.ts'], 'must end in .zip', ''],
  [['tiles'], 'over the limit of 1 MB', ' '.repeat(2 ** 20)],
])('refuses %j, because of "%s", and writes nothing', (args, message, padding) => {
  project.write('piece.ts', STUBS['piece.ts'] + padding);
  const before = project.files(project.root);

  expect(project.run(['submit', ...args])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
  expect(project.files(project.root)).toEqual(before);
});
