// What the instructor should hear when the download needs more than they gave.
import type { Submission } from '../../intake';
import type { Gradebook } from '../gradebook';
import { soundsLikeGroup, wordsFound } from './names';

export const ANONYMOUS =
  'Canvas gave this download anonymous ids, which are in no gradebook or list of groups, so this ' +
  "work fills no cell. Turn off the assignment's anonymous grading, or the hiding of names in " +
  'SpeedGrader, download the submissions again, and regrade.';

export const UNREAD_LATENESS =
  'How late work is can be read only from the Status column of a worksheet in English. Switch ' +
  'Moodle to English, and download the worksheet again.';

export const STRAY =
  "Its name is that of no known group, and its number may be a group's, so nobody gets this grade. " +
  "Rename it after the group, or mend the group's name in the worksheet or the list.";

const CANVAS_GROUPS =
  'This looks like the work of groups. Canvas names one member of each, so the others have no ' +
  'grade. In Canvas, open People, the group set, Import, and "Download Course Roster CSV". Then ' +
  'name that file in the settings: "groups": "roster.csv".';

const MOODLE_GROUPS =
  'This looks like the work of groups, and each has one row. To give each member a grade, download ' +
  "the assignment's grading worksheet, and name it with --gradebook.";

/** Canvas runs the words of a name together. */
const GROUP_WORD = /team|group|pair|grup|groep|[eé]quip/i;

/** For a class in which no group is known. */
export function adviceOnGroups(
  handedIn: readonly Submission[],
  gradebook?: Gradebook,
): string | undefined {
  const isMostly = (test: (work: Submission) => boolean): boolean =>
    handedIn.filter(test).length >= Math.max(1, handedIn.length / 2);
  const isCanvasGroup = (work: Submission): boolean => {
    if (work.platform !== 'canvas' || work.name === work.id) return false;
    const seat = gradebook?.seatOf(work);
    return seat ? !wordsFound(seat.name, work.name).some(Boolean) : GROUP_WORD.test(work.name);
  };
  if (isMostly(isCanvasGroup)) return CANVAS_GROUPS;
  if (
    !gradebook &&
    isMostly(({ platform, name }) => platform === 'moodle' && soundsLikeGroup(name))
  ) {
    return MOODLE_GROUPS;
  }
  return undefined;
}
