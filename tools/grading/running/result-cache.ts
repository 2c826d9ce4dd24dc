import fs from 'node:fs';
import path from 'node:path';
import { remove } from '../../shared/files';
import { hashOf } from '../../assignment/hash';
import type { OutFolder } from '../output/out-folder';
import type { Work } from '../../intake';

/**
 * One file for each distinct piece of work, written as soon as its result is known. That is how
 * a run resumes, and why a large class need not fit in memory.
 */
export class ResultCache<T> {
  private readonly folder: string;

  /**
   * @param conditions Everything besides the work that decides a result.
   * @param keyOf The same for work that is sure to have the same result.
   */
  constructor(
    private readonly out: OutFolder,
    conditions: unknown,
    readonly keyOf = workKey,
  ) {
    this.folder = path.join(out.cache, hashOf(conditions));
  }

  /** One of each distinct piece of work that has no result yet. */
  lacking(works: readonly Work[]): Work[] {
    const distinct = new Map(works.map((work) => [this.fileFor(work), work]));
    return [...distinct.values()].filter((work) => this.get(work) === undefined);
  }

  get(work: Work): T | undefined {
    try {
      const { version, value } = JSON.parse(fs.readFileSync(this.fileFor(work), 'utf8'));
      return version === 1 ? value : undefined;
    } catch {
      // Absent, or damaged by a power cut. Either way, the work is run again.
      return undefined;
    }
  }

  set(work: Work, value: T): void {
    this.out.store(this.fileFor(work), JSON.stringify({ version: 1, value }));
  }

  clear(): void {
    remove(this.folder);
  }

  private fileFor(work: Work): string {
    return path.join(this.folder, `${this.keyOf(work)}.json`);
  }
}

/** The same for everyone who handed in the same code. */
export function workKey({ hashes }: Work): string {
  return hashOf(Object.entries(hashes).sort());
}

/** The same for everyone who handed in the same code and the same tests. */
export function keyWithTests(work: Work): string {
  return hashOf([workKey(work), work.tests.hash]);
}
