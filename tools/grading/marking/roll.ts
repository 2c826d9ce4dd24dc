// Who can be marked, and whose a row of marks.csv is.
import type { Submission } from '../../intake';
import { hashOf } from '../../assignment/hash';
import { oneLine } from '../row';

/** A student or a group. */
export interface Party {
  readonly key: string;
  readonly id: string;
  readonly name: string;
  /** The key of a member's group. */
  readonly group?: string;
  /** Members, and those with no work, have a row only if the marker adds one. */
  readonly needsRow: boolean;
  /** Changes when the work does. */
  readonly work: string;
}

export const KEY = /\bk[\da-f]{12}\b/i;

/** A spreadsheet turns an id into a number or a date. It leaves this alone. */
export function keyOf(id: string): string {
  return `k${hashOf(id).slice(0, 12)}`;
}

/** Moodle numbers groups and students apart, so an id may be a group's in one run only. */
export function groupKeyOf(id: string): string {
  return `k${hashOf({ group: id }).slice(0, 12)}`;
}

/** By key. */
export function rollOf(submissions: readonly Submission[]): Map<string, Party> {
  const roll = new Map<string, Party>();
  const add = (key: string, party: Omit<Party, 'key'>): void => {
    if (!roll.has(key)) roll.set(key, { ...party, key });
  };
  for (const submission of submissions) {
    const { id, name, group, outcome } = submission;
    const work = outcome === 'ready' ? hashOf([submission.hashes, submission.tests.hash]) : outcome;
    const needsRow = outcome !== 'missing';
    if (group) add(groupKeyOf(group.id), { id: group.id, name: group.name, work, needsRow });
    add(keyOf(id), {
      id,
      name,
      work,
      needsRow: needsRow && !group,
      group: group && groupKeyOf(group.id),
    });
  }
  return roll;
}

export type Owner = { readonly key: string } | { readonly mistake: string } | undefined;

/**
 * The key may be that of someone who has left. A row with no id and no known name has no owner.
 *
 * @param isKnown Whether an earlier run had this key on its roll.
 */
export function ownerOf(
  cells: { key: string; id: string; name: string },
  roll: ReadonlyMap<string, Party>,
  isKnown: (key: string) => boolean,
): Owner {
  const { id, name } = cells;
  const key = KEY.exec(cells.key)?.[0].toLowerCase();
  const byKey = roll.get(key ?? '');
  const byId = roll.get(keyOf(id)) ?? roll.get(groupKeyOf(id));
  if (key && byKey && byId && byId !== byKey) {
    // The marker copied a group's row for one of its members.
    if (byId.group === key) return byId;
    if (Number(id) === Number(byKey.id)) return byKey;
    return {
      mistake: `The id is ${id}, but the key is that of ${byKey.id}. If only some columns were sorted, undo that. Otherwise empty the key.`,
    };
  }
  if (key) {
    const members = byId ? [] : [...roll.values()].filter(({ group }) => group === key);
    return recognised(members, id, name === byKey?.name ? '' : name) ?? { key };
  }
  if (byId) {
    // An id passes from a person to a group, or back, when a late hand-in brings in the other.
    const rival = roll.get(keyOf(`participant-${id}`)) ?? roll.get(groupKeyOf(`group-${id}`));
    if (rival && name === '') {
      return {
        mistake: `${id} is ${byId.name}, and ${rival.id} is ${rival.name}. Fill in the name, to say which is meant.`,
      };
    }
    const named = name === oneLine(byId.name) ? byId : recognised([...roll.values()], '', name);
    if (!named || named === byId || named.key === byId.group) return byId;
    return { mistake: `This is the id of ${byId.name}. That of ${name} is ${named.id}.` };
  }
  const former = [keyOf(id), groupKeyOf(id)].find(isKnown);
  if (former) return { key: former };
  const found = recognised([...roll.values()], id, name);
  if (found || id === '') return found;
  return { mistake: `Nobody has the id "${id}". If the row is not a student's, empty this cell.` };
}

/** An id that the marker typed may have lost its zeros, or have become 1.23E+11. */
function recognised(parties: readonly Party[], id: string, name: string): Party | undefined {
  const digits = (text: string): string => text.replace(/^0+/, '');
  return [
    parties.filter((party) => /^\d+$/.test(id) && digits(party.id) === digits(id)),
    parties.filter((party) => name !== '' && oneLine(party.name) === name),
  ].find((found) => found.length === 1)?.[0];
}
