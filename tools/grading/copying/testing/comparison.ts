// Classes in a temporary folder, compared without being graded.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { parseSettings } from '../../../assignment/settings';
import { assignedKatas } from '../../../assignment/steps';
import type { Files } from '../../../bench/disguise';
import { readStubs } from '../../../course';
import { takeIn, type Work } from '../../../intake';
import { remove, writeAtomically } from '../../../shared/files';
import { OutFolder } from '../../output/out-folder';
import { type Copying, findCopying } from '..';

export class Comparison {
  readonly dir = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'boardwork copying-')));
  readonly out = new OutFolder(path.join(this.dir, 'out'));

  constructor(readonly kataId: string) {}

  handIn(students: Record<string, Files>, folder = 'class'): this {
    for (const [student, files] of Object.entries(students)) {
      const top = path.join(this.dir, folder, student, this.kataId);
      remove(top);
      for (const [file, text] of Object.entries(files)) writeAtomically(path.join(top, file), text);
    }
    return this;
  }

  async run(json = {}, seat = (works: Work[]): Work[] => works): Promise<Copying> {
    const settings = parseSettings(json, this.dir);
    const katas = assignedKatas(settings, [this.kataId]);
    const all = await takeIn(
      path.join(this.dir, 'class'),
      katas,
      path.join(this.out.scratch, 'work'),
    );
    const works = all.filter((each) => each.outcome === 'ready');
    expect(works).toHaveLength(all.length);
    return findCopying(seat(works), { katas, settings, out: this.out });
  }

  remove(): void {
    remove(this.dir);
  }
}

/** Each match as `left ~ right`, sorted. */
export function pairsOf({ matches }: Copying): string[] {
  return matches.map(({ left, right }) => `${left.id} ~ ${right.id}`).sort();
}

/** The kata's files are dealt into two heaps of about the same length, and one heap is copied. */
export function halfCopied(kataId: string, own: Files, source: Files, heap: 0 | 1): Files {
  const stubs = readStubs(kataId);
  const written = (file: string): number => source[file].replace(/\/\*[^]*?\*\//g, '').length;
  const heaps = [0, 1].map(() => ({ length: 0, files: [] as string[] }));
  for (const file of Object.keys(stubs).sort((a, b) => written(b) - written(a))) {
    const lighter = heaps[Number(heaps[1].length < heaps[0].length)];
    lighter.files.push(file);
    lighter.length += written(file);
  }
  const helpers = Object.keys(source).filter(
    (file) => !(file in stubs || file.startsWith('design/')),
  );
  return {
    ...own,
    ...Object.fromEntries(heaps[heap].files.map((file) => [file, source[file]])),
    ...Object.fromEntries(helpers.map((file) => [`helpers/${file}`, source[file]])),
  };
}
