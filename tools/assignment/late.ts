// The late policy: what it says, and what it costs one piece of work.
import { z } from 'zod';
import type { Timing } from '../intake';

export const lateSchema = z.strictObject({ rate: z.number().min(0).max(100) });
export type LatePolicy = z.output<typeof lateSchema>;

/** There is none for work that was on time, or of which nothing is known. */
export interface Lateness {
  /** Past the deadline that holds for this student. `null` when the download does not say. */
  readonly minutes: number | null;
  /** The points, of the 100, that it costs. */
  readonly penalty: number;
  /** One sentence for every output: "2 days late, at 10 points a day". */
  readonly text: string;
  /** What the instructor has to settle, if anything. */
  readonly concern?: string;
}

/** @param ids Those that a setting may name this student by: their own, then their group's. */
export function latenessOf(
  timing: Timing | undefined,
  ids: readonly string[],
  policy: LatePolicy | undefined,
): Lateness | undefined {
  return timing?.isLate && ids && !policy ? { minutes: null, penalty: 0, text: 'Late' } : undefined;
}

/** The policy as students may be told it, with nobody's extension. */
export function publicPolicy(policy: LatePolicy): LatePolicy {
  return policy;
}

/** For students: "Due …. Each day late costs …". */
export function policyText(policy: LatePolicy): string {
  return `Each day late costs ${policy.rate} points.`;
}

/** Everyone whom the policy names, with the place in the settings that does. */
export function namedInPolicy(policy: LatePolicy): { place: string; student: string }[] {
  return policy && [];
}
