// The proofs of a kata's reference, stubs, specs and game.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import ts from 'typescript';
import { courseFile, DIST, homeOf, type Kata, SOLUTIONS } from '../../course';
import type { TypeProblem } from '../../runner';
import { listFiles } from '../../shared/files';
import { decodeText } from '../../shared/text';
import { hasFreshStubs, stubsCommand } from '../stubs/generate';
import { earnedByStubs, emptySteps, failuresIn, inScratch, onStubs, type Proof } from './proof';
import { writeUpToStep } from './up-to-step';

export const CODE_PROOFS: readonly Proof[] = [
  {
    claim: 'The steps count from 1, with one spec file each, and step 1 is core',
    problems({ id, steps }) {
      const numbers = steps.map(({ number }) => number);
      if (numbers.length === 0 || numbers.some((number, index) => number !== index + 1)) {
        const found = numbers.join(', ') || 'none';
        return [
          `specs/${id} needs the files 01-name.spec.ts, 02-name.spec.ts and so on. It has these numbers: ${found}.`,
        ];
      }
      return steps[0].tier === 'core' ? [] : [`Raise "firstStretchStep" in specs/${id}/kata.json.`];
    },
  },
  {
    claim: 'The stubs are up to date',
    isSlow: true,
    problems: async (kata) =>
      (await hasFreshStubs(kata))
        ? []
        : [
            `specs/${kata.id}/stubs.json does not match the reference. Run: ${stubsCommand(kata.id)}`,
          ],
  },
  { claim: 'The specs import only what an edition will hold', problems: strayImports },
  {
    claim: 'The specs load, and no two have the same title',
    // The runner refuses a title that comes twice.
    problems: (kata, { runner }) => runner.plan(kata).then(() => []),
  },
  {
    claim: 'The reference compiles, and passes every spec',
    async problems(kata, { runner, types }) {
      const { specs } = await runner.run({ kata, dir: SOLUTIONS });
      const typeErrors = await types.check(SOLUTIONS, kata.id);
      return [
        ...described('solutions', typeErrors),
        ...failuresIn(specs),
        ...emptySteps(kata, specs),
      ];
    },
  },
  {
    claim: 'The stubs compile, and fail every spec',
    problems: (kata, { runner, types }) =>
      onStubs(kata, async (dir) => {
        const { specs } = await runner.run({ kata, dir });
        return [
          ...described('exercises', await types.check(dir, kata.id)),
          ...earnedByStubs(specs),
        ];
      }),
  },
  {
    claim: 'Each step passes before any later step is written',
    isSlow: true,
    async problems(kata, { runner }) {
      const problems: string[] = [];
      for (const { number } of kata.steps) {
        const { specs } = await inScratch((dir) => {
          writeUpToStep(dir, kata.id, number);
          return runner.run({ kata, dir, steps: [number] });
        });
        const early = specs
          .filter(({ status }) => status === 'todo')
          .map(
            ({ definedAt, title, message }) =>
              `${definedAt}: "${title}" needs a later step than ${number}. Move the spec, or change a @step tag.\n${message}`,
          );
        problems.push(...early, ...failuresIn(specs.filter(({ status }) => status !== 'todo')));
      }
      return problems;
    },
  },
  {
    claim: 'The game starts, and its solo game needs only the core',
    isSlow: true,
    problems: gameFaults,
  },
];

function described(folder: string, errors?: readonly TypeProblem[]): string[] {
  if (!errors) return [`The compiler did not finish checking ${folder}/.`];
  return errors.map(({ file, line, message }) => `${folder}/${file}:${line}: ${message}`);
}

/** Such an import works in the instructor's folder, and then fails for every student. */
function strayImports({ id }: Kata): string[] {
  const files = [`specs/${id}`, `specs/support/${id}`].flatMap((folder) =>
    listFiles(courseFile(folder)).map((file) => `${folder}/${file}`),
  );
  const isHandedOut = (name: string): boolean =>
    (name.startsWith(`specs/${id}/`) || name.startsWith('specs/support/')) &&
    courseFile(name) === path.join(homeOf(id), name);
  return files
    .filter((file) => file.endsWith('.ts'))
    .flatMap((file) =>
      ts
        .preProcessFile(decodeText(fs.readFileSync(courseFile(file))))
        .importedFiles.map(({ fileName }) => fileName)
        .filter((name) => name.startsWith('.') && !isHandedOut(path.posix.join(file, '..', name)))
        .map(
          (name) =>
            `${file} imports ${name}. Keep your helpers in specs/support/${id}/. Import the student's code from @kata/${id}/, and Boardwork's helpers from @specs/support/.`,
        ),
    );
}

/** With no input, a game draws its first position and stops. */
function gameFaults({ id, steps }: Kata): Promise<string[]> | string[] {
  const main = `games/${id}/main.ts`;
  if (!fs.existsSync(courseFile(main))) return [`${main} is missing.`];
  const play = (...flags: string[]): string[] => {
    const args = [path.join(DIST, 'cli', 'main.js'), 'play', id, ...flags];
    const { status, stderr } = spawnSync(process.execPath, args, { input: '', encoding: 'utf8' });
    return status === 0 ? [] : [`${main} fails on \`play ${id} ${flags[0]}\`.\n${stderr.trim()}`];
  };
  return inScratch(async (dir) => {
    writeUpToStep(dir, id, steps.findLast(({ tier }) => tier === 'core')?.number ?? 0);
    return [...play('--solutions'), ...play('--solo', '--dir', dir)];
  });
}
