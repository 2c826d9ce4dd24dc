import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import type { Kata } from '../course';
import { type Figure, median, memory, slowDown, speedUp } from './figures';
import { BOARDWORK, timeNode } from './processes';
import { StockJest } from './stock';
import { type Save, WatchSession } from './watch-session';
import { Work } from './work';

const COLD_RUNS = 5;
const SHORT_SESSION = 15;
const LONG_SESSION = 200;
const MS_BETWEEN_SAVES = 700;

export async function measureStudentLoop(
  scratch: string,
  kata: Kata,
  longSession: boolean,
): Promise<Figure[]> {
  const work = new Work(path.join(scratch, 'exercises'), kata, 'student');
  const { stockMs, checkMs } = await timeColdRuns(scratch, work);
  const { saves, peakMb } = await watch(work, longSession ? LONG_SESSION : SHORT_SESSION);
  // One save is too noisy to stand for the 10th or the 200th, so ten stand for each.
  const [early, late] = [saves.slice(5, 15), saves.slice(-10)];
  const step = (some: Save[]): number => median(some.map((save) => save.stepMs));
  const whole = (some: Save[]): number => median(some.map((save) => save.kataMs));

  const figures = [
    speedUp("save to the step's verdict", step(early), stockMs, 15),
    speedUp("save to the kata's verdict", whole(early), stockMs, 4),
    speedUp('cold `check`, with types', checkMs, stockMs, 1.5),
  ];
  if (!longSession) return figures;
  return [
    ...figures,
    slowDown('200th save against the 10th, step', step(late), step(early), 1.2),
    slowDown('200th save against the 10th, kata', whole(late), whole(early), 1.2),
    memory('all watch processes, over 200 saves', peakMb, 700),
  ];
}

async function timeColdRuns(
  scratch: string,
  work: Work,
): Promise<{ stockMs: number; checkMs: number }> {
  const stock = new StockJest(scratch, work);
  const runs = [];
  for (let run = 0; run <= COLD_RUNS; run++) {
    work.edit();
    const check = await timeNode([BOARDWORK, 'check', work.kata.id, '--dir', work.dir]);
    runs.push({ checkMs: check.ms, stockMs: await stock.run() });
  }
  // The first run of each only fills its cache.
  const warm = runs.slice(1);
  return {
    stockMs: median(warm.map((run) => run.stockMs)),
    checkMs: median(warm.map((run) => run.checkMs)),
  };
}

async function watch(work: Work, count: number): Promise<{ saves: Save[]; peakMb: number }> {
  const core = work.kata.steps.filter((step) => step.tier === 'core');
  const session = new WatchSession(work, core[Math.floor(core.length / 2)].number);
  const saves: Save[] = [];
  let peakMb = 0;
  try {
    await session.ready();
    while (saves.length < count) {
      await pause(MS_BETWEEN_SAVES);
      peakMb = Math.max(peakMb, session.megabytes);
      saves.push(await session.save());
      peakMb = Math.max(peakMb, session.megabytes);
    }
  } finally {
    await session.quit();
  }
  return { saves, peakMb };
}
