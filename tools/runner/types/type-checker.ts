import { once } from 'node:events';
import path from 'node:path';
import { Worker } from 'node:worker_threads';
import { DIST } from '../../course/paths';
import type { TypeProblem } from '../result';

const TIMEOUT_MS = 60_000;

/** Checks types on another thread, which stays warm between checks. */
export class TypeChecker {
  private worker?: Worker;
  private queue: Promise<unknown> = Promise.resolve();
  private readonly closed = new AbortController();

  /** Resolves to `undefined` when the check itself fails, as it does if a file vanishes under it. */
  check(dir: string, kataId: string): Promise<TypeProblem[] | undefined> {
    const result = this.queue.then(() => this.checkNow(dir, kataId));
    this.queue = result;
    return result;
  }

  async close(): Promise<void> {
    this.closed.abort();
    await this.worker?.terminate();
  }

  private async checkNow(dir: string, kataId: string): Promise<TypeProblem[] | undefined> {
    if (this.closed.signal.aborted) return undefined;
    const worker = (this.worker ??= new Worker(path.join(DIST, 'runner', 'types', 'worker.js'), {
      resourceLimits: { maxOldGenerationSizeMb: 256 },
    }));
    worker.postMessage({ dir: path.resolve(dir), kataId });
    try {
      const signal = AbortSignal.any([this.closed.signal, AbortSignal.timeout(TIMEOUT_MS)]);
      const [problems] = await once(worker, 'message', { signal });
      return problems;
    } catch {
      this.worker = undefined;
      await worker.terminate();
      return undefined;
    }
  }
}
