// Who works with whom, from the list, from Moodle's worksheet and from Gradescope's submitters.
import type { Platform, Submission } from '../../intake';
import { UserError } from '../../shared/user-error';
import { quote } from '../gradebook/layout';
import { nameAndId } from '../row';
import type { Folders } from './folders';
import type { ListedGroup, ListedMember } from './list';
import { folded } from './names';
import { type Classmate, type Roll, suggestionFor } from './roll';

/** A list of the wrong kind of id has a problem in every row, and a suggestion is slow to find. */
const MAX_SHOWN = 10;

export interface Team {
  readonly name: string;
  readonly members: readonly Classmate[];
  /** Work that is named after the group. */
  readonly folders: Submission[];
  /** The member whose work the instructor wants graded. */
  readonly chosen?: Classmate;
  /** Those who handed in one piece of work together share that, and nothing else of theirs. */
  readonly isOfOneWork?: boolean;
}

export interface Context extends Folders {
  readonly roll: Roll;
  readonly platform: Platform;
  readonly hasGradebook: boolean;
  readonly onNote: (note: string) => void;
}

export function teamsOf(listed: readonly ListedGroup[], context: Context): Team[] {
  const teams = listedTeams(listed, context);
  const teamOf = new Map(teams.flatMap((team) => team.members.map((each) => [each, team])));
  for (const team of platformTeams(context)) {
    const member = team.members.find((each) => teamOf.has(each));
    const host = member && teamOf.get(member);
    if (!host) teams.push(team);
    else if (team.members.every((each) => teamOf.get(each) === host))
      host.folders.push(...team.folders);
    else {
      refuse([
        `${nameAndId(member)} is in ${quote(host.name)}, but the platform has them in ${quote(team.name)}. ` +
          'List all of that group together, or none of it.',
      ]);
    }
  }
  return teams;
}

function platformTeams({ roll, sheetGroups, owners }: Context): Team[] {
  const onSheet = sheetGroups.map((group) => ({
    name: group.name,
    members: group.seats.flatMap((seat) => roll.at(seat) ?? []),
    folders: foldersOf(group, owners),
  }));
  const together = [...new Set(roll.all.flatMap(({ works }) => works))]
    .filter(({ submitters = [] }) => submitters.length > 1)
    .map((work) => {
      const members = roll.all.filter(({ works }) => works.includes(work));
      const name = members.map((each) => each.name).join(' and ');
      return { name, members, folders: [work], isOfOneWork: true };
    });
  return [...onSheet, ...together];
}

function foldersOf(group: object, owners: Folders['owners']): Submission[] {
  return [...owners].filter(([, owner]) => owner === group).map(([work]) => work);
}

function listedTeams(listed: readonly ListedGroup[], context: Context): Team[] {
  const { roll, owners, platform, hasGradebook, onNote } = context;
  const entries = listed.flatMap(({ members }) => members);
  const found = new Set(entries.flatMap((entry) => roll.find(entry)));
  const unlisted = roll.all.filter((each) => !found.has(each));
  let suggestions = 0;
  const suggest = (id: string): string =>
    suggestions++ < MAX_SHOWN ? suggestionFor(id, unlisted) : '';
  const problems: string[] = [];
  const unchecked = new Set<Classmate>();
  const places = new Map<Classmate, ListedGroup>();

  function classmateFor(entry: ListedMember, group: ListedGroup): Classmate {
    const { id, name, canvasLogins } = entry;
    const [known, ...others] = roll.find(entry);
    const place = quote(group.name);
    if (others.length > 0) {
      problems.push(
        `${place}: ${quote(id)} could be ${[known, ...others].map(nameAndId).join(' or ')}.`,
      );
    } else if (!id) problems.push(`${place}: A member's id is empty.`);
    else if (!known && hasGradebook && !canvasLogins) {
      problems.push(
        `${place}: Nobody in the gradebook or the download has the id ${quote(id)}.${suggest(id)}`,
      );
    }
    const classmate = known ?? roll.add({ id, name: id, logins: canvasLogins, platform });
    if (!known && !canvasLogins) unchecked.add(classmate);
    // Canvas puts the group's name where the member's would be.
    const isNamed = classmate.seat ?? folded(classmate.name) !== folded(group.name);
    if (!classmate.seat && name) classmate.name = name;
    else if (!isNamed) classmate.name = classmate.id;
    const other = places.get(classmate) ?? group;
    if (other !== group)
      problems.push(`${nameAndId(classmate)} is in both ${quote(other.name)} and ${place}.`);
    places.set(classmate, group);
    return classmate;
  }

  const teams = listed.map((group): Team => {
    const members = group.members.map((entry) => classmateFor(entry, group));
    const [chosen, ...rivals] = new Set(members.filter((_, at) => group.members[at].isChosen));
    if (rivals.length > 0) problems.push(`${quote(group.name)}: Only one member may have a star.`);
    else if (chosen?.works.length === 0) {
      problems.push(
        `${quote(group.name)}: ${nameAndId(chosen)} has the star, but handed nothing in.`,
      );
    }
    return {
      name: group.name,
      members: [...new Set(members)],
      folders: foldersOf(group, owners),
      chosen,
    };
  });
  refuse(problems);

  if (unchecked.size > 0) {
    onNote(
      'With no --gradebook, a typo in the list of groups cannot be caught. These members are not ' +
        `in the download, so check their ids: ${[...unchecked].map(({ id }) => id).join(', ')}.`,
    );
  }
  for (const { name, members, folders } of teams) {
    if (folders.length > 0 || members.some(({ works }) => works.length > 0)) continue;
    for (const { id } of members.filter((each) => unchecked.has(each))) {
      const advice = suggest(id);
      if (advice) onNote(`${quote(name)} has no work, and lists ${quote(id)}.${advice}`);
    }
  }
  return teams.filter(({ members }) => members.length > 0);
}

function refuse(problems: readonly string[]): void {
  if (problems.length === 0) return;
  const shown = problems.slice(0, MAX_SHOWN);
  if (problems.length > MAX_SHOWN) shown.push(`And ${problems.length - MAX_SHOWN} more.`);
  throw new UserError(['The groups need mending.', ...shown].join('\n  '));
}
