import os from 'node:os';

/** A process needs about this much memory beside its heap. */
const OVERHEAD_MB = 256;

/** One for each core, as far as the memory goes. */
export function defaultJobs(memoryMb: number): number {
  const memory = Math.min(os.totalmem(), process.constrainedMemory() || Infinity);
  const room = Math.floor(memory / 2 ** 20 / (memoryMb + OVERHEAD_MB));
  return Math.max(1, Math.min(os.availableParallelism(), room));
}

/** Works through the items, `jobs` at a time, behind a progress bar. `lane` counts from 0. */
export async function inParallel<T>(
  label: string,
  items: readonly T[],
  jobs: number,
  action: (item: T, lane: number) => Promise<void>,
): Promise<void> {
  if (items.length === 0) return;
  const { SingleBar } = await import('cli-progress');
  // The bar goes to stderr, and only if that is a terminal.
  const bar = new SingleBar({
    format: `${label} {bar} {value} of {total}`,
    barsize: 30,
    barCompleteChar: '█',
    barIncompleteChar: '░',
    clearOnComplete: true,
    linewrap: true,
  });
  bar.start(items.length, 0);
  const waiting = items.toReversed();
  const lanes = Array.from({ length: jobs }, async (_, lane) => {
    try {
      for (let item = waiting.pop(); item !== undefined; item = waiting.pop()) {
        await action(item, lane);
        bar.increment();
      }
    } finally {
      // After an error, the other lanes stop too.
      waiting.length = 0;
    }
  });
  await Promise.allSettled(lanes);
  bar.stop();
  await Promise.all(lanes);
}
