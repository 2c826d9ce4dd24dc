// The finished solutions that there are of a kata.
import fs from 'node:fs';
import path from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { KataFolder, ROOT, SOLUTIONS } from '../course';
import type { Files } from './disguise';

export function referenceOf(kataId: string): Files {
  const folder = new KataFolder(SOLUTIONS, kataId);
  return Object.fromEntries(folder.files.map((file) => [file, folder.read(file)]));
}

/** Those that were written from the brief alone, by their style. */
export function independentOf(kataId: string, zip = 'right-solutions.zip'): Record<string, Files> {
  const styles: Record<string, Record<string, string>> = {};
  const entries = unzipSync(fs.readFileSync(path.join(ROOT, 'proofs', zip)), {
    filter: ({ name }) => name.startsWith(`${kataId}/`) && /(?<!\.test)\.ts$/.test(name),
  });
  for (const [name, bytes] of Object.entries(entries)) {
    const [, style, ...file] = name.split('/');
    (styles[style] ??= {})[file.join('/')] = strFromU8(bytes);
  }
  return styles;
}
