// Which katas and steps an assignment asks for.
import { type Kata, selectKatas } from '../course';
import type { Settings } from './settings';

/** Each has only the steps that are run. `ids` are the katas named on the command line. */
export function assignedKatas(settings: Settings, ids: readonly string[] = []): Kata[] {
  return selectKatas(ids.length > 0 ? ids : settings.katas);
}

/** A step with a weight of 0 is run, but nobody was asked to do it. */
export function isAssigned(settings: Settings, kataId: string, step: number): boolean {
  return settings.stepWeights[kataId]?.[step] !== 0;
}
