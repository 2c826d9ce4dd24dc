import path from 'node:path';
import { plainName } from './file-names';
import type { Copy } from './find-copies';
import type { Remarks } from './hand-ins';
import { listOf, Refusal } from './limits';
import type { Files } from './read-copy';

const RELATIVE_IMPORT =
  /\b(?:from|import|require)[\s(]{0,20}['"](\.\.?\/[^'"\n<>:|?*\\]{1,150})['"]/g;

/**
 * Gives files back the names that the specs or the student's own imports ask for.
 * A file that something asks for by its present name is never renamed.
 */
export function restoreNames(files: Files, copy: Copy, remarks: Remarks): void {
  const stubs = [...copy.handout.stubs.keys()];
  const renamed: string[] = [];
  const rename = (from: string, to: string): void => {
    files.set(to, files.get(from) ?? '');
    files.delete(from);
    renamed.push(`${from} to ${to}`);
  };
  for (const name of [...files.keys()]) {
    const usual = stubs.find((stub) => stub.toLowerCase() === name.toLowerCase());
    if (usual && usual !== name) rename(name, usual);
  }

  const imports = [...files].flatMap(([name, text]) => importsOf(name, text));
  const wanted = new Set([...stubs, ...imports]);
  const inUse = new Set([...wanted].map((name) => name.toLowerCase()));
  const spare = new Set([...files.keys()].filter((name) => !inUse.has(name.toLowerCase())));
  // A loop over a set also visits the imports that are added on the way.
  for (const name of wanted) {
    if (spare.size === 0) break;
    const standIns = [...spare].filter((other) => standsFor(other, name, copy));
    if (standIns.length === 0) continue;
    const present = [...files.keys()].find((other) => other.toLowerCase() === name.toLowerCase());
    // In the folder where the student worked, the file with the right name is the one that ran.
    if (present && copy.isNamed) continue;
    const versions = present ? [present, ...standIns] : standIns;
    if (new Set(versions.map((version) => files.get(version))).size > 1) {
      throw new Refusal(`It is ambiguous which of these is ${name}: ${listOf(versions)}.`);
    }
    if (!present) rename(standIns[0], name);
    for (const standIn of standIns) {
      spare.delete(standIn);
      files.delete(standIn);
    }
    for (const target of importsOf(name, files.get(name) ?? '')) wanted.add(target);
  }

  for (const name of spare) if (/\.txt$/i.test(name)) files.delete(name);
  if (renamed.length > 0) remarks.notes.push(`Renamed ${listOf(renamed)}.`);
}

function standsFor(file: string, wanted: string, { isNamed }: Copy): boolean {
  if (plainName(file) === wanted.toLowerCase()) return true;
  // Files that are uploaded one by one lose their subfolders.
  return !isNamed && plainName(file) === path.posix.basename(wanted).toLowerCase();
}

function importsOf(name: string, text: string): string[] {
  return [...text.matchAll(RELATIVE_IMPORT)]
    .map(([, target]) => `${path.posix.join(name, '..', target).replace(/\.[jt]s$/, '')}.ts`)
    .filter((target) => !target.startsWith('.'));
}
