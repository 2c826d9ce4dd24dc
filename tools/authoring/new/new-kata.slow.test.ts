import fs from 'node:fs';
import path from 'node:path';
import { boardwork } from '../../cli/testing/boardwork';
import { inScratchFolder } from '../../runner/testing/variant';
import { writeAtomically } from '../../shared/files';

const namesIn = (dir) => fs.readdirSync(dir, { recursive: true }).sort();

it.each([
  ['Tiles', 'a kata of that name already'],
  ['con', 'Windows allows no folder'],
  ['support', 'something else'],
  ['../up', 'small letters'],
  ['my kata', 'small letters'],
])('refuses the name %s, and writes nothing', (name, reason) =>
  inScratchFolder((cwd) => {
    const { status, stderr } = boardwork(['new', name], { cwd });

    expect([status, stderr]).toEqual([2, expect.stringContaining(reason)]);
    expect(namesIn(cwd)).toEqual([]);
  }),
);

it.each(['docs/Nim/notes.md', 'exercises'])('writes nothing when %s is in the way', (file) =>
  inScratchFolder((cwd) => {
    writeAtomically(path.join(cwd, file), 'mine');
    const before = namesIn(cwd);

    expect(boardwork(['new', 'nim'], { cwd }).stderr).toContain('is in the way');
    expect(namesIn(cwd)).toEqual(before);
  }),
);

it("leaves the folder's own files alone, and adds a second kata from a subfolder", () =>
  inScratchFolder((cwd) => {
    const mine = ['package.json', 'tsconfig.json', '.prettierrc.json', 'eslint.config.mjs'];
    for (const name of mine) fs.writeFileSync(path.join(cwd, name), '{}');

    expect(boardwork(['new', 'nim'], { cwd }).stdout).toContain('"extends":');
    expect(boardwork(['new', 'nim'], { cwd }).stderr).toContain('already');
    expect(boardwork(['new', 'take-away'], { cwd: path.join(cwd, 'docs') }).status).toBe(0);

    expect(mine.map((name) => fs.readFileSync(path.join(cwd, name), 'utf8'))).toEqual(
      mine.map(() => '{}'),
    );
    expect(fs.readdirSync(path.join(cwd, 'specs'))).toEqual(['nim', 'take-away']);
    expect(boardwork(['stubs', '--check'], { cwd })).toMatchObject({ status: 0, stderr: '' });
  }));

it('names a kata.json that is not JSON', () =>
  inScratchFolder((cwd) => {
    boardwork(['new', 'nim'], { cwd });
    fs.writeFileSync(path.join(cwd, 'specs', 'nim', 'kata.json'), '{ "title": "Nim", }');

    expect(boardwork(['prove'], { cwd }).stderr).toContain('kata.json is not valid JSON');
  }));
