// The work that each person is graded on, which in a group may be another's.
import { namedInPolicy } from '../../assignment/late';
import type { Settings } from '../../assignment/settings';
import type { Group, Submission } from '../../intake';
import { quote } from '../gradebook/layout';
import { nameAndId } from '../row';
import { chooseWork } from './choose';
import { groupFinder } from './names';
import type { Classmate, Roll } from './roll';
import type { Team } from './teams';

interface Options {
  readonly settings: Settings;
  readonly countsTests: boolean;
  readonly onNote: (note: string) => void;
}

export function sharesOf(
  teams: readonly Team[],
  roll: Roll,
  options: Options,
): Map<Classmate, Submission> {
  const { countsTests } = options;
  const taken = new Set([...roll.all.map(({ id }) => id), ...roll.reserved]);
  const teamNamed = groupFinder(teams);
  const checked = (work: Submission, team?: Team): Submission => {
    const named = work.platform === 'canvas' ? teamNamed(work.name) : undefined;
    if (!named || named === team) return work;
    const concern = `Canvas names this work after ${quote(named.name)}, but the list does not have ${work.id} in that group.`;
    return { ...work, concerns: [...work.concerns, concern] };
  };
  const byWork = new Map<Submission, Submission>();
  const shares = new Map<Classmate, Submission>();
  for (const team of teams) {
    const { members, folders, chosen, isOfOneWork } = team;
    const group = groupOf(team, taken);
    warnOfSharedId(team, group, roll, options);
    const works = [
      ...new Set([...folders, ...(isOfOneWork ? [] : members.flatMap(({ works }) => works))]),
    ];
    const work =
      works.length > 0
        ? chooseWork(works, { chosen: chosen?.works, countsTests })
        : nothingFrom(team);
    const share = checked({ ...work, group }, team);
    if (isOfOneWork) byWork.set(work, share);
    else for (const member of members) shares.set(member, share);
  }
  for (const member of roll.all) {
    const [first, ...others] = member.works;
    // On Gradescope, someone may be named on several submissions.
    if (!first || shares.has(member) || (others.length > 0 && !first.submitters)) continue;
    const works = member.works.map((work) => byWork.get(work) ?? checked(work));
    shares.set(member, chooseWork(works, { countsTests }));
  }
  return shares;
}

function namedFolders({ folders }: Team): Submission[] {
  return folders.filter(({ submitters }) => !submitters);
}

function nothingFrom({ name, members: [{ id, platform }] }: Team): Submission {
  const notes = [`Nobody in ${quote(name)} handed anything in.`];
  return { id, name, platform, outcome: 'missing', notes, concerns: [] };
}

/** A group with a folder of its own keeps that folder's id, which adjustments may already name. */
function groupOf(team: Team, taken: Set<string>): Group {
  const folderIds = namedFolders(team).map(({ id }) => id);
  let name = team.name;
  while (taken.has(name) && !folderIds.includes(name)) name = `group-${name}`;
  taken.add(name);
  const [id, ...aliases] = new Set([...folderIds, name]);
  const members = team.members.map((each) => ({ id: each.id, name: each.name }));
  return { id, name: team.name, members, ...(aliases.length > 0 && { aliases }) };
}

/** Says whom a setting reaches, when it could have meant a group or a person. */
function warnOfSharedId(
  { name }: Team,
  group: Group,
  roll: Roll,
  { settings, onNote }: Options,
): void {
  const { adjustments, late } = settings;
  const isNamed = (id: string): boolean =>
    [...adjustments, ...(late ? namedInPolicy(late) : [])].some(({ student }) => student === id);
  const displaced = roll.withId(`participant-${group.id}`);
  if (displaced && isNamed(group.id)) {
    onNote(
      `In the settings, "${group.id}" means the group ${quote(name)}. For ${displaced.name}, write "${displaced.id}".`,
    );
  }
  const namesake = name !== group.id && roll.withId(name);
  if (namesake && isNamed(name)) {
    onNote(
      `In the settings, ${quote(name)} means ${nameAndId(namesake)}. For the group, write "${group.id}".`,
    );
  }
}
