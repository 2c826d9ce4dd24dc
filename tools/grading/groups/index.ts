// From what was handed in to the people who get a grade for it. docs/gradebooks.md states the rules.
import type { Settings } from '../../assignment/settings';
import { countedTracks } from '../../assignment/shares';
import type { Submission } from '../../intake';
import type { Gradebook, Seat } from '../gradebook';
import { adviceOnGroups, ANONYMOUS, STRAY, UNREAD_LATENESS } from './advice';
import { sortFolders } from './folders';
import { readGroups } from './list';
import { type Classmate, Roll } from './roll';
import { sharesOf } from './shares';
import { teamsOf } from './teams';

export interface SeatingOptions {
  readonly settings: Settings;
  /** It is told which of its rows is whose. */
  readonly gradebook?: Gradebook;
  readonly onNote: (note: string) => void;
}

/** One for each person, with those in the gradebook or the list of groups who handed nothing in. */
export function seatClass(handedIn: readonly Submission[], options: SeatingOptions): Submission[] {
  const { settings, gradebook, onNote } = options;
  gradebook?.checkPlatform(handedIn);
  const listed = readGroups(settings.groups, onNote);
  const anonymous = handedIn.filter(({ origin }) => origin?.isAnonymous);
  for (const { id } of anonymous) gradebook?.assign(id, undefined);
  if (anonymous.length > 0 && (gradebook || listed.length > 0)) onNote(ANONYMOUS);
  if (anonymous.length === handedIn.length) return anonymous;
  if (settings.late && gradebook?.platform === 'moodle' && !gradebook.tellsLateness) {
    if (handedIn.some(({ platform }) => platform === 'moodle')) onNote(UNREAD_LATENESS);
  }

  const folders = sortFolders(handedIn, listed, gradebook);
  const others = new Set([...anonymous, ...folders.owners.keys()]);
  const personal = handedIn
    .filter((work) => !others.has(work))
    .map((work) => timed(work, gradebook?.seatOf(work)));
  const roll = new Roll(personal, new Set([...others].map(({ id }) => id)), gradebook);
  const { platform } = handedIn[0];
  const teams = teamsOf(listed, { ...folders, roll, platform, hasGradebook: !!gradebook, onNote });
  const advice = teams.length === 0 && adviceOnGroups(personal, gradebook);
  if (advice) onNote(advice);

  const countsTests = countedTracks(settings).includes('tests');
  const shares = sharesOf(teams, roll, { settings, countsTests, onNote });
  // Moodle measures its own group's work against each member's deadline.
  const isOnSheet = folders.sheetGroups.length > 0;
  const rows = roll.all.flatMap((classmate) => {
    const { works, seat } = classmate;
    const shared = shares.get(classmate);
    // Outside a group, two plain folders for one person stay two rows.
    const own =
      !shared && works.length > 1
        ? works
        : [rowFor(classmate, shared && isOnSheet ? timed(shared, seat) : shared)];
    for (const { id } of own) gradebook?.assign(id, seat);
    return own;
  });
  const used = new Set(teams.flatMap((team) => team.folders));
  const strays = [...folders.owners.keys()].filter((work) => !used.has(work));
  for (const { id } of strays) gradebook?.assign(id, undefined);
  return [
    ...rows,
    ...strays.map((work) => ({ ...work, concerns: [...work.concerns, STRAY] })),
    ...anonymous,
  ];
}

function rowFor({ id, name, platform, works }: Classmate, work?: Submission): Submission {
  if (!work) return { id, name, platform, outcome: 'missing', notes: [], concerns: [] };
  // Feedback finds its way back through what this member uploaded, if anything.
  const origin = works.length > 0 && !work.submitters ? works[0].origin : work.origin;
  return { ...work, id, name, ...(origin && { origin }) };
}

/** Gradescope knows when its own work came in, whatever Moodle holds. */
function timed(work: Submission, seat?: Seat): Submission {
  return seat?.timing && work.platform !== 'gradescope' ? { ...work, timing: seat.timing } : work;
}
