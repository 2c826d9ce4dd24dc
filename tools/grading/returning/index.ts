// feedback.zip, shaped for the platform that the download came from.
import fs from 'node:fs';
import path from 'node:path';
import type { Platform } from '../../intake';
import { groupBy } from '../../intake/group-by';
import { FEEDBACK, FEEDBACK_ZIP, type OutFolder } from '../output/out-folder';
import { nameAndId, type Row } from '../row';
import { zipPieces } from './archives';
import { groupFeedbackFile } from './group-feedback';
import { type Parcel, PARCELS } from './parcels';

export { keepGroupFeedback } from './group-feedback';

const NO_UPLOAD: Partial<Record<Platform, string>> = {
  blackboard: 'Blackboard has no bulk upload',
  gradescope: 'Gradescope has no bulk upload',
};
const MOST_NAMES = 20;

/** Call it once the files in feedback/ are written. */
export function writeFeedbackZip(
  rows: readonly Row[],
  out: OutFolder,
): { isWritten: boolean; notes: string[] } {
  const platform = platformOf(rows);
  const parcelFor = PARCELS[platform];
  if (!parcelFor) {
    const reason = NO_UPLOAD[platform] ?? 'plain folders name no platform';
    const note = `There is no ${FEEDBACK_ZIP}, as ${reason}. Return the files in ${FEEDBACK}/.`;
    return { isWritten: false, notes: [note] };
  }

  const waiting = new Set(rows.filter(isAwaited).map(({ id, group }) => group?.id ?? id));
  const awaited: Row[] = [];
  const unreachable: Row[] = [];
  const throughOthers: Row[] = [];
  const sent: { parcel: Parcel; file: string }[] = [];
  const byHandIn = groupBy(rows, (row) => (row.platform === platform && row.origin?.id) || row);
  for (const owners of byHandIn.values()) {
    const [{ origin, group, feedbackFile }] = owners;
    const parcel = owners[0].platform === platform && origin && parcelFor(origin);
    const file = group ? groupFeedbackFile(out, group) : path.join(out.path, feedbackFile);
    const isOneParty =
      owners.length === 1 || owners.every((row) => group && row.group?.id === group.id);
    if (owners.some((row) => waiting.has(row.group?.id ?? row.id))) awaited.push(...owners);
    else if (!parcel || !isOneParty || !fs.existsSync(file)) unreachable.push(...owners);
    else {
      sent.push({ parcel, file });
      const others = owners.filter(({ id }) => id !== origin.id);
      if (others.length < owners.length) throughOthers.push(...others);
    }
  }

  function* entries(): Generator<[string, Uint8Array]> {
    for (const { parcel, file } of sent.sort((a, b) => (a.parcel.name < b.parcel.name ? -1 : 1))) {
      yield [parcel.name, parcel.wrap(fs.readFileSync(file))];
    }
  }
  if (sent.length > 0) out.write(FEEDBACK_ZIP, zipPieces(entries()));
  const notes = [
    ...listed(`Not in ${FEEDBACK_ZIP} yet, as their scores are awaited`, awaited),
    ...listed(
      `Not in ${FEEDBACK_ZIP}, as they handed in nothing that feedback can be attached to. Their files are in ${FEEDBACK}/`,
      unreachable,
    ),
    ...listed(
      `${FEEDBACK_ZIP} reaches these through a team-mate's hand-in, so only if the platform has them as a group too`,
      throughOthers,
    ),
  ];
  return { isWritten: sent.length > 0, notes };
}

/** That of the download, whatever folders were added to it by hand. */
function platformOf(rows: readonly Row[]): Platform {
  const named = rows.filter(
    ({ platform, outcome }) => platform !== 'folders' && outcome !== 'missing',
  );
  const byPlatform = [...groupBy(named, ({ platform }) => platform)];
  return byPlatform.sort(([, a], [, b]) => b.length - a.length).at(0)?.[0] ?? 'folders';
}

/** An upload cannot be taken back, so nothing goes out that the next run is expected to change. */
function isAwaited({ score, outcome }: Row): boolean {
  return score.total === null && (score.soFar !== undefined || outcome === 'grader-fault');
}

function listed(heading: string, rows: readonly Row[]): string[] {
  if (rows.length === 0) return [];
  const more = rows.length > MOST_NAMES ? `; and ${rows.length - MOST_NAMES} more` : '';
  return [`${heading}: ${rows.slice(0, MOST_NAMES).map(nameAndId).join('; ')}${more}.`];
}
