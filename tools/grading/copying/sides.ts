// Whose code is compared: the class, the references, and the work of past terms.
import fs from 'node:fs';
import path from 'node:path';
import { folderOf, type Kata, KataFolder, SOLUTIONS } from '../../course';
import { type Submission, takeIn, takeInOne, type Work } from '../../intake';
import { writeAtomically } from '../../shared/files';
import { messageOf } from '../../shared/user-error';
import { hashOf } from '../../assignment/hash';
import { nameAndId, oneLine } from '../row';
import type { Entry } from './job';
import type { Party } from './match';

/**
 * References that were published, and since rewritten: texts by kata, version and file. It is no
 * zip, because intake would open that when a student hands in the whole repository.
 */
const EARLIER = path.join(SOLUTIONS, 'earlier.json');
type Earlier = Partial<Record<string, Record<string, Record<string, string>>>>;

export interface Side extends Entry, Party {
  /** How a sentence names it. */
  readonly label: string;
  /** The students who hear of its matches. */
  readonly studentIds: readonly string[];
}

export interface PastWork {
  readonly term: string;
  readonly work: Work;
}

/** The members of a group count as one. */
export function studentSides(works: readonly Work[], kataId: string): Side[] {
  const sides = new Map<string, Side>();
  for (const { id, name, dir, group, hashes } of works) {
    const hash = hashes[kataId];
    if (hash === undefined) continue;
    const owner = `student ${group?.id ?? id}`;
    const key = `${hash} ${owner}`;
    const label = nameAndId(group ?? { id, name });
    const side = sides.get(key) ?? {
      kind: 'student',
      id,
      name,
      dir,
      owner,
      hash,
      label,
      studentIds: [],
    };
    sides.set(key, { ...side, studentIds: [...side.studentIds, id] });
  }
  return [...sides.values()];
}

/** Today's comes first. */
export function referenceSides(kataId: string, scratch: string): Side[] {
  const side = (id: string, name: string, dir: string): Side => {
    const folder = new KataFolder(dir, kataId);
    const hash = hashOf(folder.readableFiles.map((file) => [file, folder.read(file)]));
    return {
      kind: 'reference',
      id,
      name,
      dir,
      owner: 'reference',
      hash,
      label: name,
      studentIds: [],
    };
  };
  const earlier: Earlier = JSON.parse(fs.readFileSync(EARLIER, 'utf8'));
  return [
    side('reference', 'the reference solution', path.dirname(folderOf(SOLUTIONS, kataId))),
    ...Object.entries(earlier[kataId] ?? {}).map(([version, files]) => {
      const dir = path.join(scratch, 'earlier', version);
      for (const [file, text] of Object.entries(files))
        writeAtomically(path.join(dir, kataId, file), text);
      return side(`reference-${version}`, 'an earlier reference solution', dir);
    }),
  ];
}

export function pastSides(past: readonly PastWork[], kataId: string): Side[] {
  return past.flatMap(({ term, work }) => {
    const hash = work.hashes[kataId];
    if (hash === undefined) return [];
    const [id, name] = [work.id, work.name].map((each) => `${term}/${each}`);
    const label = `${nameAndId(work)} in ${oneLine(term, 120)}, from a past term`;
    return [{ kind: 'past', id, name, dir: work.dir, owner: 'past', hash, label, studentIds: [] }];
  });
}

/** Each thing in the folder is one term's download or class folder, or one person's work. */
export async function takeInPast(
  folder: string,
  katas: readonly Kata[],
  workDir: string,
  onNote: (note: string) => void,
): Promise<PastWork[]> {
  const found = fs.statSync(folder, { throwIfNoEntry: false });
  if (!found) onNote(`Past terms were not compared: there is nothing at ${folder}.`);
  if (!found) return [];
  const sources = found.isDirectory()
    ? fs
        .readdirSync(folder)
        .filter((name) => !name.startsWith('.'))
        .sort()
        .map((name) => path.join(folder, name))
    : [folder];
  const isWork = (each: Submission): each is Work => each.outcome === 'ready';
  const past: PastWork[] = [];
  for (const source of sources) {
    const term = path.basename(source);
    let reason = 'It holds no work on this assignment.';
    const refused = (error: unknown): Submission[] => {
      reason = oneLine(messageOf(error), 200);
      return [];
    };
    const works = (await takeIn(source, katas, workDir).catch(refused)).filter(isWork);
    if (works.length === 0) {
      const one = await takeInOne(source, katas, workDir).catch(() => undefined);
      if (one && isWork(one)) works.push(one);
    }
    if (works.length === 0)
      onNote(`${oneLine(term, 120)}, among the past terms, was not compared. ${reason}`);
    past.push(...works.map((work) => ({ term, work })));
  }
  return past;
}
