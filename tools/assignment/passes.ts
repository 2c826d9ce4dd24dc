// Remembers what the reference has passed, so that an unchanged course is proved only once.
import fs from 'node:fs';
import path from 'node:path';
import type { Limits } from '../runner';
import { writeAtomically } from '../shared/files';
import { hashOf } from './hash';

export interface Pass extends Limits {
  readonly steps: readonly number[];
}

/** Beside the packages, where only those who can change the tools can write. */
function sharedFolder(): string[] {
  const packages = require.resolve
    .paths('jest')
    ?.find((folder) => fs.existsSync(path.join(folder, 'jest')));
  return packages ? [path.join(packages, '.cache', 'boardwork')] : [];
}

export class Passes {
  private readonly folders: readonly string[];

  /** @param ownFolder A second place to keep them, which serves when the first is read-only. */
  constructor(ownFolder?: string) {
    this.folders = [...sharedFolder(), ...(ownFolder ? [ownFolder] : [])];
  }

  /**
   * Runs `prove` unless these steps or more have passed, under these limits or tighter ones.
   *
   * @param content Everything else that decides how the proof turns out.
   * @param prove Resolves to what is wrong.
   */
  async unlessPassed(
    content: unknown,
    wanted: Pass,
    prove: () => Promise<string[]>,
  ): Promise<string[]> {
    const files = this.folders.map((folder) => path.join(folder, `passed-${hashOf(content)}.json`));
    if (files.flatMap(passesIn).some((pass) => covers(pass, wanted))) return [];
    const problems = await prove();
    if (problems.length > 0) return problems;
    for (const file of files) {
      try {
        writeAtomically(file, JSON.stringify([...passesIn(file), wanted]));
      } catch {
        // On a read-only disk, it is proved again next time.
      }
    }
    return [];
  }
}

function covers({ steps, timeoutMs, memoryMb }: Pass, wanted: Pass): boolean {
  const hasSteps = wanted.steps.every((step) => steps.includes(step));
  return hasSteps && timeoutMs <= wanted.timeoutMs && memoryMb <= wanted.memoryMb;
}

function passesIn(file: string): Pass[] {
  try {
    return JSON.parse(fs.readFileSync(file, 'utf8')).filter(({ steps }: Pass) =>
      Array.isArray(steps),
    );
  } catch {
    return [];
  }
}
