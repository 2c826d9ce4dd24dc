// Compares students' code with each other's, the reference's and that of past terms.
import path from 'node:path';
import type { Settings } from '../../assignment/settings';
import type { Kata } from '../../course';
import type { Work } from '../../intake';
import { plural } from '../../shared/text';
import { messageOf } from '../../shared/user-error';
import type { OutFolder } from '../output/out-folder';
import { oneLine } from '../row';
import { Evidence } from './evidence';
import { findingsFor } from './findings';
import type { Copying } from './match';
import { pastSides, type PastWork, referenceSides, studentSides, takeInPast } from './sides';
import { tasksOf } from './tasks';

export type * from './match';

interface Context {
  readonly katas: readonly Kata[];
  readonly settings: Settings;
  readonly out: OutFolder;
}

/** It never throws: grades matter more than this does, so a fault becomes a note. */
export async function findCopying(works: readonly Work[], context: Context): Promise<Copying> {
  const { katas, settings, out } = context;
  const evidence = new Evidence();
  if (settings.copying?.enabled === false) {
    evidence.note('Code was not compared, because the settings turn that off.');
    return evidence.summary();
  }
  const noteFault = (what: string, error: unknown): void =>
    evidence.note(`${what} could not be compared. ${oneLine(messageOf(error), 300)}`);

  const past = await pastWork(works, context, evidence).catch((error) => {
    noteFault('Past terms', error);
    return [];
  });
  for (const kata of katas) {
    try {
      const students = studentSides(works, kata.id);
      if (students.length === 0) continue;
      const sides = [
        ...referenceSides(kata.id, out.scratch),
        ...students,
        ...pastSides(past, kata.id),
      ];
      for (const task of tasksOf(kata, settings)) {
        evidence.add(task, sides, await findingsFor(task, sides, out));
      }
    } catch (error) {
      noteFault(`The code of ${kata.id}`, error);
    }
  }
  return evidence.summary();
}

async function pastWork(
  works: readonly Work[],
  { katas, settings, out }: Context,
  evidence: Evidence,
): Promise<PastWork[]> {
  const folder = settings.copying?.pastTerms;
  if (folder === undefined) return [];
  const workDir = path.join(out.scratch, 'past');
  const all = await takeInPast(folder, katas, workDir, (note) => evidence.note(note));
  // This term's download may have been filed with the others, and everyone is like themselves.
  const keyOf = ({ id, origin, hashes }: Work): string =>
    JSON.stringify([origin?.id ?? id, hashes]);
  const current = new Set(works.map(keyOf));
  const past = all.filter(({ work }) => !current.has(keyOf(work)));
  if (past.length < all.length) {
    const count = plural(all.length - past.length, 'submission');
    evidence.note(
      `Left out of the past terms: ${count} with the same id and code as in this class.`,
    );
  }
  return past;
}
