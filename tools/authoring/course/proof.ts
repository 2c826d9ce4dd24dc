import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { type Kata, readStubs } from '../../course';
import type { Runner, SpecResult, TypeChecker } from '../../runner';
import { remove, writeAtomically } from '../../shared/files';

/** Slow to start, so the proofs share them. */
export interface Checkers {
  readonly runner: Runner;
  readonly types: TypeChecker;
}

/** Something that must hold of every kata. `boardwork prove` and `npm test` run the same ones. */
export interface Proof {
  /** What holds, as a sentence. */
  readonly claim: string;
  /** Left out of the quick suite. */
  readonly isSlow?: true;
  /** Left out, it applies to every kata. */
  appliesTo?(kata: Kata): boolean;
  /** What is wrong, with where and what to do about it. Empty if the claim holds. */
  problems(kata: Kata, checkers: Checkers): string[] | Promise<string[]>;
}

/** Runs an action on a folder shaped like exercises/, which it may fill, and removes the folder. */
export async function inScratch<T>(action: (dir: string) => Promise<T>): Promise<T> {
  const dir = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'boardwork-proof-')));
  try {
    return await action(dir);
  } finally {
    remove(dir);
  }
}

export function onStubs<T>({ id }: Kata, action: (dir: string) => Promise<T>): Promise<T> {
  return inScratch((dir) => {
    for (const [file, text] of Object.entries(readStubs(id))) {
      writeAtomically(path.join(dir, id, file), text);
    }
    return action(dir);
  });
}

export function failuresIn(specs: readonly SpecResult[]): string[] {
  return specs
    .filter(({ status }) => status !== 'passed')
    .map(({ definedAt, title, message }) => `${definedAt}: "${title}" fails.\n${message}`);
}

/** The steps that have no spec in a run. */
export function emptySteps({ steps }: Kata, specs: readonly SpecResult[]): string[] {
  return steps
    .filter(({ number }) => !specs.some(({ step }) => step === number))
    .map(({ number }) => `Step ${number} has no spec. Write an \`it\` in its file.`);
}

/** The specs that do anything on the stubs but fail in the ordinary way. */
export function earnedByStubs(specs: readonly SpecResult[]): string[] {
  return specs
    .filter(({ status }) => status !== 'todo' && status !== 'failed')
    .map(({ definedAt, title, status, message }) =>
      status === 'passed'
        ? `${definedAt}: "${title}" passes before any code is written. Have it call the student's code.`
        : `${definedAt}: "${title}" breaks down on the stubs.\n${message}`,
    );
}
