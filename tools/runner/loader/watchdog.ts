import v8 from 'node:v8';
import vm from 'node:vm';
import { Fault, type Raise } from './fault';
import type { KataFolder } from './kata-folder';

/** What instrumented code calls: see instrument.ts. */
export interface Meters {
  loop(line: number): { tick(): void };
  call(line: number): void;
}

const idle = { tick: (): void => undefined };
export const NO_METERS: Meters = { loop: () => idle, call: idle.tick };

const TICKS_PER_CHECK = 16;
const MS_PER_MEMORY_CHECK = 5;
/** Functions get a little longer, so that a loop which calls them is blamed first. */
const FUNCTION_GRACE = 1.1;
/** More rounds than correct code makes of one loop in any spec that is not marked slow. */
const MANY_TICKS = 10_000;

const MESSAGES = {
  loop: 'This loop did not end, so it was stopped. Check that each time round brings it closer to ending.',
  call: 'This function was still being called when time ran out. Check that whatever repeats it can stop.',
  memory:
    'Your code ran out of memory here. Look for a list or a string that grows and never stops.',
};

/** Counts one run of a loop, or one spec's calls to a function. */
class Meter {
  ticks = 0;
  since?: number;

  constructor(
    private readonly watchdog: Watchdog,
    readonly kind: 'loop' | 'call',
    readonly file: string,
    readonly line: number,
  ) {}

  tick(): void {
    if (++this.ticks % TICKS_PER_CHECK === 0) this.watchdog.check(this);
  }
}

/**
 * Stops loops and calls that overrun. Once a line has used up the whole limit, later specs that
 * get stuck on that same line are stopped early. Every other line keeps the whole limit.
 */
export class Watchdog {
  private readonly culprits = new Map<string, Fault>();
  private readonly calls = new Map<string, Meter[]>();
  private readonly heapAtStart = heapInUse();
  private spec = { startedAt: 0, timeoutMs: Infinity, slow: false };
  private tripped?: Fault;
  private memoryCheckedAt = 0;

  constructor(
    private readonly folder: KataFolder,
    private readonly memoryBytes: number,
    private readonly raise: Raise,
  ) {}

  startSpec(timeoutMs: number, slow: boolean): void {
    this.spec = { startedAt: performance.now(), timeoutMs, slow };
    this.tripped = undefined;
    for (const meters of this.calls.values()) meters.length = 0;
  }

  metersFor(file: string): Meters {
    const calls = this.calls.get(file) ?? [];
    this.calls.set(file, calls);
    return {
      loop: (line) => new Meter(this, 'loop', file, line),
      call: (line) => (calls[line] ??= new Meter(this, 'call', file, line)).tick(),
    };
  }

  check(meter: Meter): void {
    // The code may have caught the fault and gone on.
    if (this.tripped) this.raise(this.tripped);
    const now = performance.now();
    const { startedAt, timeoutMs, slow } = this.spec;
    meter.since = Math.max(meter.since ?? now, startedAt);
    const share = (now - meter.since) / timeoutMs;

    if (share > (meter.kind === 'loop' ? 1 : FUNCTION_GRACE))
      this.convict(meter, 'timeout', MESSAGES[meter.kind]);
    if (share > shareForCulprit(meter, slow)) {
      const earlier = this.culprits.get(siteOf(meter));
      if (earlier) this.raise((this.tripped = earlier));
    }
    if (now - this.memoryCheckedAt > MS_PER_MEMORY_CHECK) {
      this.memoryCheckedAt = now;
      if (this.isOutOfMemory()) this.convict(meter, 'crashed', MESSAGES.memory);
    }
  }

  private convict(meter: Meter, status: Fault['status'], message: string): never {
    this.tripped = new Fault(status, message, this.folder.locate(meter.file, meter.line));
    // Code that is only too slow for a big search may be fine for everything else.
    if (!this.spec.slow) this.culprits.set(siteOf(meter), this.tripped);
    return this.raise(this.tripped);
  }

  private isOutOfMemory(): boolean {
    if (heapInUse() - this.heapAtStart < this.memoryBytes) return false;
    collectGarbage();
    return heapInUse() - this.heapAtStart > 0.75 * this.memoryBytes;
  }
}

/** How much of the limit a line gets, once it has used up the whole limit in an earlier spec. */
function shareForCulprit({ kind, ticks }: Meter, slow: boolean): number {
  // A big search rightly calls the same function for as long as it lasts.
  if (slow) return kind === 'loop' ? 0.1 : Infinity;
  return ticks > MANY_TICKS ? 0.01 : 0.1;
}

function siteOf({ kind, file, line }: Meter): string {
  return `${kind} ${file}:${line}`;
}

function heapInUse(): number {
  const { used_heap_size: heap, external_memory: external } = v8.getHeapStatistics();
  return heap + external;
}

function collectGarbage(): void {
  v8.setFlagsFromString('--expose-gc');
  vm.runInNewContext('gc()');
}
