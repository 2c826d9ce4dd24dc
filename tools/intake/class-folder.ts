// Finds the level of a download at which there is one entry, or a few, for each student.
import type { Kata } from '../course';
import { UserError } from '../shared/user-error';
import { type Archives, isArchive } from './archives';
import { isExercises, isTypeScript, namesKata } from './file-names';
import { isGradescopeExport } from './gradescope';
import { couldBeWork } from './hand-ins';
import { LIMITS, listOf, Refusal } from './limits';
import { labelled } from './platforms';
import { isClutter, type Item } from './tree';

export async function classEntries(
  source: Item,
  course: readonly Kata[],
  archives: Archives,
  note: (text: string) => void,
): Promise<readonly Item[]> {
  const open = async (item: Item): Promise<Item[]> => {
    if (item.kind === 'refused') throw new Refusal(`${item.name} ${item.reason}.`);
    const folder = item.kind === 'folder' ? item : await archives.open(item);
    return folder.list().filter(({ name }) => !isClutter(name));
  };
  const isKataFolder = ({ name }: Item): boolean =>
    isExercises(name) || course.some(({ id }) => namesKata(name, id));

  /** The class inside a wrapper, unless the wrapper turns out to be the class's only student. */
  const unwrap = async (
    items: readonly Item[],
    depth: number,
  ): Promise<readonly Item[] | undefined> => {
    const [only, ...others] = items.filter(couldBeWork);
    if (!only || others.length > 0 || isDownload(items) || depth > LIMITS.archiveDepth)
      return undefined;
    const inner = await open(only).catch((error: unknown) => {
      if (error instanceof Refusal) return [];
      throw error;
    });
    const isOnePerson = inner.some(
      (item) => isKataFolder(item) || isTypeScript(item.name) || item.name === 'package.json',
    );
    const isClass = isDownload(inner) || (!isOnePerson && inner.filter(couldBeWork).length > 1);
    const found = isClass ? inner : isOnePerson ? undefined : await unwrap(inner, depth + 1);
    const beside = items.filter((item) => item !== only).map(({ name }) => name);
    if (found) note(`Looked for the class inside ${only.name}${isArchive(only) ? '' : '/'}.`);
    if (found && beside.length > 0) note(strayNote(beside));
    return found;
  };

  const items = await open(source);
  const inner = await unwrap(items, 1);
  if (inner) return inner;
  const work = items.filter(couldBeWork);
  const isProject = work.some(isKataFolder) && items.some(({ name }) => name === 'package.json');
  const hasOnlyCode =
    work.every(isKataFolder) && (work.length > 0 || items.some(({ name }) => isTypeScript(name)));
  if (!isDownload(items) && (isProject || hasOnlyCode)) {
    throw new UserError(
      `${source.name} looks like one person's work. A class has a folder or an archive for each ` +
        'student. For one person, use: boardwork check --dir',
    );
  }
  return items;
}

export function strayNote(names: readonly string[]): string {
  return `Passed over, as no student's work: ${listOf(names)}.`;
}

function isDownload(items: readonly Item[]): boolean {
  return labelled(items).length > 0 || isGradescopeExport(items);
}
