import fs from 'node:fs';
import path from 'node:path';
import { findKata, loadKatas } from '../../course';
import { Runner } from '../../runner';
import { inScratchFolder } from '../../runner/testing/variant';
import { listFiles } from '../../shared/files';
import { readGradebook } from '../gradebook';
import { takeIn } from '../../intake';
import { SHAPES, writeSampleClass } from './testing/shapes';

const tiles = findKata('tiles');

it.each(SHAPES)('is taken in as it says, in the shape of %s', (shape) =>
  inScratchFolder(async (dir) => {
    const { source, gradebook, students } = writeSampleClass(dir, tiles, shape);
    const notes: string[] = [];
    const taken = await takeIn(source, [tiles], path.join(dir, 'work'), {
      onNote: (note) => notes.push(note),
    });
    const ids = gradebook ? readGradebook(gradebook).ids : [];
    const absent = ids.filter((id) => !taken.some((each) => each.id === id));
    const filesIn = (folder: string) =>
      Object.fromEntries(
        listFiles(folder).map((name) => [name, fs.readFileSync(path.join(folder, name), 'utf8')]),
      );
    const found = [
      ...taken.map((each) => [
        each.id,
        each.outcome === 'ready' ? filesIn(path.join(each.dir, 'tiles')) : each.outcome,
      ]),
      ...absent.map((id) => [id, 'missing']),
    ];
    const promised = students.map(({ id, outcome, files }) => [
      id,
      outcome === 'graded' ? files : outcome,
    ]);
    expect(Object.fromEntries(found)).toEqual(Object.fromEntries(promised));
    expect(new Set(taken.map(({ platform }) => platform))).toEqual(new Set([shape]));
    expect(notes).toEqual([]);
  }),
);

it('can be written twice, but never over other files', () =>
  inScratchFolder((dir) => {
    expect(writeSampleClass(dir, tiles)).toEqual(writeSampleClass(dir, tiles));
    fs.writeFileSync(path.join(dir, 'gradebook.csv'), 'real');
    expect(() => writeSampleClass(dir, tiles)).toThrow(/gradebook.csv is in the way/);
    expect(fs.readFileSync(path.join(dir, 'gradebook.csv'), 'utf8')).toBe('real');
  }));

(process.env.BOARDWORK_FULL ? describe : describe.skip)('run against the specs', () => {
  it.each(loadKatas())('earns what it says in $id', (kata) =>
    inScratchFolder(async (dir) => {
      const { source, students } = writeSampleClass(dir, kata);
      const statuses = {
        looping: 'timeout',
        crashing: 'crashed',
        partial: 'todo',
        untouched: 'todo',
      };
      const steps = kata.steps.filter(({ tier }) => tier === 'core').map(({ number }) => number);
      const runner = new Runner();
      const found = [];
      try {
        for (const work of await takeIn(source, [kata], path.join(dir, 'work'))) {
          if (work.outcome !== 'ready') continue;
          const { core, specs } = await runner.run({ kata, dir: work.dir, steps });
          const score = core.passed === core.total ? 'full' : core.passed > 0 ? 'some' : 'zero';
          found.push({ id: work.id, score, statuses: specs.map(({ status }) => status) });
        }
      } finally {
        await runner.close();
      }
      expect(found).toEqual(
        students
          .filter(({ outcome }) => outcome === 'graded')
          .map(({ id, score, kind }) => ({
            id,
            score,
            statuses: expect.arrayContaining([statuses[kind] ?? 'passed']),
          })),
      );
    }),
  );
});
