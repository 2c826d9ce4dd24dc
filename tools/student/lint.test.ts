import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { loadKatas, readStubs, ROOT, stubsFile } from '../course';
import { writeAtomically } from '../shared/files';
import { Project } from './testing/project';

const project = Project.forEachTest();

/** The real script and the real settings, on the exercises of a scratch project. */
function lint() {
  const settings = ['eslint.config.mjs', 'eslint.style.mjs', '.prettierrc.json'];
  for (const name of ['bin', 'package.json', ...settings]) {
    fs.cpSync(path.join(ROOT, name), path.join(project.root, name), { recursive: true });
  }
  const modules = path.join(project.root, 'node_modules');
  fs.symlinkSync(path.join(ROOT, 'node_modules'), modules, 'junction');
  const { status, stdout, stderr } = spawnSync('npm run --silent lint', {
    cwd: project.root,
    shell: true,
    encoding: 'utf8',
  });
  return { status, output: stdout + stderr };
}

it('is quiet on the stubs of every kata', () => {
  for (const { id } of loadKatas().filter((kata) => fs.existsSync(stubsFile(kata.id)))) {
    for (const [file, text] of Object.entries(readStubs(id))) {
      writeAtomically(path.join(project.dir, id, file), text);
    }
  }

  expect(lint()).toEqual({ status: 0, output: '' });
});

it("names a beginner's slips, doc comments included", () => {
  project.write(
    'rack.ts',
    `export class rack {
      /** Counts. */
      Count_Tiles(letter: any) {
        var unused_total = 0;
        console.log(letter);
        return letter == 'A';
      }
    }`,
  );

  const { status, output } = lint();

  expect(status).toBe(1);
  for (const slip of [
    'jsdoc/require-jsdoc',
    'Missing JSDoc @param "letter"',
    'Missing JSDoc @returns',
    'Class name `rack`',
    'Class Method name `Count_Tiles`',
    'Variable name `unused_total`',
    'no-explicit-any',
    'no-unused-vars',
    'no-var',
    'no-console',
    'eqeqeq',
  ]) {
    expect(output).toContain(slip);
  }
});
