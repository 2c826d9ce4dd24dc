import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { Kata } from '../course';
import { remove } from '../shared/files';
import { UserError } from '../shared/user-error';
import { type Figure, HEADER, row } from './figures';
import { measureGrading } from './grading';
import { measureStudentLoop } from './student-loop';
import { measureTestsTrack } from './tests-track';
import { measureWeb } from './web';

export type Part = 'student' | 'tracks' | 'web' | 'grading';

export interface BenchOptions {
  readonly only?: Part;
  /** Leaves out the 200 saves, and grading with stock ts-jest. */
  readonly quick?: boolean;
}

/** Prints a table, and says whether every target was met. Grading uses the first kata. */
export async function bench(
  katas: readonly Kata[],
  everyKata: readonly Kata[],
  { only, quick }: BenchOptions,
): Promise<boolean> {
  if (process.platform !== 'linux') {
    throw new UserError('The benchmark runs on Linux only: it needs /proc and `script`.');
  }
  const cores = `${os.availableParallelism()} cores of ${os.cpus()[0]?.model}`;
  console.log(`Node ${process.versions.node}, ${cores}\n\n${HEADER}`);

  const figures: Figure[] = [];
  const [first] = katas;
  const wants = (part: Part): boolean => only === undefined || only === part;
  for (const kata of wants('student') ? katas : []) {
    figures.push(...(await report(kata, (dir) => measureStudentLoop(dir, kata, !quick))));
  }
  for (const kata of wants('tracks') ? everyKata : []) {
    figures.push(...(await report(kata, (dir) => measureTestsTrack(dir, kata))));
  }
  for (const kata of wants('web') ? everyKata : []) {
    figures.push(...(await report(kata, (dir) => measureWeb(dir, kata, katas.includes(kata)))));
  }
  if (wants('grading'))
    figures.push(
      ...(await report(first, (dir) => measureGrading(dir, first, { withStock: !quick }))),
    );
  return figures.every((figure) => figure.met);
}

async function report(kata: Kata, measure: (dir: string) => Promise<Figure[]>): Promise<Figure[]> {
  const scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'boardwork-bench-')));
  try {
    const figures = await measure(scratch);
    for (const each of figures)
      console.log(row({ ...each, measure: `${kata.id}: ${each.measure}` }));
    return figures;
  } finally {
    remove(scratch);
  }
}
