import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { BOARDWORK, treeMegabytes } from './processes';
import type { Work } from './work';

const PATIENCE_MS = 60_000;

export interface Save {
  readonly stepMs: number;
  readonly kataMs: number;
}

/** The real `boardwork watch` in a pseudo-terminal, timed by what it puts on the screen. */
export class WatchSession {
  private readonly terminal: ChildProcessWithoutNullStreams;
  private screen = '';
  private runs = 1;

  constructor(
    private readonly work: Work,
    private readonly step: number,
  ) {
    const command = `stty cols 100 rows 40; exec "$NODE" "$MAIN" watch "$KATA" --step ${step} --dir "$DIR"`;
    const variables = {
      NODE: process.execPath,
      MAIN: BOARDWORK,
      KATA: work.kata.id,
      DIR: work.dir,
    };
    this.terminal = spawn('script', ['--quiet', '--flush', '--command', command, '/dev/null'], {
      env: { ...process.env, ...variables, SHELL: '/bin/sh', TERM: 'xterm' },
    });
    this.terminal.stdout.on('data', (text) => (this.screen += text));
  }

  get megabytes(): number {
    return treeMegabytes(this.terminal.pid);
  }

  async ready(): Promise<void> {
    await this.shown('all steps checked');
  }

  async save(): Promise<Save> {
    this.screen = '';
    this.runs++;
    const start = performance.now();
    this.work.edit();
    // When the rest is quick, the screen may go straight to the end.
    const stepShown = await this.shown(`(step ${this.step} passes|all steps checked)`);
    const kataShown = await this.shown('all steps checked');
    return { stepMs: stepShown - start, kataMs: kataShown - start };
  }

  async quit(): Promise<void> {
    if (this.terminal.exitCode !== null) return;
    this.terminal.stdin.write('q');
    await once(this.terminal, 'close');
  }

  /** The moment at which the latest run's status line says this. */
  private async shown(status: string): Promise<number> {
    const pattern = new RegExp(`Run ${this.runs}: ${status}`);
    const signal = AbortSignal.timeout(PATIENCE_MS);
    while (!pattern.test(this.screen)) {
      await once(this.terminal.stdout, 'data', { signal }).catch(() => {
        throw new Error(`Watch mode never showed ${pattern}:\n${this.screen}`);
      });
    }
    return performance.now();
  }
}
