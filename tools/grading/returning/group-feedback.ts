// A platform shows a group one file, so that file is written from what the members share.
import fs from 'node:fs';
import path from 'node:path';
import { latenessOf } from '../../assignment/late';
import { scoreOf } from '../../assignment/scoring';
import type { Settings } from '../../assignment/settings';
import type { Kata } from '../../course';
import type { Group, Timing } from '../../intake';
import { type Feedback, feedbackText } from '../feedback';
import { hashOf } from '../hash';
import type { MarkSheet } from '../marking';
import type { OutFolder } from '../output/out-folder';

interface Grading {
  readonly katas: readonly Kata[];
  readonly settings: Settings;
  readonly markSheet: MarkSheet;
  readonly out: OutFolder;
}

export function groupFeedbackFile(out: OutFolder, { id }: Group): string {
  return path.join(out.scratch, `group-${hashOf(id)}.txt`);
}

/** Call it for each student. No member's own adjustment, extension or marks get into the file. */
export function keepGroupFeedback(
  { group, outcome, notes, marks, timing }: Feedback & { readonly timing?: Timing },
  { katas, settings, markSheet, out }: Grading,
): void {
  if (!group || fs.existsSync(groupFeedbackFile(out, group))) return;
  const ids = [group.id];
  const lateness = marks && latenessOf(timing, ids, settings.late);
  const marking = markSheet.markingOfGroup(group);
  const score = scoreOf(marks, settings, { ids, lateness, marking });
  const shared = { name: group.name, group, outcome, notes, marks, lateness, marking, score };
  const text = feedbackText({ ...shared, isForGroup: true }, katas, settings);
  fs.writeFileSync(groupFeedbackFile(out, group), text);
}
