import { spawnSync, type SpawnSyncOptions } from 'node:child_process';
import path from 'node:path';
import { ROOT } from '../../course';

/** Runs the real command, without colour. `root` picks another copy of the project. */
export function boardwork(args: string[], options: SpawnSyncOptions & { root?: string } = {}) {
  const { root = ROOT, env, ...rest } = options;
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [path.join(root, 'bin', 'boardwork.js'), ...args],
    {
      cwd: root,
      maxBuffer: 2 ** 28,
      timeout: 280_000,
      ...rest,
      env: { ...process.env, NO_COLOR: '1', ...env },
      encoding: 'utf8',
    },
  );
  return { status, stdout, stderr };
}
