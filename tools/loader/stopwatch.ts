import { performance } from 'node:perf_hooks';

/**
 * Measures the time that code takes by its own doing: on the processor, or waiting for something.
 * Time spent queueing behind other programs is left out, so a busy machine changes no verdict.
 */
export class Stopwatch {
  private readonly wallAtStart = performance.now();
  private readonly ownAtStart = ownMs();

  get elapsedMs(): number {
    // Node's helper threads can use more processor time than has passed.
    return Math.min(performance.now() - this.wallAtStart, ownMs() - this.ownAtStart);
  }
}

function ownMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000 + performance.eventLoopUtilization().idle;
}
