import type { Settings } from './settings';

/** Where a student edition keeps its assignment. */
export const ASSIGNMENT_FILE = 'assignment.json';

/** What students may see: nothing of hidden specs, of other people or of this machine. */
export function publicSettings(settings: Settings, kataIds: readonly string[]): object {
  return { version: 1, katas: kataIds, stepWeights: settings.stepWeights };
}
