import type { Kata } from '../../course';
import type { KataResult, SpecResult } from '../../runner';
import { isAskedFor, withoutUnassigned } from '../unassigned';

/** Where a student is in a kata: the current step, and what their saves have changed. */
export class Place {
  /** The step that the latest save completed. */
  completed?: number;
  /** The step that the student was taken from, to see what a save broke. */
  cameFrom?: number;
  /** The last run that reached its end. */
  latest?: KataResult;
  private expectedToPass = new Set<string>();

  /** @param step Left out, it becomes the first step that fails. */
  constructor(
    readonly kata: Kata,
    public step?: number,
  ) {}

  /** The specs among these that had passed, and now do not. */
  brokenAmong(verdicts: readonly SpecResult[]): SpecResult[] {
    return verdicts.filter((spec) => isFailure(spec) && this.expectedToPass.has(spec.id));
  }

  beginRun(): void {
    const specs = this.latest?.specs ?? [];
    // A spec that is back at a `todo` is reported once: that is what a reset looks like.
    const stillBroken = this.brokenAmong(specs).filter((spec) => spec.status !== 'todo');
    // A spec of a later, unfinished step may have passed only by chance.
    const unfinished = new Set(specs.filter(isFailure).map((spec) => spec.step));
    const isEarned = ({ step }: SpecResult): boolean =>
      step <= (this.step ?? 0) || !unfinished.has(step);
    const passed = specs.filter((spec) => !isFailure(spec) && isEarned(spec));
    this.expectedToPass = new Set([...passed, ...stillBroken].map((spec) => spec.id));
    this.completed = undefined;
  }

  /** Takes in the verdicts so far. Without a step of its own, a run goes in step order. */
  follow(verdicts: readonly SpecResult[]): void {
    this.step ??= this.toMendAmong(verdicts).at(0)?.step;
  }

  /** Goes to what this run broke, or else moves on from a step that it completed. */
  finishRun(result: KataResult): void {
    const { steps } = withoutUnassigned(this.kata);
    const step = this.step ?? steps[steps.length - 1].number;
    const before = this.latest?.specs ?? [];
    const fails = (number: number | undefined, specs = result.specs): boolean =>
      specs.some((spec) => spec.step === number && isFailure(spec));
    const broken = this.brokenAmong(result.specs);
    const justBroken = broken.find((spec) =>
      before.some(({ id, status }) => id === spec.id && status === 'passed'),
    );
    this.latest = result;
    if (!fails(step) && fails(step, before)) this.completed = step;

    if (justBroken) {
      if (justBroken.step !== step && fails(step)) this.cameFrom ??= step;
      this.step = justBroken.step;
    } else if (this.completed !== undefined) {
      const failures = this.toMendAmong(result.specs);
      // A core step that was skipped comes before extra credit.
      const ahead = failures.find((spec) => spec.step > step && spec.tier === failures[0].tier);
      const back = fails(this.cameFrom) ? this.cameFrom : undefined;
      this.step = broken.at(0)?.step ?? back ?? (ahead ?? failures.at(0))?.step ?? step;
    } else this.step = step;
    if (this.step === this.cameFrom || broken.length === 0) this.cameFrom = undefined;
  }

  /** Nobody is led into a step that is not assigned. */
  private toMendAmong(specs: readonly SpecResult[]): SpecResult[] {
    return specs.filter((spec) => isFailure(spec) && isAskedFor(this.kata, spec.step));
  }
}

function isFailure(spec: SpecResult): boolean {
  return spec.status !== 'passed';
}
