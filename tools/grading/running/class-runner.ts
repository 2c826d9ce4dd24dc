import { type Kata, keyOf } from '../../course';
import {
  kataResult,
  type KataResult,
  type Limits,
  type PlannedSpec,
  Runner,
  type RunRequest,
  type SpecResult,
  TypeChecker,
  withDiagnoses,
  nestTracks,
} from '../../runner';
import { messageOf, UserError } from '../../shared/user-error';
import type { Work } from '../../intake';
import type { Cell, Isolation } from './isolation';
import { notReached } from './not-reached';
import { planOf } from './plan';
import { inParallel } from './pool';

const OUT_OF_TIME = new Error('The time for one student ran out.');

/** What came of running one piece of work. */
export type Run =
  | { readonly outcome: 'graded'; readonly katas: readonly KataResult[] }
  | { readonly outcome: 'ungradable' | 'grader-fault'; readonly cause: string };

export interface ClassOptions {
  readonly katas: readonly Kata[];
  /** Run after the katas. */
  readonly tracks?: readonly Kata[];
  readonly isolation: Pick<Isolation, 'cell' | 'protection'>;
  readonly limits: Limits;
  readonly studentMinutes: number;
  readonly hiddenSpecs?: string;
  readonly jobs: number;
}

/** Runs each piece of work in a fresh process. */
export class ClassRunner {
  private readonly plans = new Map<string, readonly PlannedSpec[]>();
  /** One for the class: it only reads the source, and it is slow to start. */
  private readonly checker = new TypeChecker();
  private readonly subjects: readonly Kata[];

  constructor(private readonly options: ClassOptions) {
    this.subjects = [...options.katas, ...(options.tracks ?? [])];
  }

  /** Calls `onRun` once for each piece of work, as soon as its result is final. */
  async run(works: readonly Work[], onRun: (work: Work, run: Run) => void): Promise<void> {
    if (works.length === 0) return;
    await this.plan();
    await this.runAll(works, onRun).finally(() => this.checker.close());
  }

  private async runAll(
    works: readonly Work[],
    onRun: (work: Work, run: Run) => void,
  ): Promise<void> {
    const jobs = Math.min(this.options.jobs, works.length);
    const doubtful: Work[] = [];
    await inParallel('Running the specs', works, jobs, async (work) => {
      const run = await this.runOne(work, jobs === 1);
      if (run.outcome === 'graded' || jobs === 1) onRun(work, run);
      else doubtful.push(work);
    });
    await inParallel('Confirming crashes alone', doubtful, 1, async (work) => {
      onRun(work, await this.runOne(work, true));
    });
  }

  /** Fixes the list of specs, and compiles them, before any student's code has run. */
  private async plan(): Promise<void> {
    const { isolation } = this.options;
    try {
      await this.inCell(isolation.cell(), async (runner) => {
        for (const kata of this.subjects) this.plans.set(keyOf(kata), await planOf(runner, kata));
      });
    } catch (error) {
      if (!(error instanceof UserError) || isolation.protection.kind !== 'bubblewrap') throw error;
      const advice =
        "In the sandbox, a hidden spec can import only the course's files, and those in its own " +
        'folder or in support/ beside that. --no-sandbox grades without the sandbox.';
      throw new UserError(`${error.message}\n\n${advice}`);
    }
  }

  /** In company, it gives up at the first verdict that a lack of memory could explain. */
  private async runOne(work: Work, isAlone: boolean): Promise<Run> {
    const { isolation, studentMinutes } = this.options;
    const stop = new AbortController();
    const timer = setTimeout(() => stop.abort(OUT_OF_TIME), studentMinutes * 60_000);
    const onSpec = (spec: SpecResult): void => {
      if (!isAlone && mayComeFromLoad(spec)) stop.abort();
    };
    try {
      const cell = isolation.cell(work.dir);
      const results = await this.inCell(cell, async (runner) => {
        const checked: KataResult[] = [];
        for (const kata of this.subjects) {
          const result = await this.runSubject(runner, {
            kata,
            dir: cell.dir,
            signal: stop.signal,
            onSpec,
          });
          this.checkAgainstPlan(kata, result);
          checked.push(result);
        }
        return checked;
      });
      const diagnosed = results.map((result) => withDiagnoses(result, work.dir, this.checker));
      return { outcome: 'graded', katas: nestTracks(this.subjects, await Promise.all(diagnosed)) };
    } catch (error) {
      if (!stop.signal.aborted) return { outcome: 'grader-fault', cause: messageOf(error) };
      const cause = `The specs were still running at the limit of ${studentMinutes} minutes for one student.`;
      return { outcome: 'ungradable', cause };
    } finally {
      clearTimeout(timer);
    }
  }

  /** When time runs out in a track, the katas keep their result, and so do the specs that are done. */
  private async runSubject(runner: Runner, request: RunRequest): Promise<KataResult> {
    const { kata } = request;
    const done = new Map<string, SpecResult>();
    const onSpec = (spec: SpecResult): void => {
      done.set(spec.id, spec);
      request.onSpec?.(spec);
    };
    try {
      return await runner.run({ ...request, onSpec });
    } catch (error) {
      if (!kata.track || error !== OUT_OF_TIME) throw error;
      const plan = this.plans.get(keyOf(kata)) ?? [];
      return kataResult(
        kata.id,
        plan.map((spec) => done.get(spec.id) ?? notReached(spec)),
      );
    }
  }

  private checkAgainstPlan(kata: Kata, { specs }: KataResult): void {
    const id = keyOf(kata);
    const listOf = (list: readonly PlannedSpec[] = []): string =>
      JSON.stringify(list.map((spec) => [spec.id, spec.step, spec.tier, spec.hidden]));
    if (listOf(specs) === listOf(this.plans.get(id))) return;
    throw new Error(`The specs of ${id} that ran are not those that were listed beforehand.`);
  }

  private async inCell<T>(cell: Cell, action: (runner: Runner) => Promise<T>): Promise<T> {
    const { limits, hiddenSpecs } = this.options;
    const { cacheDirectory, launch } = cell;
    const runner = new Runner({ limits, hiddenSpecs, cacheDirectory, launch });
    try {
      return await action(runner);
    } finally {
      await runner.close();
      cell.dispose();
    }
  }
}

/** A machine that is short of memory kills a process, and the runner then blames the spec. */
function mayComeFromLoad({ status, message }: SpecResult): boolean {
  return status === 'crashed' && message.includes('brought down');
}
