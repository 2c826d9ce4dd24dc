// The `late` key of the settings. docs/lateness.md describes it.
import { z } from 'zod';
import { plural } from '../shared/text';
import { deadlineText, dueTime, hasOffset, isTime, isTimeZone } from './late-times';

/** A time further than this from the deadline has the wrong year. */
const MAX_DAYS = 300;
const TIME_FORM = 'Give a date and a time that exist, such as "2025-10-10T23:59"';
const ZONE_FORM = 'Name a time zone by its city, such as "America/New_York", or use "UTC"';

const time = z.string(TIME_FORM).refine(isTime, { error: TIME_FORM, abort: true });
const student = z.union([z.string(), z.int().transform(String)], "Give a student's or group's id");
const days = z.int('Give a whole number of days').min(0).max(MAX_DAYS);
const points = z.number('Give a number of points, from 0 to 100').min(0).max(100);
const comment = z.string().optional();

const extension = z
  .strictObject({ student, due: time.optional(), days: days.optional(), comment })
  .refine(
    (entry) => (entry.due === undefined) !== (entry.days === undefined),
    'Give either a new "due" time or a number of "days"',
  );

const handIn = z
  .strictObject({ student, at: time.optional(), daysLate: days.optional(), comment })
  .refine(
    (entry) => (entry.at === undefined) !== (entry.daysLate === undefined),
    'Give either the time, as "at", or "daysLate"',
  );

const fields = z.strictObject({
  due: time,
  timeZone: z.string(ZONE_FORM).refine(isTimeZone, { error: ZONE_FORM, abort: true }).optional(),
  rate: points,
  per: z.enum(['day', 'hour']).default('day'),
  cap: points.default(100),
  graceMinutes: z.int('Give a whole number of minutes').min(0).default(0),
  extensions: z.array(extension).default([]),
  handedIn: z.array(handIn).default([]),
  waived: z.array(student).default([]),
});

/** As JSON, this is itself a valid policy. */
export type LatePolicy = z.output<typeof fields>;

export const lateSchema = fields.superRefine((policy, context) => {
  for (const [path, message] of problemsIn(policy)) {
    context.addIssue({ code: 'custom', path, message });
  }
});

function* problemsIn(policy: LatePolicy): Generator<[(string | number)[], string]> {
  if (!policy.timeZone && !hasOffset(policy.due)) {
    yield [['due'], 'Add a "timeZone", such as "America/New_York", or an offset, such as -04:00'];
    return;
  }
  for (const key of ['extensions', 'handedIn'] as const) {
    const seen = new Set<string>();
    for (const [index, entry] of policy[key].entries()) {
      if (seen.has(entry.student)) yield [[key, index], `"${entry.student}" is listed twice`];
      seen.add(entry.student);
      const { due, at = due }: { student: string; due?: string; at?: string } = entry;
      if (at === undefined) continue;
      const after = dueTime(at, policy).diff(dueTime(policy.due, policy)).as('days');
      if (Math.abs(after) > MAX_DAYS) {
        yield [[key, index], `${at} is over ${MAX_DAYS} days from "due". Check both years`];
      } else if (due && after < 0) yield [[key, index], `${due} is before the class's own "due"`];
    }
  }
}

/** The policy as students may be told it, with nobody's name in it. */
export function publicPolicy(policy: LatePolicy): LatePolicy {
  return { ...policy, extensions: [], handedIn: [], waived: [] };
}

/** For students: "Due …. Each day begun after that costs …". */
export function policyText(policy: LatePolicy): string {
  const { rate, per, cap, graceMinutes } = policy;
  const due = `Due ${deadlineText(policy)}.`;
  if (rate === 0 || cap === 0) return due;
  const most = cap < 100 ? `, up to ${cap} in all` : '';
  const grace = graceMinutes ? ` Up to ${plural(graceMinutes, 'minute')} late costs nothing.` : '';
  return `${due} Each ${per} begun after that costs ${plural(rate, 'point')} of the 100${most}.${grace}`;
}

/** Everyone whom the policy names, with the place in the settings that does. */
export function namedInPolicy(policy: LatePolicy): { place: string; student: string }[] {
  return [
    ...(['extensions', 'handedIn'] as const).flatMap((key) =>
      policy[key].map(({ student }, at) => ({ place: `late.${key}[${at}].student`, student })),
    ),
    ...policy.waived.map((student, at) => ({ place: `late.waived[${at}]`, student })),
  ];
}
