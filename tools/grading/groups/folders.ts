// Tells the work that is named after a group from that which is named after a person.
import type { Submission } from '../../intake';
import { groupBy } from '../../intake/group-by';
import type { Gradebook, Seat } from '../gradebook';
import type { ListedGroup } from './list';
import { groupFinder, wordsFound } from './names';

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
  const members = new Set(listed.flatMap((group) => group.members.map(({ id }) => id.toLowerCase())));

  const owners = new Map<Submission, SheetGroup | ListedGroup | undefined>();
  for (const work of handedIn) {
    if (work.platform === 'moodle') {
      // The number on a group's folder is the group's, and says nothing about who is in it.
      const group = onSheet(work.name) ?? (isPersonal(work) ? undefined : onList(work.name));
      const isStray = (gradebook?.hasGroups || sheetGroups.length > 0) && !isPersonal(work);
      if (group || isStray) owners.set(work, group);
    } else if (work.platform === 'folders') {
      // A bare number could be the id of a student who is in no group.
      const mayBePerson =
        /^\d+$/.test(work.id) || members.has(work.id.toLowerCase()) || gradebook?.seatOf(work);
      const group = onList(work.id) ?? onList(work.id.replace(/^group-/, ''));
      if (group && !mayBePerson) owners.set(work, group);
    }
  }
  return { sheetGroups, owners };
}

/** Where no heading shows the column, it is the one that the folders are named after. */
function groupsOnSheet({ people, hasGroups }: Gradebook, folders: readonly Submission[]): SheetGroup[] {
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
