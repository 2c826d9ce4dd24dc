// Which work counts, when several pieces were handed in for the same people.
import type { Submission, Work } from '../../intake';
import { hashOf } from '../../assignment/hash';

const HOW =
  'To choose, put a * before that member\'s id under "groups" in the settings, or in its file.';

export interface Choosing {
  /** The work of the member whom the instructor chose. */
  readonly chosen?: readonly Submission[];
  readonly countsTests: boolean;
}

/** @param handedIn At least one. */
export function chooseWork(
  handedIn: readonly Submission[],
  { chosen, countsTests }: Choosing,
): Submission {
  const present = handedIn.filter(({ outcome }) => outcome !== 'missing');
  if (present.length < 2) return present[0] ?? handedIn[0];
  if (chosen) {
    const work = chooseWork(chosen, { countsTests });
    return {
      ...work,
      notes: [...work.notes, `The work from ${work.id} was chosen for the group.`],
    };
  }
  const ready = present.filter((work) => work.outcome === 'ready');
  const broken = present.filter((work) => work.outcome !== 'ready');
  const causes = broken.map(({ id, notes }) => `The work from ${id} cannot be graded: ${notes[0]}`);
  if (ready.length === 0) return { ...broken[0], notes: causes };

  const keyOf = ({ hashes, tests }: Work): string => hashOf([hashes, countsTests && tests.hash]);
  const inOrder = ready.toSorted((a, b) => timeOf(a) - timeOf(b) || delayOf(a) - delayOf(b));
  const keys = inOrder.map(keyOf);
  const versions = inOrder.filter((_, at) => keys.lastIndexOf(keys[at]) === at);
  const [before, latest = before] = versions.slice(-2);
  // Work that came in twice is only as late as its first copy.
  const last = inOrder[keys.indexOf(keyOf(latest))];
  const concerns = [...last.concerns, ...causes];
  if (versions.length === 1) return { ...last, concerns };

  const differ = `Different work came from ${ready.map(({ id }) => id).join(' and ')}.`;
  if (ready.every((work) => timeOf(work) > 0) && timeOf(latest) > timeOf(before)) {
    return {
      ...last,
      concerns: [`${differ} The latest, from ${latest.id}, was graded. ${HOW}`, ...concerns],
    };
  }
  const { id, name, platform, origin } = last;
  return {
    id,
    name,
    platform,
    origin,
    outcome: 'ungradable',
    notes: [`${differ} ${HOW}`],
    concerns: causes,
  };
}

/** `NaN` if it is not known. */
function timeOf({ timing }: Submission): number {
  return Date.parse(timing?.at ?? '');
}

function delayOf({ timing }: Submission): number {
  return timing?.minutesLate ?? (timing?.isLate ? Number.MAX_SAFE_INTEGER : 0);
}
