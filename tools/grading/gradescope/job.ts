// What `boardwork gradescope` tells the autograder that it writes.
import type { Settings } from '../../assignment/settings';

export const JOB_FILE = 'autograder.json';

export interface Job {
  readonly version: 1;
  readonly kataIds: readonly string[];
  /** From the start of the run. No spec runs after this. */
  readonly specSeconds: number;
  /** Paths in them start at the root of the zip. */
  readonly settings: Settings;
}
