// Compares in a process of its own, so that the compiler and the index stay out of the grader.
import fs from 'node:fs';
import path from 'node:path';
import { writeAtomically } from '../../shared/files';
import { messageOf } from '../../shared/user-error';
import { compare } from './compare';
import type { Job } from './job';
import { Printer, type Prints } from './prints';
import { readStored } from './stored';

function run({ task, entries, cache }: Job): string {
  const printer = new Printer(task);
  const prints = entries.map(({ dir, hash }) => {
    const file = path.join(cache, `${hash}.json`);
    const stored = readStored<Prints>(file);
    if (stored) return stored;
    const made = printer.printsOf(dir);
    writeAtomically(file, JSON.stringify(made));
    return made;
  });
  return JSON.stringify(compare(entries, prints));
}

try {
  process.stdout.write(run(JSON.parse(fs.readFileSync(process.argv[2], 'utf8'))));
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
