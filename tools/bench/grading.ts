import fs from 'node:fs';
import path from 'node:path';
import type { Kata } from '../course';
import { type Figure, memory, slowDown, speedUp } from './figures';
import { BOARDWORK, timeNode, type Timing } from './processes';
import { StockJest } from './stock';
import { Work } from './work';

const CLASS = 100;
const HUGE_CLASS = 1000;

export async function measureGrading(scratch: string, kata: Kata): Promise<Figure[]> {
  const ordinary = writeClass(scratch, kata, CLASS);
  const first = await grade(ordinary, kata, CLASS);
  const again = await grade(ordinary, kata, CLASS);
  const stockMs = await timeStockLoop(scratch, kata);
  const huge = await grade(writeClass(scratch, kata, HUGE_CLASS), kata, HUGE_CLASS);
  return [
    speedUp('grading 100 submissions', first.ms, stockMs, 3),
    speedUp('an unchanged regrade against the first run', again.ms, first.ms, 20),
    slowDown('each of 1,000 against each of 100', huge.ms / HUGE_CLASS, first.ms / CLASS, 1.1),
    memory('the parent process, grading 1,000', huge.peakMb, 500),
  ];
}

function writeClass(scratch: string, kata: Kata, size: number): string {
  const folder = path.join(scratch, `class-of-${size}`);
  for (let student = 1; student <= size; student++) {
    new Work(path.join(folder, `student-${student}`), kata, `${student} of ${size}`);
  }
  return folder;
}

async function grade(folder: string, kata: Kata, size: number): Promise<Timing> {
  const out = `${folder}-grades`;
  const timing = await timeNode([BOARDWORK, 'grade', folder, '--kata', kata.id, '--out', out]);
  const results = fs.readFileSync(path.join(out, 'results.json'), 'utf8');
  const submissions: { score: number | null }[] = JSON.parse(results).submissions;
  const perfect = submissions.filter(({ score }) => score === 100).length;
  if (perfect !== size) throw new Error(`Only ${perfect} of ${size} right solutions scored 100.`);
  return timing;
}

/** What an instructor would do otherwise: copy each student's files in, and run Jest. */
async function timeStockLoop(scratch: string, kata: Kata): Promise<number> {
  const dir = path.join(scratch, 'exercises');
  const stock = new StockJest(scratch, new Work(dir, kata, 'to fill the cache'));
  await stock.run();
  let ms = 0;
  for (let student = 1; student <= CLASS; student++) {
    new Work(dir, kata, `${student} of ${CLASS}`);
    ms += await stock.run();
  }
  return ms;
}
