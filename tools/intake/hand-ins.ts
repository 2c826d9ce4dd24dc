// Splits a class's download into what each student handed in.
import { isDataFile } from '../course/work-files';
import type { Origin, Student, Timing } from './submission';
import { isArchive, withoutArchiveExtension } from './archives';
import { withUsernames } from './blackboard';
import { isTypeScript, plainName } from './file-names';
import { groupBy } from './group-by';
import { listOf } from './limits';
import type { Entry, Label } from './platforms';
import type { Item } from './tree';

export interface Remarks {
  readonly notes: string[];
  readonly concerns: string[];
}

export interface HandIn extends Remarks, Omit<Student, keyof Remarks> {
  /** Under the student's own names. A folder with no name stands for its content. */
  readonly items: readonly Item[];
  /** Set when it is already clear that the work cannot be graded. */
  readonly refusal?: string;
}

/** Whether an entry with no platform's name on it could be one student's work. */
export function couldBeWork(item: Item): boolean {
  return item.kind === 'refused'
    ? !/\/|^\.\.$/.test(item.name)
    : item.kind === 'folder' || isArchive(item);
}

/** @param labelled Those of the items that a platform has named. */
export function splitClass(
  items: readonly Item[],
  labelled: readonly Entry[],
): { handIns: HandIn[]; strays: Item[] } {
  const entries = [...byId(withUsernames(labelled)).values()]
    .filter((group) => !isLookalike(group))
    .flat();
  const claimed = new Set(entries.map(({ item }) => item));
  const rest = items.filter((item) => !claimed.has(item));
  const all = [...entries, ...rest.filter(couldBeWork).map(plainEntry)];
  const handIns = [...byId(all).values()].map(handInOf);
  return {
    handIns: handIns.sort((a, b) => (a.id < b.id ? -1 : 1)),
    strays: rest.filter((item) => !couldBeWork(item)),
  };
}

/** A folder or archive whose name is the student's id. */
export function plainEntry(item: Item): Entry {
  const id = item.kind === 'folder' ? item.name : withoutArchiveExtension(item.name);
  const file = item.kind === 'folder' ? '' : item.name;
  return { label: { platform: 'folders', id, name: id, file }, item };
}

export function handInOf(entries: readonly Entry[]): HandIn {
  const labels = entries.map(({ label }) => label);
  const { id, name, platform } = labels.find((label) => label.platform !== 'folders') ?? labels[0];
  const doubts = new Set(labels.flatMap(({ concern }) => concern ?? []));
  const remarks: Remarks = { notes: [], concerns: [...doubts] };
  if (labels.some(({ isLate }) => isLate)) remarks.notes.push('Canvas marks this work as late.');
  const taken = lastUploads(lastAttempt(entries, remarks), remarks);
  const items = taken.map(({ label, item }) => ({
    ...item,
    ...(item.kind === 'folder' && { list: () => item.list() }),
    upload: label.upload,
    name: label.file || (item.kind === 'folder' ? '' : item.name),
  }));
  const names = namesIn(entries);
  const refusal = `The id ${id} stands beside several names: ${listOf(names)}.`;
  const timing = timingOf(labels.filter((label) => label.platform === platform));
  const submitters = taken.find(({ label }) => label.submitters)?.label.submitters;
  return {
    ...{ id, name, platform, items, ...remarks },
    origin: originOf(
      [...new Set([...taken, ...entries])].filter(({ label }) => label.platform === platform),
    ),
    ...(timing && { timing }),
    ...(submitters && { submitters }),
    ...(names.size > 1 && { refusal }),
  };
}

function originOf(entries: readonly Entry[]): Origin {
  const [{ label, item }] = entries;
  return {
    id: label.platform === 'gradescope' ? item.name : label.id,
    entries: entries.map((entry) => entry.item.name),
    ...(label.isAnonymous && { isAnonymous: true }),
  };
}

/** Of the last attempt, which is not known unless every attempt has a time. */
function timingOf(labels: readonly Label[]): Timing | undefined {
  if (labels[0].platform === 'canvas') return { isLate: labels.some(({ isLate }) => isLate) };
  if (!labels.every(({ at }) => at)) return undefined;
  return { at: labels.reduce((a, b) => (Number(b.attempt) > Number(a.attempt) ? b : a)).at };
}

function byId(entries: readonly Entry[]): Map<string, Entry[]> {
  return groupBy(entries, ({ label }) => label.id);
}

function namesIn(entries: readonly Entry[]): Set<string> {
  const labels = entries.map(({ label }) => label).filter(({ platform }) => platform !== 'folders');
  return new Set(labels.map(({ name }) => name));
}

/** `ada_2025_1_work.zip` and `bo_2025_1_work.zip` are not two files of the Canvas user 2025. */
function isLookalike(group: readonly Entry[]): boolean {
  const isWhole = ({ label, item }: Entry): boolean =>
    label.platform === 'canvas' && couldBeWork(item);
  return namesIn(group).size > 1 && group.every(isWhole);
}

function lastAttempt(entries: readonly Entry[], remarks: Remarks): readonly Entry[] {
  const attempts = [...new Set(entries.map(({ label }) => label.attempt))];
  const times = attempts.filter((attempt) => attempt !== undefined);
  if (attempts.length === 1 || times.length < attempts.length) return entries;
  const last = Math.max(...times);
  remarks.concerns.push(`There are ${times.length} attempts. Only the last was taken.`);
  return entries.filter(({ label }) => label.attempt === last);
}

/** Canvas calls a second upload of `a.zip` `a-1.zip`. For code and data, the code decides. */
function lastUploads(entries: readonly Entry[], remarks: Remarks): readonly Entry[] {
  const uploads = entries.filter(
    ({ label, item }) => label.upload && item.kind === 'file' && !isDataFile(label.file),
  );
  const keyOf = ({ label: { file } }: Entry): string =>
    isTypeScript(file) ? file : plainName(file);
  const replaced = new Set<Entry>();
  for (const group of groupBy(uploads, keyOf).values()) {
    const [last, ...older] = group.sort((a, b) => Number(b.label.upload) - Number(a.label.upload));
    for (const entry of older) replaced.add(entry);
    if (older.length > 0)
      remarks.concerns.push(
        tookLater(
          last.label.file,
          older.map(({ label }) => label.file),
        ),
      );
  }
  return entries.filter((entry) => !replaced.has(entry));
}

export function tookLater(name: string, older: readonly string[]): string {
  return `Took ${name}, which was uploaded after ${listOf(older)}.`;
}
