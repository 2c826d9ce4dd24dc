// Proves an assignment on the reference, before it is handed out or anyone is graded by it.
import type { Kata } from '../course';
import { checkAgainstKatas, type Settings } from './settings';

export async function vetAssignment(settings: Settings, katas: readonly Kata[]): Promise<void> {
  checkAgainstKatas(settings, katas);
}
