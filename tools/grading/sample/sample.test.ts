import fs from 'node:fs';
import path from 'node:path';
import { findKata, loadKatas } from '../../course';
import { Runner } from '../../runner';
import { inScratchFolder } from '../../runner/testing/variant';
import { listFiles } from '../../shared/files';
import { readSettings } from '../../assignment/settings';
import { findCopying } from '../copying';
import { OutFolder } from '../output/out-folder';
import { readGradebook } from '../gradebook';
import { takeIn } from '../../intake';
import { SHAPES, writeSampleClass } from './testing/shapes';
import { zip } from './uploads';

const tiles = findKata('tiles');

function bandOf(rate) {
  if (rate === 1) return 'full';
  if (rate === 0) return 'zero';
  return rate >= 0.9 ? 'most' : 'some';
}

it.each(SHAPES)('is taken in as it says, in the shape of %s', (shape) =>
  inScratchFolder(async (dir) => {
    const { source, gradebook, students } = writeSampleClass(dir, tiles, shape);
    const notes: string[] = [];
    const taken = await takeIn(source, [tiles], path.join(dir, 'work'), {
      onNote: (note) => notes.push(note),
    });
    const book = gradebook ? readGradebook(gradebook) : undefined;
    const present = taken.map((each) => book?.seatOf(each)?.id);
    const absent = [...(book?.ids ?? [])].filter((id) => !present.includes(id));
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

it('takes the place of an older sample, but not of a real download', () =>
  inScratchFolder((dir) => {
    const older = fs.readFileSync(writeSampleClass(dir, findKata('chess')).source);
    const { source, gradebook } = writeSampleClass(dir, tiles);
    expect(fs.readFileSync(source).equals(older)).toBe(false);
    expect(fs.readFileSync(gradebook, 'utf8')).toContain('Tiles (101)');

    fs.writeFileSync(source, zip({ 'doejane_123_456_piece.ts': '' }));
    expect(() => writeSampleClass(dir, tiles)).toThrow(/submissions.zip is in the way/);
  }));

it('shows its two copies of the reference in chess, and has one student who is late', () =>
  inScratchFolder(async (dir) => {
    const katas = [findKata('chess')];
    const { source } = writeSampleClass(dir, katas[0]);
    const taken = await takeIn(source, katas, path.join(dir, 'work'));
    const copies = taken.filter(({ id }) => ['9001', '9002'].includes(id));
    const out = new OutFolder(path.join(dir, 'out'));
    const { concerns } = await findCopying(copies, { katas, settings: readSettings(), out });

    expect([...concerns.keys()].sort()).toEqual(['9001', '9002']);
    expect(taken.filter(({ timing }) => timing?.isLate).map(({ id }) => id)).toEqual(['9004']);
  }));

(process.env.BOARDWORK_FULL ? describe : describe.skip)('run against the specs', () => {
  it.each(loadKatas())('earns what it says in $id', (kata) =>
    inScratchFolder(async (dir) => {
      const { source, students } = writeSampleClass(dir, kata);
      const statuses = {
        looping: 'timeout',
        crashing: 'crashed',
        partial: 'todo',
        nearly: 'failed',
        untouched: 'todo',
      };
      const steps = kata.steps.filter(({ tier }) => tier === 'core').map(({ number }) => number);
      const runner = new Runner();
      const found = [];
      try {
        for (const work of await takeIn(source, [kata], path.join(dir, 'work'))) {
          if (work.outcome !== 'ready') continue;
          const { core, specs } = await runner.run({ kata, dir: work.dir, steps });
          const score = bandOf(core.passed / core.total);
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
            score: expect.stringMatching(score === 'some' ? /^(some|most)$/ : `^${score}$`),
            statuses: expect.arrayContaining([statuses[kind] ?? 'passed']),
          })),
      );
    }),
  );
});
