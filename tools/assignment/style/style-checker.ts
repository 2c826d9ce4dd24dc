import { type ChildProcess, fork } from 'node:child_process';
import path from 'node:path';
import { DIST } from '../../course';
import type { StyleCheck, StyleProblem } from './problem';
import type { Sources } from './sources';

const TIMEOUT_MS = 180_000;

export interface StyleRequest {
  readonly sources: Sources;
  readonly checks: readonly StyleCheck[];
}

/** Checks style in a process of its own, because odd code can hang a linter or use up its memory. */
export class StyleChecker {
  private child?: ChildProcess;

  /** One check at a time. */
  async check(sources: Sources, checks: readonly StyleCheck[]): Promise<StyleProblem[]> {
    const child = (this.child ??= fork(path.join(DIST, 'assignment', 'style', 'child.js'), {
      execArgv: ['--max-old-space-size=512'],
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    }));
    const timer = setTimeout(() => child.kill('SIGKILL'), TIMEOUT_MS);
    try {
      return await new Promise((resolve, reject) => {
        child.removeAllListeners();
        child.on('message', (answer: StyleProblem[] | string) =>
          typeof answer === 'string' ? reject(new Error(answer)) : resolve(answer),
        );
        child.on('error', reject);
        child.on('exit', () => reject(new Error('The check ran out of time or memory.')));
        child.send({ sources, checks } satisfies StyleRequest);
      });
    } catch (error) {
      this.close();
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  close(): void {
    this.child?.kill('SIGKILL');
    this.child = undefined;
  }
}
