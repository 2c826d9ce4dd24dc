// What Stryker loads: a test runner that runs the specs as `boardwork check` does, and the rule
// for which code is left out. Stryker is not installed with the project, so its types are not either.
import { findKata, type Kata } from '../../course';
import { Runner, type SpecResult } from '../../runner';
import { isWording, type NodePath } from './wording';

class SpecsRunner {
  static readonly inject = ['options'];
  private readonly runner = new Runner({ keepWarm: true });
  private readonly kata: Kata;
  /** Mutants come in file order, so the steps that caught the last ones go first. */
  private steps: number[];

  constructor(options: { boardwork: { kata: string } }) {
    this.kata = findKata(options.boardwork.kata);
    this.steps = this.kata.steps.map((step) => step.number);
  }

  capabilities(): object {
    return { reloadEnvironment: true };
  }

  async dryRun(): Promise<object> {
    const { specs } = await this.runner.run({ kata: this.kata, dir: process.cwd() });
    const tests = specs.map(({ id, status, message }) => ({
      id,
      name: id,
      timeSpentMs: 0,
      // Stryker's numbers for success and failure.
      status: status === 'passed' ? 0 : 1,
      failureMessage: message,
    }));
    return { status: 'complete', tests };
  }

  async mutantRun({ activeMutant }: { activeMutant: { id: string } }): Promise<object> {
    const failure = await this.firstFailure(activeMutant.id);
    if (!failure) return { status: 'survived', nrOfTests: 1 };
    this.steps = [failure.step, ...this.steps.filter((step) => step !== failure.step)];
    if (failure.status === 'timeout') return { status: 'timeout' };
    return {
      status: 'killed',
      killedBy: [failure.id],
      failureMessage: failure.message,
      nrOfTests: 1,
    };
  }

  dispose(): Promise<void> {
    return this.runner.close();
  }

  private async firstFailure(mutantId: string): Promise<SpecResult | undefined> {
    const found = new AbortController();
    try {
      await this.runner.run({
        kata: this.kata,
        dir: process.cwd(),
        steps: this.steps,
        env: { __STRYKER_ACTIVE_MUTANT__: mutantId },
        signal: found.signal,
        onSpec: (spec) => spec.status !== 'passed' && found.abort(spec),
      });
    } catch (error) {
      if (!found.signal.aborted) throw error;
    }
    return found.signal.reason;
  }
}

export const strykerPlugins = [
  { kind: 'TestRunner', name: 'boardwork', injectableClass: SpecsRunner },
  {
    kind: 'Ignore',
    name: 'wording',
    value: { shouldIgnore: (path: NodePath) => (isWording(path) ? 'Wording' : undefined) },
  },
];

export const strykerValidationSchema = { properties: { boardwork: { type: 'object' } } };
