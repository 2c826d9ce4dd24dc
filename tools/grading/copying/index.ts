import type { Settings } from '../../assignment/settings';
import type { Kata } from '../../course';
import type { Work } from '../../intake';
import type { OutFolder } from '../output/out-folder';
import type { Copying } from './match';

export type * from './match';

export async function findCopying(
  works: readonly Work[],
  { katas }: { katas: readonly Kata[]; settings: Settings; out: OutFolder },
): Promise<Copying> {
  return { matches: [], concerns: new Map(), notes: works && katas && [] };
}
