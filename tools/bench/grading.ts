import fs from 'node:fs';
import path from 'node:path';
import { type Kata, readStubs } from '../course';
import { remove, writeAtomically } from '../shared/files';
import { findChromium, timeOpening } from './browser';
import { disguise } from './disguise';
import { deadline, type Figure, memory, slowDown, speedUp } from './figures';
import { BOARDWORK, timeNode, type Timing } from './processes';
import { independentOf, referenceOf } from './solutions';
import { StockJest } from './stock';
import { Work } from './work';

interface Options {
  readonly withStock: boolean;
  readonly small?: number;
  readonly large?: number;
}

export async function measureGrading(
  scratch: string,
  kata: Kata,
  { withStock, small = 100, large = 1000 }: Options,
): Promise<Figure[]> {
  // First, so that its lack does not show only after half an hour.
  const browser = findChromium();
  const [few, many] = [small, large].map((size) => size.toLocaleString('en'));
  const ordinary = new BenchClass(scratch, kata, small);
  const first = await ordinary.grade();
  const again = await ordinary.grade();
  const stock = withStock ? [await timeStockLoop(scratch, kata, small)] : [];

  const huge = new BenchClass(scratch, kata, large);
  const whole = await huge.grade();
  const openingMs = await timeOpening(browser, path.join(huge.out, 'report.html'));
  // Two regrades from the stored results differ only by the comparison, and what it adds to the report.
  const without = await huge.grade({ isCompared: false });
  huge.forgetFingerprints();
  const compared = await huge.grade();
  const comparingMs = compared.ms - without.ms;
  return [
    ...stock.map((ms) => speedUp(`grading ${few} submissions`, first.ms, ms, 3)),
    speedUp('an unchanged regrade against the first run', again.ms, first.ms, 20),
    slowDown(`each of ${many} against each of ${few}`, whole.ms / large, first.ms / small, 1.1),
    slowDown(
      `grading ${many}, with similarity against without`,
      whole.ms,
      whole.ms - comparingMs,
      1.15,
    ),
    memory(`the parent process, grading ${many}`, Math.max(whole.peakMb, compared.peakMb), 500),
    deadline(`opening the report of ${many}`, openingMs, 2000),
  ];
}

class BenchClass {
  readonly out: string;
  private readonly folder: string;

  constructor(
    scratch: string,
    private readonly kata: Kata,
    private readonly size: number,
  ) {
    this.folder = path.join(scratch, `class-of-${size}`);
    this.out = `${this.folder}-grades`;
    const write = writerFor(kata);
    for (let student = 1; student <= size; student++) {
      write(path.join(this.folder, `student-${student}`), student);
    }
  }

  /** A run that did less than it should would prove nothing, so it stops the benchmark. */
  async grade({ isCompared = true } = {}): Promise<Timing> {
    const { folder, out, kata, size } = this;
    const settings = `${folder}-settings.json`;
    fs.writeFileSync(
      settings,
      JSON.stringify({ katas: [kata.id], copying: { enabled: isCompared } }),
    );
    const timing = await timeNode([
      BOARDWORK,
      'grade',
      folder,
      '--settings',
      settings,
      '--out',
      out,
    ]);
    const results = fs.readFileSync(path.join(out, 'results.json'), 'utf8');
    const submissions: { score: number | null; concerns: string[] }[] =
      JSON.parse(results).submissions;
    const perfect = submissions.filter(({ score }) => score === 100).length;
    if (perfect !== size) throw new Error(`Only ${perfect} of ${size} right solutions scored 100.`);
    const flagged = submissions.filter(({ concerns }) =>
      concerns.join().includes('code in common'),
    );
    if (flagged.length !== (isCompared ? size : 0)) {
      throw new Error(`${flagged.length} of ${size} copies were flagged.`);
    }
    return timing;
  }

  forgetFingerprints(): void {
    const cache = path.join(this.out, '.boardwork-grading', 'cache');
    const stored = fs.readdirSync(cache).filter((name) => name.startsWith('copying-'));
    if (stored.length === 0) throw new Error(`There are no fingerprints in ${cache}.`);
    for (const name of stored) remove(path.join(cache, name));
  }
}

/** The students take turns at the solutions, and each has a disguise of their own. */
function writerFor({ id }: Kata): (dir: string, student: number) => void {
  const solutions = [referenceOf(id), ...Object.values(independentOf(id))];
  const stubs = readStubs(id);
  return (dir, student) => {
    const files = disguise(solutions[student % solutions.length], stubs, student, {
      keepTypes: true,
    });
    remove(path.join(dir, id));
    for (const [file, text] of Object.entries(files))
      writeAtomically(path.join(dir, id, file), text);
  };
}

/** What an instructor would do otherwise: copy each student's files in, and run Jest. */
async function timeStockLoop(scratch: string, kata: Kata, size: number): Promise<number> {
  const dir = path.join(scratch, 'exercises');
  const stock = new StockJest(scratch, new Work(dir, kata, 'to fill the cache'));
  await stock.run();
  const write = writerFor(kata);
  let ms = 0;
  for (let student = 1; student <= size; student++) {
    write(dir, student);
    ms += await stock.run();
  }
  return ms;
}
