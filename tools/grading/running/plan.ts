import type { Kata } from '../../course';
import type { PlannedSpec, Runner } from '../../runner';

/** The specs that a run of this kata will give a verdict on. It may have only some of its steps. */
export async function planOf(runner: Runner, kata: Kata): Promise<PlannedSpec[]> {
  const specs = await runner.plan(kata);
  return specs.filter(({ step }) => kata.steps.some(({ number }) => number === step));
}
