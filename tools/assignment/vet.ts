// Proves an assignment on the reference, before it is handed out or anyone is graded by it.
import type { Kata } from '../course';
import { checkAgainstKatas, type Settings } from './settings';

export interface VetOptions {
  /** Names a kata's stubs that are not what its reference would give now. */
  readonly staleStubs?: (kata: Kata) => Promise<readonly string[]>;
}

export async function vetAssignment(
  settings: Settings,
  katas: readonly Kata[],
  _options: VetOptions = {},
): Promise<void> {
  checkAgainstKatas(settings, katas);
}
