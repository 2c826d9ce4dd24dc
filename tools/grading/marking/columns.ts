// Which column of marks.csv holds what. Only the headings say, so columns may be moved or added.
import { criterionKey } from '../../assignment/marked';
import { oneLine } from '../row';
import { isKeyHeading } from './table';

export interface Criterion {
  readonly name: string;
  readonly most: number;
}

export interface Columns {
  /** Each is -1 if it is not there. */
  readonly key: number;
  readonly id: number;
  readonly name: number;
  readonly comments: readonly number[];
  /** In the rubric's order. There are two once an old column has been given a new one's heading. */
  readonly criteria: readonly (readonly number[])[];
  /** Those of an earlier rubric. */
  readonly old: readonly number[];
}

export function headingOf({ name, most }: Criterion): string {
  return `${name} (out of ${most})`;
}

export function columnsOf(headings: readonly string[], rubric: readonly Criterion[]): Columns {
  const where = (test: (heading: string, column: number) => boolean): number[] =>
    [...headings.keys()].filter((column) => test(headings[column], column));
  const called = (name: string): number[] => where((heading) => criterionKey(heading) === name);
  const criteria = rubric.map((criterion) =>
    where((heading) => criterionUnder(heading, rubric) === criterion),
  );
  return {
    key: headings.findIndex(isKeyHeading),
    id: called('id').at(0) ?? -1,
    name: called('name').at(0) ?? -1,
    comments: called('comment'),
    criteria,
    old: where((heading, column) => !!parse(heading) && !criteria.flat().includes(column)),
  };
}

/** 3 out of 4 is not 3 out of 10, so the most points have to agree too. */
function criterionUnder(heading: string, rubric: readonly Criterion[]): Criterion | undefined {
  const found = parse(heading);
  if (!found) return undefined;
  const candidates = rubric.filter(({ most }) => most === found.most);
  const keyOf = (name: string): string => criterionKey(oneLine(name));
  // An old encoding saves a question mark for each letter that it lacks.
  const lossy = (name: string): string => keyOf(name).replace(/[^ -\xff]/g, '?');
  const alike = candidates.filter(({ name }) => lossy(name) === keyOf(found.name));
  const same = candidates.find(({ name }) => keyOf(name) === keyOf(found.name));
  return same ?? (alike.length === 1 ? alike[0] : undefined);
}

function parse(heading: string): Criterion | undefined {
  const match = /^(.+)\(out of (\d+(?:[.,]\d+)?)\)$/.exec(criterionKey(heading));
  return match ? { name: match[1], most: Number(match[2].replace(',', '.')) } : undefined;
}
