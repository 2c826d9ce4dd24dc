// The share of the score that a person gives.
import { z } from 'zod';

export const markedSchema = z.strictObject({
  share: z.number().min(0).max(100),
  /** The most points for each criterion. */
  rubric: z
    .record(z.string(), z.number('Give its most points, as a number').min(0.01).max(1000))
    .refine((rubric) => Object.keys(rubric).length > 0, 'Give at least one criterion')
    .refine((rubric) => Object.keys(rubric).every(criterionKey), 'Give each criterion a name')
    .refine(
      (rubric) =>
        new Set(Object.keys(rubric).map(criterionKey)).size === Object.keys(rubric).length,
      'Two criteria have the same name, apart from capitals or spaces',
    ),
});

/** What tells one criterion from another, however its name was retyped. */
export function criterionKey(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_]+/g, ' ')
    .trim();
}

/** What a marker gave one student. */
export interface Marking {
  /** From 0 to 1. Left out until every criterion has its points. */
  readonly earned?: number;
  readonly criteria: readonly { name: string; points: number | null; most: number }[];
  readonly comment: string;
  /** What the instructor has to settle, if anything. */
  readonly concern?: string;
}
