// A platform shows a group one file, so that file is written from what the members share.
import fs from 'node:fs';
import path from 'node:path';
import { latenessOf } from '../../assignment/late';
import { scoreOf } from '../../assignment/scoring';
import type { Settings } from '../../assignment/settings';
import type { Kata } from '../../course';
import type { Group, Timing } from '../../intake';
import { type Feedback, feedbackText } from '../feedback';
import { hashOf } from '../../assignment/hash';
import type { MarkSheet } from '../marking';
import type { OutFolder } from '../output/out-folder';

interface Grading {
  readonly katas: readonly Kata[];
  readonly settings: Settings;
  readonly markSheet: MarkSheet;
  readonly out: OutFolder;
}

/** By group, how late the work is in the file that a run has written so far. */
const minutesKept = new WeakMap<OutFolder, Map<string, number>>();

export function groupFeedbackFile(out: OutFolder, { id }: Group): string {
  return path.join(out.scratch, `group-${hashOf(id)}.txt`);
}

/** Call it for each student. No member's own adjustment, extension or marks get into the file. */
export function keepGroupFeedback(
  { group, outcome, notes, marks, timing }: Feedback & { readonly timing?: Timing },
  { katas, settings, markSheet, out }: Grading,
): void {
  if (!group) return;
  // Moodle times each member by their own deadline. The latest is the one with no extension.
  const minutes = timing?.minutesLate ?? Number(timing?.isLate ?? false);
  const kept = minutesKept.get(out) ?? new Map<string, number>();
  if (minutes <= (kept.get(group.id) ?? -Infinity)) return;
  minutesKept.set(out, kept.set(group.id, minutes));

  const ids = [group.id, ...(group.aliases ?? [])];
  const lateness = outcome === 'missing' ? undefined : latenessOf(timing, ids, settings.late);
  const marking = markSheet.markingOfGroup(group);
  const score = scoreOf(marks, settings, { ids, lateness, marking });
  const shared = { name: group.name, group, outcome, notes, marks, lateness, marking, score };
  const text = feedbackText({ ...shared, isForGroup: true }, katas, settings);
  fs.writeFileSync(groupFeedbackFile(out, group), text);
}
