// Tells the work that is named after a group from that which is named after a person.
import type { Submission } from '../../intake';
import { groupBy } from '../../intake/group-by';
import type { Gradebook, Seat } from '../gradebook';
import type { ListedGroup } from './list';
import { groupFinder, soundsLikeGroup, wordsFound } from './names';

export interface SheetGroup {
  readonly name: string;
  readonly seats: readonly Seat[];
}

export interface Folders {
  /** Those of Moodle's worksheet. */
  readonly sheetGroups: readonly SheetGroup[];
  /** Work that is no one person's, with its group if that is known. */
  readonly owners: ReadonlyMap<Submission, SheetGroup | ListedGroup | undefined>;
}

export function sortFolders(
  handedIn: readonly Submission[],
  listed: readonly ListedGroup[],
  gradebook?: Gradebook,
): Folders {
  // Before Moodle 4.1, each member had a folder, with their own name and id.
  const isPersonal = (work: Submission): boolean => {
    const seat = gradebook?.seatOf(work);
    return seat !== undefined && wordsFound(seat.name, work.name).every(Boolean);
  };
  const unexplained = handedIn.filter((work) => work.platform === 'moodle' && !isPersonal(work));
  const sheetGroups = gradebook ? groupsOnSheet(gradebook, unexplained) : [];
  const onSheet = groupFinder(sheetGroups);
  const onList = groupFinder(listed);
  const members = new Set(
    listed.flatMap((group) => group.members.map(({ id }) => id.toLowerCase())),
  );

  const isOfGroups =
    gradebook?.hasGroups || unexplained.some(({ name }) => onSheet(name) ?? onList(name));

  const owners = new Map<Submission, SheetGroup | ListedGroup | undefined>();
  for (const work of handedIn) {
    if (work.platform !== 'moodle') continue;
    // The number on a group's folder is the group's, and says nothing about who is in it.
    const group = onSheet(work.name);
    const mayBeGroup =
      isOfGroups || ((gradebook || listed.length > 0) && soundsLikeGroup(work.name));
    if (group || (mayBeGroup && !isPersonal(work))) owners.set(work, group ?? onList(work.name));
  }
  const hasGroupNumbers = owners.size > 0;
  for (const work of handedIn) {
    if (work.platform !== 'folders') continue;
    // A bare number may be a student's id, or among Moodle's groups a group's.
    if (/^\d+$/.test(work.id)) {
      if (hasGroupNumbers) owners.set(work, undefined);
      continue;
    }
    const names = [work.id, work.id.replace(/^group-/, '')];
    const group = names.map((name) => onSheet(name) ?? onList(name)).find(Boolean);
    const isPerson = members.has(work.id.toLowerCase()) || gradebook?.seatOf(work);
    if (group && !isPerson) owners.set(work, group);
  }
  return { sheetGroups, owners };
}

/** Where no heading shows the column, it is the one that the folders are named after. */
function groupsOnSheet(
  { people, hasGroups }: Gradebook,
  folders: readonly Submission[],
): SheetGroup[] {
  const readings = (people[0].groups ?? []).map((_, column) =>
    [...groupBy(people, ({ groups }) => groups?.[column] ?? '')]
      .filter(([name]) => name !== '')
      .map(([name, seats]) => ({ name, seats })),
  );
  const fits = (groups: SheetGroup[]): boolean => {
    const find = groupFinder(groups);
    return folders.some(({ name }) => find(name));
  };
  return readings.find((groups) => hasGroups || fits(groups)) ?? [];
}
