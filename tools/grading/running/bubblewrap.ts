// The Linux sandbox. Inside it there is no network, and no file but those that are named here.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { OWN, ROOT } from '../../course';
import type { Command } from '../../runner';
import { isInside } from '../../shared/paths';

/** The parts of the course that run specs. The solutions are not among them. */
const RUNNER_PARTS = [
  'package.json',
  'node_modules',
  'dist/course',
  'dist/loader',
  'dist/runner',
  'dist/shared',
  'given',
  'specs',
];
/** Some builds of Node load these as they start. */
const NODE_EXTRAS = ['/etc/ld.so.cache', '/usr/share/nodejs', '/usr/share/icu'];

const SCRATCH = ['--tmpfs', '/tmp'];
/** Best first. Versions before 0.8 cannot cap /tmp or forbid further namespaces. */
const VARIANTS = [
  ['--unshare-user', '--disable-userns', '--size', String(64 * 2 ** 20), ...SCRATCH],
  SCRATCH,
];

/** What bwrap says when it gets a user namespace but no rights in it, as on Ubuntu 24.04. */
const APPARMOR_REFUSAL =
  /setting up [ug]id map: Permission denied|loopback: Failed RTM_NEW\w+: Operation not permitted/;
const APPARMOR_REMEDY =
  '. AppArmor is the likely cause: give bwrap a profile with the rule "userns", as ' +
  'docs/instructors.md shows';

export interface Mount {
  readonly from: string;
  /** Where it appears inside. Left out, at its own path. */
  readonly to?: string;
  readonly writable?: boolean;
}

export class Bubblewrap {
  private constructor(
    private readonly program: string,
    private readonly args: readonly string[],
    private readonly covers: readonly string[],
  ) {}

  /**
   * Gives a sandbox that has been seen to run Node, or else the reason that there is none.
   *
   * @param secrets Paths to keep out of sight even if they lie inside a folder that Node needs.
   */
  static probe(secrets: readonly string[], env: NodeJS.ProcessEnv): Bubblewrap | string {
    if (process.platform !== 'linux') return 'bubblewrap works only on Linux';
    const program = (process.env.PATH ?? '')
      .split(path.delimiter)
      .map((folder) => path.resolve(folder, 'bwrap'))
      .find((file) => fs.existsSync(file));
    if (!program) return 'bubblewrap is not installed';

    const hidden = [ROOT, ...(OWN ? [OWN] : []), ...secrets]
      .map((secret) => fs.realpathSync(secret))
      .sort();
    const { mounts, covers } = mountsFor(foldersToShow(), hidden);
    const trial = {
      file: process.execPath,
      args: ['-e', "require.resolve('jest-runner', { paths: [process.argv[1]] })", ROOT],
    };
    let cause = '';
    for (const variant of VARIANTS) {
      const sandbox = new Bubblewrap(program, [...variant, ...mounts], covers);
      const { file, args } = sandbox.wrap(trial, []);
      const { status, stderr, error } = spawnSync(file, args, { env, timeout: 60_000 });
      if (status === 0) return sandbox;
      cause = error?.message ?? String(stderr).trim().split('\n')[0];
    }
    return `bubblewrap does not work here (${cause})${APPARMOR_REFUSAL.test(cause) ? APPARMOR_REMEDY : ''}`;
  }

  wrap(command: Command, mounts: readonly Mount[]): Command {
    const args = [
      ...['--unshare-all', '--die-with-parent', '--new-session', '--cap-drop', 'ALL'],
      // First, because the work may lie in /dev/shm.
      ...['--proc', '/proc', '--dev', '/dev'],
      ...this.args,
      ...mounts.flatMap(({ from, to = from, writable }) => [
        writable ? '--bind' : '--ro-bind',
        from,
        to,
      ]),
      // Last, because some of the mounts above go inside these.
      ...[...this.covers, '/dev', '/'].flatMap((place) => ['--remount-ro', place]),
      ...['--chdir', '/tmp', '--', command.file, ...command.args],
    ];
    return { ...command, file: this.program, args };
  }
}

/** Node, its libraries and the runner, wherever each of them is installed. */
function foldersToShow(): string[] {
  const { sharedObjects } = process.report.getReport() as { sharedObjects: string[] };
  const libraries = sharedObjects.filter(path.isAbsolute).map((file) => path.dirname(file));
  const packages = (require.resolve.paths('jest-runner') ?? []).filter((folder) =>
    isInside(ROOT, path.dirname(folder)),
  );
  const parts = RUNNER_PARTS.map((part) => path.join(ROOT, part));
  if (OWN) parts.push(path.join(OWN, 'specs'));
  const all = [...libraries, ...NODE_EXTRAS, ...packages, ...parts, process.execPath];
  // Sorted, so that a folder is mounted before those inside it.
  return [...new Set(all.map((name) => path.resolve(name)))].filter(fs.existsSync).sort();
}

/** Shows each folder but for the secrets in it: a package's solutions are in node_modules. */
function mountsFor(
  folders: readonly string[],
  secrets: readonly string[],
): { mounts: string[]; covers: string[] } {
  const mounts: string[] = [];
  const covers: string[] = [];
  for (const folder of folders) {
    const real = fs.realpathSync(folder);
    mounts.push('--ro-bind', real, folder);
    for (const secret of secrets.filter((each) => each !== real && isInside(each, real))) {
      const place = path.join(folder, path.relative(real, secret));
      const cover = fs.statSync(secret).isDirectory() ? ['--tmpfs'] : ['--ro-bind', '/dev/null'];
      mounts.push(...cover, place);
      covers.push(place);
    }
  }
  return { mounts, covers };
}
