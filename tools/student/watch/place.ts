import type { Kata } from '../../course';
import type { KataResult, SpecResult } from '../../runner';

/** Where a student is in a kata: the current step, and what their saves have changed. */
export class Place {
  /** The step that the latest save completed. */
  completed?: number;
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
    const passed = specs.filter((spec) => !isFailure(spec));
    this.expectedToPass = new Set([...passed, ...stillBroken].map((spec) => spec.id));
    this.completed = undefined;
  }

  /** Takes in the verdicts so far. Without a step of its own, a run goes in step order. */
  follow(verdicts: readonly SpecResult[]): void {
    this.step ??= verdicts.find(isFailure)?.step;
  }

  /** Moves on from a step that this run completed, or from a sound one to one that it broke. */
  finishRun(result: KataResult): void {
    const step = this.step ?? this.kata.steps[this.kata.steps.length - 1].number;
    const failsHere = (spec: SpecResult): boolean => spec.step === step && isFailure(spec);
    const hadFailed = this.latest?.specs.some(failsHere);
    this.latest = result;
    this.step = step;
    if (result.specs.some(failsHere)) return;

    const [broken] = this.brokenAmong(result.specs);
    const failures = result.specs.filter(isFailure);
    // A core step that was skipped comes before extra credit.
    const ahead = failures.find((spec) => spec.step > step && spec.tier === failures[0].tier);
    if (hadFailed) this.completed = step;
    this.step = (broken ?? (hadFailed ? (ahead ?? failures.at(0)) : undefined))?.step ?? step;
  }
}

function isFailure(spec: SpecResult): boolean {
  return spec.status !== 'passed';
}
