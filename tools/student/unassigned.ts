// Under an assignment, the steps that count are core. The others are extra, or are not assigned.
import { resultFor } from '../assignment/steps';
import type { Kata, Step } from '../course';
import { type KataResult, tally } from '../runner';

export interface UnassignedStep extends Step {
  readonly isUnassigned: true;
}

export function isUnassigned(step: Step | undefined): step is UnassignedStep {
  return step !== undefined && 'isUnassigned' in step;
}

export function isAskedFor({ steps }: Kata, step: number): boolean {
  return !isUnassigned(steps.find(({ number }) => number === step));
}

export function withoutUnassigned(kata: Kata): Kata {
  return { ...kata, steps: kata.steps.filter((step) => !isUnassigned(step)) };
}

/** The specs of unassigned steps stay, but are in neither count. */
export function countedAs(kata: Kata, result: KataResult): KataResult {
  const counted = resultFor(kata, result);
  const extra = counted.specs.filter(
    ({ tier, step }) => tier === 'stretch' && isAskedFor(kata, step),
  );
  return { ...counted, stretch: tally(extra) };
}
