// What the table top tells the board, and how it reads that from the student's classes.
import { inspect } from 'node:util';
import type { Tools } from '../table-top';

/** `?` stands for any other value. */
export type Mark = 'X' | 'O' | ' ' | '?';

export interface View {
  /** By column, and then from the bottom up. */
  readonly slots: readonly (readonly Mark[])[];
  /** What the first `?` really is. */
  readonly oddValue?: string;
  /** The disc that a click would drop. */
  readonly next?: Mark;
  /** The columns that are said to have room. */
  readonly open?: readonly number[];
  /** The winner's discs in line, each as `column,row`. */
  readonly line?: readonly string[];
}

const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

export function markOf(value: unknown): Mark {
  return value === 'X' || value === 'O' || value === ' ' ? value : '?';
}

/** A slot that cannot be read looks empty, and the page says why. */
export function readSlots(
  tools: Tools,
  [columns, rows]: readonly [number, number],
  getDisc: (column: number, row: number) => unknown,
): Pick<View, 'slots' | 'oddValue'> {
  let oddValue: string | undefined;
  const read = (column: number, row: number): Mark => {
    const value = getDisc(column, row);
    if (markOf(value) === '?') oddValue ??= inspect(value, { depth: 0 }).slice(0, 60);
    return markOf(value);
  };
  const slots = upTo(columns).map((column) =>
    upTo(rows).map((row) => tools.attempt('Showing the discs', () => read(column, row)) ?? ' '),
  );
  return { slots, oddValue };
}

/** It is empty if the student's code has named a winner who has no four in a line. */
export function lineOf(disc: Mark, slots: View['slots']): string[] {
  const fours = slots.flatMap((pile, column) =>
    pile.flatMap((_, row) =>
      DIRECTIONS.map(([right, up]) => upTo(4).map((n) => [column + n * right, row + n * up])),
    ),
  );
  return fours
    .filter((four) => four.every(([column, row]) => slots[column]?.[row] === disc))
    .flatMap((four) => four.map(String));
}

export function upTo(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}
