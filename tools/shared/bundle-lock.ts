import path from 'node:path';

type Ranges = Readonly<Record<string, string>>;

export interface LockEntry {
  readonly dependencies?: Ranges;
  readonly optionalDependencies?: Ranges;
  readonly peerDependencies?: Ranges;
  readonly peerDependenciesMeta?: Readonly<Record<string, { readonly optional?: boolean }>>;
  readonly [field: string]: unknown;
}

/** The `packages` of a package-lock.json: each entry by its folder, and the project as `''`. */
export type LockedPackages = Readonly<Record<string, LockEntry>>;

/** Cuts a lock down to what another project needs, and keeps every version as it is. */
export function pruneLock(packages: LockedPackages, project: LockEntry): LockedPackages {
  const all: LockedPackages = { ...packages, '': project };
  const required = reach(all, requiredBy);
  const wanted = reach(all, (entry) => [
    ...requiredBy(entry),
    ...Object.keys(entry.optionalDependencies ?? {}),
  ]);
  return Object.fromEntries(
    Object.entries(all)
      .filter(([folder]) => wanted.has(folder))
      .map(([folder, entry]) => [
        folder,
        {
          ...entry,
          // An address would tie the project to the registry that this machine happens to use.
          resolved: undefined,
          dev: undefined,
          devOptional: undefined,
          optional: required.has(folder) ? undefined : true,
        },
      ]),
  );
}

function requiredBy({ dependencies, peerDependencies, peerDependenciesMeta }: LockEntry): string[] {
  const peers = Object.keys(peerDependencies ?? {});
  return [
    ...Object.keys(dependencies ?? {}),
    ...peers.filter((name) => !peerDependenciesMeta?.[name]?.optional),
  ];
}

function reach(packages: LockedPackages, needs: (entry: LockEntry) => string[]): Set<string> {
  const folders = new Set(['']);
  // A loop over a set also visits what is added on the way.
  for (const folder of folders) {
    for (const name of needs(packages[folder])) folders.add(locate(packages, name, folder));
  }
  return folders;
}

/** Finds a package as Node does: in the nearest node_modules that has it. */
function locate(packages: LockedPackages, name: string, from: string): string {
  const folder = path.posix.join(from, 'node_modules', name);
  if (folder in packages) return folder;
  if (from === '.') throw new Error(`The lock file has no ${name}. Run: npm install`);
  return locate(packages, name, path.posix.dirname(from));
}
