import type { Kata } from '../../course';
import type { Finding } from '../../diagnosis/finding';
import { diagnosed } from '../../runner';
import type {
  KataResult,
  PlannedSpec,
  Runner,
  SpecResult,
  TypeChecker,
  TypeProblem,
} from '../../runner';
import { messageOf } from '../../shared/user-error';
import { countedAs } from '../unassigned';

const SLOW_MS = 1000;

export interface Checkers {
  readonly runner: Runner;
  readonly types: TypeChecker;
  readonly dir: string;
}

export type StepState = 'waiting' | 'passes' | 'fails';

/** What is known so far about one save. The screen shows one run only, so no verdict is stale. */
export class Run {
  /** In the order that they run. */
  plan: readonly PlannedSpec[] = [];
  readonly verdicts: SpecResult[] = [];
  result?: KataResult;
  typeErrors: readonly TypeProblem[] | 'waiting' | 'unknown' = 'waiting';
  /** Why the specs themselves could not run. */
  fault?: string;
  /** The mistakes in the source. They are looked for only after a step has failed. */
  findings?: readonly Finding[];
  private lastHeardAt = performance.now();
  private typeCheck?: Promise<void>;
  private hasAskedForMistakes = false;
  private readonly stopper = new AbortController();

  constructor(
    readonly number: number,
    private readonly kata: Kata,
    private readonly checkers: Checkers,
    private readonly onNews: () => void,
  ) {}

  get isOver(): boolean {
    return this.result !== undefined || this.fault !== undefined;
  }

  /** The spec that is running, if it has been for long enough to worry a student. */
  get slow(): { spec: PlannedSpec; seconds: number } | undefined {
    // The specs of the tests track stand for bugs, which are all tried at once.
    const spec = this.kata.track === 'tests' ? undefined : this.running;
    const ms = performance.now() - this.lastHeardAt;
    return spec && ms >= SLOW_MS ? { spec, seconds: Math.floor(ms / 1000) } : undefined;
  }

  verdictsOf(step: number): SpecResult[] {
    return this.verdicts.filter((spec) => spec.step === step);
  }

  failuresOf(step: number): SpecResult[] {
    return this.verdictsOf(step).filter((spec) => spec.status !== 'passed');
  }

  /** The verdict, with whatever mistakes have been named so far. */
  explained(spec: SpecResult): SpecResult {
    return diagnosed(spec, this.findings ?? []);
  }

  stateOf(step: number): StepState {
    const total = this.plan.filter((spec) => spec.step === step).length;
    if (this.plan.length === 0 || this.verdictsOf(step).length < total) return 'waiting';
    return this.failuresOf(step).length === 0 ? 'passes' : 'fails';
  }

  async start(firstStep?: number): Promise<void> {
    const { kata } = this;
    const { signal } = this.stopper;
    const numbers = kata.steps.map((step) => step.number);
    const steps = [...new Set([firstStep ?? numbers[0], ...numbers])];
    try {
      const result = await this.checkers.runner.run({
        kata,
        dir: this.checkers.dir,
        steps,
        signal,
        onPlan: (specs) => {
          this.plan = steps.flatMap((step) => specs.filter((spec) => spec.step === step));
          this.lastHeardAt = performance.now();
        },
        onSpec: (spec) => this.record(spec),
      });
      this.result = countedAs(kata, result);
    } catch (error) {
      this.fault = messageOf(error);
    }
    this.tell();
  }

  stop(): void {
    this.stopper.abort();
  }

  private get running(): PlannedSpec | undefined {
    return this.plan.at(this.verdicts.length);
  }

  private record(spec: SpecResult): void {
    this.verdicts.push(spec);
    this.lastHeardAt = performance.now();
    const endsStep = this.running?.step !== spec.step;
    if (endsStep || this.failuresOf(spec.step)[0] === spec) this.tell();
    // Not sooner, or they would compete with the verdict that the student is waiting for.
    if (!endsStep && spec.status !== 'timeout') return;
    this.typeCheck ??= this.checkTypes();
    // A bug at large is no mistake in the student's code.
    if (this.kata.track === 'tests') return;
    if (!this.hasAskedForMistakes && this.failuresOf(spec.step).length > 0) void this.diagnose();
  }

  private async diagnose(): Promise<void> {
    this.hasAskedForMistakes = true;
    await this.typeCheck;
    if (this.stopper.signal.aborted) return;
    this.findings = await this.checkers.types.findMistakes(this.checkers.dir, this.kata.id);
    this.tell();
  }

  private async checkTypes(): Promise<void> {
    const { types, dir } = this.checkers;
    this.typeErrors = (await types.check(dir, this.kata.id)) ?? 'unknown';
    this.tell();
  }

  private tell(): void {
    if (!this.stopper.signal.aborted) this.onNews();
  }
}
