import os from 'node:os';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** `ended` gives the exit code after a signal or `stop`, so that a command can tidy up first. */
export function untilStopped(): { ended: Promise<number>; stop: () => void } {
  let finish: (exitCode: number) => void;
  const ended = new Promise<number>((resolve, reject) => {
    finish = resolve;
    process.on('uncaughtException', reject);
    for (const signal of SIGNALS) {
      process.on(signal, () => resolve(128 + os.constants.signals[signal]));
    }
  });
  return { ended, stop: () => finish(0) };
}
