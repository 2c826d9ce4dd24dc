import type { KataResult, PlannedSpec, SpecResult, Status } from '../../runner';
import type { Unit } from './units';

export interface Rule {
  readonly unit: Unit;
  readonly spec: Pick<PlannedSpec, 'id' | 'group' | 'title' | 'hidden'>;
  /** The ids of the students who missed it, by how they did. */
  readonly missedBy: Record<Exclude<Status, 'passed'>, string[]>;
  /** One student's wrong answer, with a named mistake if any has one. */
  example?: { readonly student: string; readonly result: SpecResult };
}

/** Those whose code ran and broke the rule, timed out or crashed. */
export function wrongCount({ missedBy: { failed, timeout, crashed } }: Rule): number {
  return failed.length + timeout.length + crashed.length;
}

/** Notes who missed each rule of the assignment. */
export class Misses {
  private readonly rules: ReadonlyMap<Unit, Map<string, Rule>>;

  constructor(units: readonly Unit[]) {
    this.rules = new Map(units.map((unit) => [unit, new Map()]));
  }

  add(student: string, results: readonly KataResult[]): void {
    for (const [unit, rules] of this.rules) {
      for (const result of unit.specsOf(results)) {
        const { id, group, title, hidden, status } = result;
        const rule: Rule = rules.get(id) ?? {
          unit,
          spec: { id, group, title, hidden },
          missedBy: { failed: [], timeout: [], crashed: [], todo: [] },
        };
        rules.set(id, rule);
        if (status === 'passed') continue;
        rule.missedBy[status].push(student);
        if (status !== 'todo' && (!rule.example || worth(result) > worth(rule.example.result))) {
          rule.example = { student, result };
        }
      }
    }
  }

  /** In the order of the specs, whether or not anyone missed them. */
  of(unit: Unit): Rule[] {
    return [...(this.rules.get(unit)?.values() ?? [])];
  }

  /** Core rules. Wrong answers rank first: unwritten code would put all of the last step on top. */
  most(count: number): Rule[] {
    return [...this.rules.keys()]
      .filter(({ step, isStretch }) => step && !isStretch)
      .flatMap((unit) => this.of(unit))
      .filter((rule) => wrongCount(rule) + rule.missedBy.todo.length > 0)
      .sort(
        (a, b) => wrongCount(b) - wrongCount(a) || b.missedBy.todo.length - a.missedBy.todo.length,
      )
      .slice(0, count);
  }
}

/** A timeout or a crash says little about the rule itself. */
function worth({ diagnoses, status }: SpecResult): number {
  return (diagnoses ? 2 : 0) + (status === 'failed' ? 1 : 0);
}
