// Has the child compare, unless nothing has changed since it last did.
import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { DIST } from '../../course';
import { hashOf } from '../../assignment/hash';
import type { OutFolder } from '../output/out-folder';
import type { Entry, Finding, Job, Task } from './job';
import { readStored } from './stored';

const PROGRAM = path.join(DIST, 'grading', 'copying');

/** One for each entry. */
export async function findingsFor(
  task: Task,
  entries: readonly Entry[],
  out: OutFolder,
): Promise<Finding[]> {
  const cache = path.join(out.cache, `copying-${hashOf([task, toolsVersion()])}`);
  const file = path.join(cache, 'findings.json');
  const key = hashOf(entries.map(({ kind, owner, hash }) => [kind, owner, hash]));
  const stored = readStored<{ key: string; findings: Finding[] }>(file);
  if (stored?.key === key) return stored.findings;

  const jobFile = path.join(out.scratch, 'copying-job.json');
  fs.writeFileSync(jobFile, JSON.stringify({ task, entries, cache } satisfies Job));
  const args = [path.join(PROGRAM, 'child.js'), jobFile];
  const { stdout } = await promisify(execFile)(process.execPath, args, {
    maxBuffer: Infinity,
  }).catch(({ stderr, signal, code }) => {
    throw new Error(stderr || `Its process ended with ${signal ?? code}.`);
  });
  const findings = JSON.parse(stdout);
  out.store(file, JSON.stringify({ key, findings }));
  return findings;
}

function toolsVersion(): string[] {
  const ours = fs.readdirSync(PROGRAM).filter((name) => name.endsWith('.js'));
  const files = [
    ...ours.map((name) => path.join(PROGRAM, name)),
    require.resolve('typescript/package.json'),
  ];
  // Node's version decides which methods count as built in.
  return [process.version, ...files.map((file) => fs.readFileSync(file, 'utf8'))];
}
