// What package.json promises: the versions, and the files that go into the package.
import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from '../../course';
import { brokenImports, typeIn } from '../../shared/testing/bundle-checks';

const read = (name) => fs.readFileSync(path.join(ROOT, name), 'utf8');

it("pins Jest exactly, since the runner leans on Jest's insides and a package has no lock", () => {
  const { dependencies, devDependencies } = JSON.parse(read('package.json'));
  const { packages } = JSON.parse(read('package-lock.json'));
  const asked = Object.entries({ ...dependencies, ...devDependencies }).filter(([name]) =>
    /^(jest|jest-.*|@jest\/.*|ts-jest)$/.test(name),
  );

  expect(asked.map(([name]) => name)).toContain('jest-runner');
  expect(asked).toEqual(asked.map(([name]) => [name, packages[`node_modules/${name}`].version]));
});

it.each([
  'package-lock.json',
  'tools/authoring/mutation/package-lock.json',
  'tools/bench/vitest/package-lock.json',
])('ties %s to no registry', (name) => {
  expect(read(name).match(/"resolved": .*/g)).toBeNull();
});

describe('npm pack', () => {
  let names;

  beforeAll(() => {
    const { stdout } = typeIn(ROOT, 'npm pack --dry-run --json');
    names = JSON.parse(stdout)[0].files.map((file) => file.path);
  });

  it("leaves out the maintainers' code", () => {
    const forMaintainers =
      /^(tools|proofs|\.ci)\/|^bin\/test|^dist\/.*(bench(\/|\.js)|mutat|\.test\.|testing\/)/;

    expect(names.filter((name) => forMaintainers.test(name))).toEqual([]);
  });

  it('holds the sample class, in the shape of Canvas alone', () => {
    const sample = names.filter((name) => name.startsWith('dist/grading/sample/'));

    expect(sample).toContain('dist/grading/sample/index.js');
    expect(sample.filter((name) => /assignsubmission|_attempt_/.test(read(name)))).toEqual([]);
  });

  it('holds or depends on everything that its commands load', () => {
    const files = new Map(names.map((name) => [name, read(name)]));

    expect(brokenImports(files).filter((line) => /^(bin|dist)\//.test(line))).toEqual([]);
  });
});
