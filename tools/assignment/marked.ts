// The share of the score that a person gives.
import { z } from 'zod';

export const markedSchema = z.strictObject({
  share: z.number().min(0).max(100),
  /** The most points for each criterion. */
  rubric: z.record(z.string(), z.number().positive()),
});

/** What a marker gave one student. */
export interface Marking {
  /** From 0 to 1. Left out until every criterion has its points. */
  readonly earned?: number;
  readonly criteria: readonly { name: string; points: number | null; most: number }[];
  readonly comment: string;
  /** What the instructor has to settle, if anything. */
  readonly concern?: string;
}
