import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { BOARDWORK, treeMegabytes } from './processes';
import { Screen } from './screen';
import type { Work } from './work';

export interface Save {
  readonly stepMs: number;
  readonly kataMs: number;
}

/** The real `boardwork watch` in a pseudo-terminal, timed by what it puts on the screen. */
export class WatchSession {
  private readonly terminal: ChildProcessWithoutNullStreams;
  private readonly screen: Screen;
  private runs = 1;

  constructor(
    private readonly work: Work,
    /** What to watch: a step, or the tests track. */
    private readonly step: number | 'tests',
  ) {
    const option = step === 'tests' ? '--track tests' : `--step ${step}`;
    const command = `stty cols 100 rows 40; exec "$NODE" "$MAIN" watch "$KATA" ${option} --no-open --dir "$DIR"`;
    const variables = {
      NODE: process.execPath,
      MAIN: BOARDWORK,
      KATA: work.kata.id,
      DIR: work.dir,
    };
    this.terminal = spawn('script', ['--quiet', '--flush', '--command', command, '/dev/null'], {
      env: { ...process.env, ...variables, SHELL: '/bin/sh', TERM: 'xterm' },
    });
    this.screen = new Screen(this.terminal.stdout);
  }

  get megabytes(): number {
    return treeMegabytes(this.terminal.pid);
  }

  async ready(): Promise<void> {
    await this.shown('all steps checked');
  }

  async save(): Promise<Save> {
    const start = performance.now();
    const stepMs = await this.saveForStep();
    return { stepMs, kataMs: (await this.shown('all steps checked')) - start };
  }

  /** Does not wait for the other steps. */
  async saveForStep(edit = (): void => this.work.edit()): Promise<number> {
    this.screen.clear();
    this.runs++;
    const start = performance.now();
    edit();
    // When the rest is quick, the screen may go straight to the end.
    return (await this.shown('(step \\d+ (passes|fails)|all steps checked)')) - start;
  }

  /** Gives its address. */
  async openWebView(): Promise<string> {
    const address = /http:\/\/[\d.:]+\/\w+\//;
    this.terminal.stdin.write('w');
    await this.screen.shows(address);
    this.terminal.stdin.write('\r');
    return address.exec(this.screen.text)?.[0] ?? '';
  }

  async quit(): Promise<void> {
    if (this.terminal.exitCode !== null) return;
    this.terminal.stdin.write('q');
    await once(this.terminal, 'close');
  }

  /** The moment at which the latest run's status line says this. */
  private shown(status: string): Promise<number> {
    return this.screen.shows(new RegExp(`Run ${this.runs}: ${status}`));
  }
}
