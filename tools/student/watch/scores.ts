import { type Kata, SPECS } from '../../course';
import { StateFile } from '../state';
import { isUntouched } from '../work';
import { stampOf } from './stamp';

/** Each kata's core pass rate, for as long as neither its files nor its specs have changed. */
export class Scores {
  private readonly state: StateFile;
  private readonly rates = new Map<string, number | undefined>();

  constructor(
    private readonly dir: string,
    katas: readonly Kata[],
    private readonly assignmentStamp = '',
  ) {
    this.state = new StateFile(dir, 'scores');
    for (const { id } of katas) this.refresh(id);
  }

  /** Undefined for work that has not been checked since it changed. */
  rateOf(kataId: string): number | undefined {
    return this.rates.get(kataId);
  }

  refresh(kataId: string): void {
    this.rates.set(kataId, this.stored(kataId) ?? (this.isUnstarted(kataId) ? 0 : undefined));
  }

  forget(kataId: string): void {
    this.rates.delete(kataId);
  }

  /** @param stamp Of the files, as they were when the run began. */
  record(kataId: string, stamp: string, rate: number): void {
    this.rates.set(kataId, rate);
    this.state.set(kataId, `${rate} ${stamp}${stampOf(SPECS, kataId)}${this.assignmentStamp}`);
  }

  private stored(kataId: string): number | undefined {
    const stored = this.state.get(kataId);
    const [rate, stamps] = typeof stored === 'string' ? stored.split(' ') : [];
    const isCurrent =
      stamps === stampOf(this.dir, kataId) + stampOf(SPECS, kataId) + this.assignmentStamp;
    return isCurrent && Number(rate) >= 0 && Number(rate) <= 100 ? Number(rate) : undefined;
  }

  private isUnstarted(kataId: string): boolean {
    try {
      return isUntouched(this.dir, kataId);
    } catch {
      return false;
    }
  }
}
