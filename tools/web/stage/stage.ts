// The server's end of the stage: a child process like the runner's, which does one job at a time.
import path from 'node:path';
import { DIST, limitsFromEnvironment } from '../../course';
import { SpecProcess } from '../../runner/child-process';
import { type Open, type Report } from '../../runner/protocol';
import { blame } from '../../runner/runner';
import { messageOf } from '../../shared/user-error';
import type { Job, Reply } from './protocol';

/** In the runner's protocol, a job is opened, and closed with its reply. */
export type JobOrder = Omit<Open, 'token'> & { readonly dir: string; readonly job: Job };
export type JobReport = Extract<Report, { type: 'closed' }> & { readonly reply: Reply<unknown> };

const CHILD = path.join(DIST, 'web', 'stage', 'child.js');

export class Stage {
  private readonly limits = limitsFromEnvironment();
  private child?: SpecProcess;
  private queue: Promise<unknown> = Promise.resolve();
  private isClosed = false;

  constructor(readonly dir: string) {}

  /** Starts the child now, so that the first job need not wait for it. */
  warm(): void {
    if (!this.isClosed) this.liveChild();
  }

  /** Never rejects. */
  run<Value>(job: Job): Promise<Reply<Value>> {
    const reply = this.queue
      .then(() => this.perform(job))
      .catch((error) => stopped(messageOf(error)));
    this.queue = reply;
    return reply as Promise<Reply<Value>>;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.child?.kill();
  }

  private async perform(job: Job): Promise<Reply<unknown>> {
    if (this.isClosed) return stopped('Boardwork has been stopped.');
    const child = this.liveChild();
    const order: JobOrder = { type: 'open', kataId: job.kataId, dir: this.dir, job };
    child.send(order);
    const event = await child.next();
    if (event.type === 'closed') return (event as JobReport).reply;
    this.child = undefined;
    await child.kill();
    return stopped(blame(event, 'runs it').message);
  }

  private liveChild(): SpecProcess {
    if (this.child && !this.child.hasExited) return this.child;
    return (this.child = new SpecProcess(this.limits.memoryMb, (command) => ({
      ...command,
      args: command.args.with(-1, CHILD),
    })));
  }
}

function stopped(message: string): Reply<never> {
  return { trouble: { kind: 'stopped', message }, logs: '' };
}
