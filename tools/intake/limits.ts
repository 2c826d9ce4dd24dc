import { truncate } from '../shared/text';

export const MB = 1024 * 1024;

/** What one archive may hold. Everything in it counts, node_modules included. */
export interface ArchiveLimits {
  readonly entries: number;
  readonly unpackedBytes: number;
}

export const CLASS_ARCHIVE: ArchiveLimits = { entries: 1_000_000, unpackedBytes: 8192 * MB };

/** For one student, in all. docs/submissions.md states these. */
export const LIMITS = {
  entries: 100_000,
  unpackedBytes: 500 * MB,
  archiveBytes: 100 * MB,
  archives: 20,
  archiveDepth: 3,
  /** Files and folders that are looked at, which leaves out node_modules and the like. */
  visited: 10_000,
  folderDepth: 32,
  copiesOfKata: 20,
  kataFiles: 200,
  kataBytes: 5 * MB,
  /** Gradescope's list of the whole class. */
  metadataBytes: 100 * MB,
} as const;

/** Why one student's work cannot be graded. The rest of the class goes on. */
export class Refusal extends Error {}

export function overLimit(what: string, limit: string): Refusal {
  return new Refusal(`${what} is over the limit of ${limit}.`);
}

export function megabytes(bytes: number): string {
  return `${bytes / MB} MB`;
}

/** Names for a note, which stays short however many and however long they are. */
export function listOf(names: Iterable<string>): string {
  const all = [...new Set(names)];
  const shown = all.slice(0, 10).map((name) => truncate(name, 120));
  const rest = all.length - shown.length;
  return shown.join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}
