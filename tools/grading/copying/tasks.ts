// What there is to compare in an assignment, and what was handed out with it.
import fs from 'node:fs';
import path from 'node:path';
import type { Settings } from '../../assignment/settings';
import { shareOfTrack } from '../../assignment/shares';
import { isAssigned } from '../../assignment/steps';
import { DOCS, folderOf, type Kata, readStubs, type Step } from '../../course';
import { listFiles } from '../../shared/files';
import { codeBlocksOf } from '../../shared/markdown-parts';
import type { Task } from './job';

export function tasksOf(kata: Kata, settings: Settings): Task[] {
  const counts = ({ number, tier }: Step): boolean =>
    isAssigned(settings, kata.id, number) &&
    (tier === 'core' || settings.extraCredit > 0 || settings.stepWeights[kata.id]?.[number] > 0);
  const task = {
    kataId: kata.id,
    steps: kata.steps.filter(counts).map(({ number }) => number),
    stubs: Object.values(readStubs(kata.id)),
    printed: printedIn(folderOf(DOCS, kata.id)),
  };
  return shareOfTrack(settings, 'design') > 0 ? [task, { ...task, track: 'design' }] : [task];
}

function printedIn(folder: string): string[] {
  return listFiles(folder)
    .filter((file) => file.endsWith('.md'))
    .flatMap((file) => codeBlocksOf(fs.readFileSync(path.join(folder, file), 'utf8')))
    .filter(({ language }) => language === 'ts' || language === 'js')
    .map(({ code }) => code);
}
