import type { Marks } from '../../assignment/scoring';
import type { Settings } from '../../assignment/settings';
import type { Kata } from '../../course';
import type { ClassSummary } from '../output/class-summary';
import { type OutFolder, REPORT } from '../output/out-folder';
import { disclosureOf } from '../hidden';
import { Misses } from '../output/misses';
import type { Row } from '../row';
import { reportHtml } from './report';

/** Is shown one student's whole result at a time, so that a large class need not fit in memory. */
export class Report {
  private readonly misses = new Misses();

  constructor(
    private readonly out: OutFolder,
    private readonly course: { readonly katas: readonly Kata[]; readonly settings: Settings },
  ) {}

  /** @param work With hidden specs in full. `dir` is shaped like exercises/. */
  add(row: Row, work?: { readonly marks?: Marks; readonly dir: string }): void {
    const { settings } = this.course;
    this.misses.add(work?.marks?.katas ?? [], (spec) => disclosureOf(spec, settings) === 'full');
  }

  write(summary: ClassSummary): void {
    this.out.write(REPORT, [reportHtml({ ...summary, misses: this.misses })]);
  }
}
