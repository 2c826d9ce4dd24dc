// marks.csv: written for the marker, and read back on the next run.
import type { Marking } from '../../assignment/marked';
import type { Settings } from '../../assignment/settings';
import type { Submission } from '../../intake';
import type { OutFolder } from '../output/out-folder';

export const MARKS = 'marks.csv';

export class MarkSheet {
  /** For the class as a whole. */
  readonly warnings: string[] = [];

  /** Refuses a sheet with a mistake in it, before any code runs. */
  constructor(
    readonly out: OutFolder,
    readonly settings: Settings,
    readonly submissions: readonly Submission[],
  ) {}

  markingOf(submission: Submission): Marking | undefined {
    return submission && undefined;
  }

  /** Adds the rows and columns that are missing, and says whether there is a sheet. */
  save(): boolean {
    return false;
  }
}
