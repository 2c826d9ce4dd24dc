// The name of each page in the report's folder. A name lasts through a regrade.
import type { Match } from '../copying';
import { hashOf } from '../../assignment/hash';
import { REPORT_FILES } from '../output/out-folder';
import type { Unit } from './units';

/** What goes in front of a page's name, in a link from the overview or from another page. */
export type Base = typeof FROM_OVERVIEW | '';
export const FROM_OVERVIEW = `${REPORT_FILES}/` as const;

export function studentFile(id: string): string {
  return `student-${hashOf(id).slice(0, 16)}.html`;
}

export function unitFile({ key }: Unit): string {
  return `rules-${key}.html`;
}

export function matchFile({ kataId, track, left, right }: Match): string {
  return `match-${hashOf([kataId, track, left.id, right.kind, right.id]).slice(0, 16)}.html`;
}

const anchors = new Map<string, string>();

/** The same on the step's page and on a student's. */
export function ruleAnchor({ key }: Unit, specId: string): string {
  const name = `${key} ${specId}`;
  const anchor = anchors.get(name) ?? `rule-${hashOf(name).slice(0, 10)}`;
  anchors.set(name, anchor);
  return anchor;
}
