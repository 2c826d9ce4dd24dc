// What `boardwork gradescope` tells the autograder that it writes.

export const JOB_FILE = 'autograder.json';

export interface Job {
  readonly version: 1;
  readonly kataIds: readonly string[];
  /** From the start of the run. No spec runs after this. */
  readonly specSeconds: number;
  /** As in a settings file at the root of the zip. */
  readonly settings: object;
}
