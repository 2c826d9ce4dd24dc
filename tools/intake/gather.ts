// Walks through what one student handed in, archives included, and lists the files in it.
import { MAX_FILE_BYTES } from '../course/work-files';
import { decodeText } from '../shared/text';
import { type Archives, isArchive } from './archives';
import { isCourseFolder, isExercises, isSolutions, isTypeScript } from './file-names';
import { isGradescopeExport } from './gradescope';
import type { Remarks } from './hand-ins';
import { LIMITS, listOf, megabytes, overLimit, Refusal } from './limits';
import { labelled } from './platforms';
import { ESCAPE, type FileItem, isClutter, type Item } from './tree';

export interface Place {
  /** The folders and archives on the way here. */
  readonly folders: readonly string[];
  /** How many of `folders` it takes to reach each archive on the way. */
  readonly archives: readonly number[];
}

export interface Source extends Place {
  readonly file: FileItem;
}

export interface Gathered {
  readonly sources: Source[];
  /** The files that are neither TypeScript nor archives. */
  readonly extras: Source[];
  /** The paths of those, and of what was not entered. */
  readonly others: string[];
  /** What lies beside exercises/ and is called solutions. It was not entered. */
  readonly solutions: (Place & { readonly item: Item })[];
}

/** A download that was unzipped in place still has its zip beside it. */
export class WholeDownload extends Refusal {}

export function pathOf({ folders }: Place, name: string): string {
  return [...folders, name].join('/');
}

/** `undefined` for a file that is too big or damaged. */
export function textOf({ file }: Source): string | undefined {
  try {
    return file.size > MAX_FILE_BYTES ? undefined : decodeText(file.read());
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

export async function gather(
  items: readonly Item[],
  archives: Archives,
  remarks: Remarks,
): Promise<Gathered> {
  const sources: Source[] = [];
  const extras: Source[] = [];
  const others: string[] = [];
  const solutions: Gathered['solutions'] = [];
  const leftOut: string[] = [];
  let visited = 0;
  let opened = 0;

  async function walk(children: readonly Item[], place: Place): Promise<void> {
    if (place.folders.length > LIMITS.folderDepth) {
      throw overLimit('The nesting of folders', `${LIMITS.folderDepth} levels`);
    }
    if (place.folders.length <= 1 && isOfSeveralPeople(children)) {
      throw new WholeDownload('This is a download with the work of several students.');
    }
    visited += children.length;
    if (visited > LIMITS.visited) {
      throw overLimit('The number of files and folders', LIMITS.visited.toLocaleString('en'));
    }
    const isProject = children.some(({ kind, name }) => kind === 'folder' && isExercises(name));
    for (const item of children) {
      const path = pathOf(place, item.name);
      if (isClutter(item.name)) {
        if (/^(node_modules|__MACOSX)$/i.test(item.name)) leftOut.push(`${item.name}/`);
      } else if (isProject && cameWithCourse(item)) {
        const end = item.kind === 'file' ? '' : '/';
        leftOut.push(item.name + end);
        others.push(path + end);
        if (isSolutions(item.name)) solutions.push({ ...place, item });
      } else if (item.kind === 'refused') throw new Refusal(`${listOf([path])} ${item.reason}.`);
      else if (item.kind === 'folder') {
        const folders = item.name ? [...place.folders, item.name] : place.folders;
        await walk(item.list(), { ...place, folders });
      } else if (isTypeScript(item.name)) sources.push({ ...place, file: item });
      else if (!isArchive(item)) {
        extras.push({ ...place, file: item });
        others.push(path);
      } else if (isProject) await tryArchive(item, place);
      else await enterArchive(item, place);
    }
  }

  async function enterArchive(file: FileItem, place: Place): Promise<void> {
    const path = pathOf(place, file.name);
    if (place.archives.length >= LIMITS.archiveDepth) {
      throw overLimit(path, `${LIMITS.archiveDepth} archives, one inside another`);
    }
    if (++opened > LIMITS.archives) throw overLimit('The number of archives', `${LIMITS.archives}`);
    if (file.size > LIMITS.archiveBytes) throw overLimit(path, megabytes(LIMITS.archiveBytes));
    const tree = await archives.open(file, path);
    if (tree.firstEscape) throw new Refusal(`In ${path}, ${listOf([tree.firstEscape])} ${ESCAPE}.`);
    const inside = tree.list();
    if (inside.every(({ name }) => isClutter(name))) others.push(`${path} (empty)`);
    const folders = [...place.folders, file.name];
    await walk(inside, { folders, archives: [...place.archives, folders.length] });
  }

  /** An archive that only lies about beside exercises/ is no reason to refuse the work in there. */
  async function tryArchive(file: FileItem, place: Place): Promise<void> {
    const before = [sources.length, extras.length];
    try {
      await enterArchive(file, place);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      [sources.length, extras.length] = before;
      remarks.concerns.push(`An archive beside exercises/ was passed over. ${error.message}`);
    }
  }

  await walk(items, { folders: [], archives: [] });
  if (leftOut.length > 0) remarks.notes.push(`Left out ${listOf(leftOut)}.`);
  return { sources, extras, others, solutions };
}

/** The code in the solutions, which is never graded. So nothing in there is a reason to refuse. */
export async function gatherSolutions(
  { solutions }: Gathered,
  archives: Archives,
): Promise<Source[]> {
  const found: Source[] = [];
  for (const { item, folders } of solutions.slice(0, LIMITS.archives)) {
    try {
      const { sources } = await gather([item], archives, { notes: [], concerns: [] });
      found.push(...sources.map((each) => ({ ...each, folders: [...folders, ...each.folders] })));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
  return found;
}

function cameWithCourse(item: Item): boolean {
  if (item.kind === 'folder') return isCourseFolder(item.name) || isSolutions(item.name);
  return isArchive(item) && isSolutions(item.name);
}

function isOfSeveralPeople(items: readonly Item[]): boolean {
  const work = items.filter(
    (item) => item.kind === 'folder' || isArchive(item) || isTypeScript(item.name),
  );
  const labels = labelled(work).map(({ label }) => label);
  if (isGradescopeExport(items) && work.length > 1) return true;
  return labels.some(({ id, name }) => id !== labels[0].id && name !== labels[0].name);
}
