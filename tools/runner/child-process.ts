import { type ChildProcess, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { Readable, Writable } from 'node:stream';
import { DIST, OWN, OWN_VARIABLE } from '../course';
import { type Open, type Order, ORDERS_FD, type Report, REPORTS_FD } from './protocol';

const MAX_LINE_LENGTH = 4 * 2 ** 20;
const MAX_STDERR_LENGTH = 8000;
const CHILD = path.join(DIST, 'runner', 'jest', 'child.js');
/** Starting at its full size saves many collections. */
const FULL_YOUNG_HEAP = '--min-semi-space-size=16';

export interface Command {
  readonly file: string;
  readonly args: readonly string[];
  readonly env?: NodeJS.ProcessEnv;
  readonly cwd?: string;
  readonly uid?: number;
  readonly gid?: number;
}

/** Wraps the command that starts the child, as a sandbox does. File descriptors 3 and 4 must get through. */
export type Launch = (command: Command) => Command;

export type ChildEvent = Report | { readonly type: 'exited'; readonly stderr: string };

/** The parent's end of the protocol, with one child. */
export class SpecProcess {
  /** Resolves once the process has gone. */
  readonly gone: Promise<void>;
  private readonly child: ChildProcess;
  private readonly token = randomUUID();
  private readonly events: ChildEvent[] = [];
  private wake?: () => void;
  private unfinishedLine = '';
  private stderr = '';

  constructor(memoryMb: number, launch: Launch = (command) => command) {
    const scratch = path.join(os.tmpdir(), `boardwork-${randomUUID()}`);
    const { file, args, ...options } = launch({
      file: process.execPath,
      args: [`--max-old-space-size=${memoryMb}`, FULL_YOUNG_HEAP, CHILD],
      env: { ...process.env, FORCE_COLOR: '0', BOARDWORK_SCRATCH: scratch },
    });
    this.child = spawn(file, args, {
      ...options,
      // Set here, since a sandbox clears the environment and changes the working folder.
      env: { ...options.env, [OWN_VARIABLE]: OWN ?? '' },
      stdio: ['ignore', 'ignore', 'pipe', 'pipe', 'pipe'],
      windowsHide: true,
    });
    this.child.stderr?.on(
      'data',
      (chunk) => (this.stderr = (this.stderr + chunk).slice(-MAX_STDERR_LENGTH)),
    );
    // A broken pipe means that the child has died, and 'close' reports that.
    for (const stream of this.child.stdio) stream?.on('error', () => undefined);
    const reports = this.child.stdio[REPORTS_FD];
    if (reports instanceof Readable)
      reports.setEncoding('utf8').on('data', (text) => this.receive(text));
    this.child.on('error', (error) => (this.stderr += error.message));
    this.gone = new Promise((resolve) => {
      this.child.on('close', () => {
        this.push({ type: 'exited', stderr: this.stderr.replaceAll('\r', '') });
        fs.rm(scratch, { recursive: true, force: true }, () => resolve());
      });
    });
  }

  get hasExited(): boolean {
    return this.child.exitCode !== null || this.child.signalCode !== null;
  }

  send(order: Exclude<Order, Open> | Omit<Open, 'token'>): void {
    const orders = this.child.stdio[ORDERS_FD];
    if (orders instanceof Writable)
      orders.write(`${JSON.stringify({ ...order, token: this.token })}\n`);
  }

  /** The next thing that happens. A child that freezes ends itself, so this needs no clock. */
  async next(): Promise<ChildEvent> {
    for (;;) {
      const event = this.events[0];
      if (event?.type === 'exited') return event;
      if (event) return this.events.shift() ?? event;
      await new Promise<void>((resolve) => (this.wake = resolve));
    }
  }

  kill(): Promise<void> {
    this.child.kill('SIGKILL');
    return this.gone;
  }

  private receive(text: string): void {
    const lines = (this.unfinishedLine + text).split('\n');
    const rest = lines.pop() ?? '';
    this.unfinishedLine = rest.length > MAX_LINE_LENGTH ? '' : rest;
    for (const line of lines.filter((each) => each.startsWith(this.token))) {
      try {
        this.push(JSON.parse(line.slice(this.token.length)));
      } catch {
        // Only a crash or meddling cuts a report short, and either costs that spec.
        void this.kill();
      }
    }
  }

  private push(event: ChildEvent): void {
    this.events.push(event);
    this.wake?.();
  }
}
