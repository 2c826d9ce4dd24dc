// Classes in a temporary folder, compared without being graded.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type ts from 'typescript';
import { parseSettings } from '../../../assignment/settings';
import { assignedKatas } from '../../../assignment/steps';
import type { Files } from '../../../bench/disguise';
import { findKata, isDesignFile, readStubs } from '../../../course';
import { takeIn, type Work } from '../../../intake';
import { remove, writeAtomically } from '../../../shared/files';
import { OutFolder } from '../../output/out-folder';
import { type Copying, findCopying } from '..';
import { type Declaration, declarationsOf, functionsIn, neededBy, parse } from '../declarations';
import { tasksOf } from '../tasks';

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

/** A whole solution of someone's own, which also uses half of the source's functions, by length. */
export function halfCopied(kataId: string, own: Files, source: Files, half: 0 | 1): Files {
  const read = (files: Files): Declaration[] =>
    Object.entries(files)
      .filter(([name]) => !isDesignFile(name))
      .flatMap(([name, text]) => declarationsOf(parse(name, text)));
  const [{ steps }] = tasksOf(findKata(kataId), parseSettings({}));
  const bodies = neededBy(
    read(readStubs(kataId)),
    steps,
  )(read(source))
    .flatMap(({ node }) => functionsIn(node) as ts.FunctionDeclaration[])
    .map(
      ({ parameters, body }) =>
        `(${parameters.map((each) => each.name.getText()).join(', ')}) => ${body?.getText()}`,
    )
    .sort((a, b) => b.length - a.length);
  const halves = ['', ''];
  for (const body of bodies)
    halves[Number(halves[1].length < halves[0].length)] += `use(async ${body});\n`;
  return { ...own, 'borrowed.ts': halves[half] };
}
