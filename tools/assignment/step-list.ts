// How the settings name some steps: "1-5", "1-3, 6" or [1, 2, 3].
import { z } from 'zod';

const ADVICE = 'Give a range such as "1-5", or a list such as [1, 2, 4]';
/** Word processors turn a hyphen into a dash. */
const RANGE = /^\s*([1-9]\d{0,2})\s*(?:[-–]\s*([1-9]\d{0,2})\s*)?$/;

/** Gives the numbers, in order. */
export const stepListSchema = z
  .union([z.string(), z.array(z.int())], ADVICE)
  .transform((steps) => (typeof steps === 'string' ? steps.split(',') : steps.map(String)))
  .transform((ranges) => ranges.map(numbersIn))
  .refine((ranges) => ranges.length > 0 && ranges.every(({ length }) => length > 0), ADVICE)
  .transform((ranges) => [...new Set(ranges.flat())].sort((a, b) => a - b));

function numbersIn(range: string): number[] {
  const [, first, last = first] = RANGE.exec(range) ?? [];
  if (first === undefined) return [];
  return Array.from({ length: Number(last) - Number(first) + 1 }, (_, at) => Number(first) + at);
}
