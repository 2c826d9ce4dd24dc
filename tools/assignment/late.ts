// What the late policy costs one piece of work. The times of files never count: copying resets them.
import type { DateTime } from 'luxon';
import type { Timing } from '../intake';
import { plural } from '../shared/text';
import type { LatePolicy } from './late-policy';
import { daysAfter, deadlineText, dueTime, handInTime, isTime, timeText } from './late-times';

export * from './late-policy';

const DAY = 24 * 60;
/** Hardly a whole class is done so many days early. */
const FAR_AHEAD = 60;
/** Looking up a time zone's offsets is slow, and the deadline is the same for everyone. */
const deadlines = new WeakMap<LatePolicy, DateTime>();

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

/** When work came in. If that is known only roughly, `latest` is the last that it can have been. */
interface Arrival {
  readonly at: DateTime;
  readonly latest?: DateTime;
}

/** @param ids Those that a setting may name this student by: their own, then their group's. */
export function latenessOf(
  timing: Timing | undefined,
  ids: readonly string[],
  policy: LatePolicy | undefined,
): Lateness | undefined {
  if (!policy) return unpriced(timing);
  const arrival = arrivalOf(timing, ids, policy);
  const isWaived = ids.some((id) => policy.waived.includes(id));
  if (!arrival) return timing?.isLate ? unmeasured(ids, policy, isWaived) : undefined;

  const extended = extendedDue(ids, policy);
  const due = extended ?? classDue(policy);
  const found = priced(arrival.at, due, policy);
  const most = arrival.latest ? priced(arrival.latest, due, policy).penalty : 0;
  const isUnsure = !isWaived && most > found.penalty;
  if (found.minutes === 0 && !isUnsure) return undefined;

  const { minutes, penalty } = found;
  const late = minutes > 0 ? `${spanText(due, arrival.at)} late` : 'Perhaps late';
  const start = extended ? `${late} after an extension to ${timeText(extended)}` : late;
  if (isWaived) return { minutes, penalty: 0, text: `${start}, and the penalty is waived` };
  const lateness = { minutes, penalty, text: start + found.reason };
  if (!isUnsure) return lateness;
  const concern =
    `Moodle leaves out the minutes, so the late penalty may be ${most} and not ${penalty}. ` +
    `Add ${entryFor(ids, `"at": "${timeText(arrival.at)}"`)}, with the true time.`;
  return { ...lateness, concern };
}

/** What the instructor should hear once, about all the work that was handed in. */
export function lateWarnings(
  works: readonly { readonly ids: readonly string[]; readonly timing?: Timing }[],
  policy: LatePolicy | undefined,
): string[] {
  if (!policy) return [];
  const unknown = works.filter(
    ({ ids, timing }) => timing?.isLate === undefined && !arrivalOf(timing, ids, policy),
  );
  const names = unknown.slice(0, 10).map(({ ids }) => ids[0]);
  const whose = works.some(({ timing }) => timing)
    ? `the work of ${names.join(', ')}${unknown.length > 10 ? ' and others' : ''}`
    : 'work';
  const late = works.filter(({ ids, timing }) => latenessOf(timing, ids, policy)).length;
  const due = classDue(policy);
  const daysEarly = works.flatMap(({ timing }) =>
    timing?.at && isTime(timing.at) ? [due.diff(handInTime(timing.at, policy)).as('days')] : [],
  );
  const check = `Check the date, year and time zone of late.due: ${deadlineText(policy)}.`;
  return [
    unknown.length > 0 &&
      `The download does not say when ${whose} came in, so it counts as on time unless it is ` +
        'in late.handedIn in the settings. For Moodle, give a fresh worksheet with --gradebook.',
    late > works.length / 2 &&
      `${late === works.length ? 'Everyone is' : `${late} of ${works.length} are`} late. ${check}`,
    daysEarly.length > 0 &&
      daysEarly.every((days) => days > FAR_AHEAD) &&
      `All work came in over ${FAR_AHEAD} days early. ${check}`,
  ].filter((warning) => warning !== false);
}

/** With no policy, what the platform says is still shown. */
function unpriced({ minutesLate = 0, isLate }: Timing = {}): Lateness | undefined {
  const minutes = Math.floor(minutesLate);
  if (minutes <= 0) return isLate ? { minutes: null, penalty: 0, text: 'Late' } : undefined;
  const span = unitsText(Math.floor(minutes / DAY), minutes % DAY);
  return { minutes, penalty: 0, text: `${span} late` };
}

function unmeasured(ids: readonly string[], policy: LatePolicy, isWaived: boolean): Lateness {
  const free = { minutes: null, penalty: 0 };
  if (isWaived) return { ...free, text: 'Late, and the penalty is waived' };
  if (policy.rate === 0 || policy.cap === 0) return { ...free, text: 'Late' };
  const extended = extendedDue(ids, policy);
  const extension = extended ? `, with an extension to ${timeText(extended)}` : '';
  const due = timeText(classDue(policy));
  return {
    ...free,
    text: `Marked late${extension}. No points are taken until the time is known`,
    concern:
      `The download says that this is late, but not by how much, so it has no penalty yet. ` +
      `Add ${entryFor(ids, '"daysLate": 1')}, with the true number of days begun since ${due}, ` +
      'or with "at" and the time.',
  };
}

/** A group hands in once, so the entry names the group. */
function entryFor(ids: readonly string[], fact: string): string {
  return `{ "student": ${JSON.stringify(ids.at(-1))}, ${fact} } to late.handedIn in the settings`;
}

/** A member's own entry comes before the group's. */
function entryOf<T extends { student: string }>(
  entries: readonly T[],
  ids: readonly string[],
): T | undefined {
  return ids.map((id) => entries.find(({ student }) => student === id)).find(Boolean);
}

function classDue(policy: LatePolicy): DateTime {
  const due = deadlines.get(policy) ?? dueTime(policy.due, policy);
  deadlines.set(policy, due);
  return due;
}

function extendedDue(ids: readonly string[], policy: LatePolicy): DateTime | undefined {
  const extension = entryOf(policy.extensions, ids);
  return extension && daysAfter(dueTime(extension.due ?? policy.due, policy), extension.days ?? 0);
}

function arrivalOf(
  { at, minutesLate }: Timing = {},
  ids: readonly string[],
  policy: LatePolicy,
): Arrival | undefined {
  const due = classDue(policy);
  const stated = entryOf(policy.handedIn, ids);
  if (stated?.at) return { at: handInTime(stated.at, policy) };
  if (stated) return { at: daysAfter(due, stated.daysLate ?? 0) };
  if (at && isTime(at)) return { at: handInTime(at, policy) };
  if (minutesLate === undefined) return undefined;
  const earliest = due.plus({ minutes: Math.floor(minutesLate) });
  // Moodle writes two units, so past a day the minutes are lost.
  return { at: earliest, latest: minutesLate >= DAY ? earliest.plus({ minutes: 59 }) : undefined };
}

function priced(
  at: DateTime,
  due: DateTime,
  { rate, per, cap, graceMinutes }: LatePolicy,
): { minutes: number; penalty: number; reason: string } {
  const minutes = Math.max(0, minutesBetween(due, at));
  if (minutes <= graceMinutes) {
    const reason = minutes > 0 ? `, within the grace of ${plural(graceMinutes, 'minute')}` : '';
    return { minutes, penalty: 0, reason };
  }
  const [days, rest] = daysBetween(due, at);
  const begun = per === 'day' ? days + Math.sign(rest) : Math.ceil(minutes / 60);
  const full = Number((begun * rate).toFixed(9));
  const count = plural(begun, per);
  const reason =
    (count === unitsText(days, rest) ? '' : `, which counts as ${count}`) +
    `, at ${plural(rate, 'point')} ${per === 'day' ? 'a day' : 'an hour'}` +
    (full > cap ? `, capped at ${cap}` : '');
  return { minutes, penalty: Math.min(full, cap), reason };
}

function minutesBetween(from: DateTime, to: DateTime): number {
  return Math.floor((to.toMillis() - from.toMillis()) / 60_000);
}

function daysBetween(from: DateTime, to: DateTime): [days: number, minutes: number] {
  // One more than it seems, because a day on the clock can be short.
  let days = Math.floor(minutesBetween(from, to) / DAY) + 1;
  while (days > 0 && daysAfter(from, days) > to) days--;
  return [days, minutesBetween(daysAfter(from, days), to)];
}

function spanText(from: DateTime, to: DateTime): string {
  return unitsText(...daysBetween(from, to));
}

function unitsText(days: number, minutes: number): string {
  return Object.entries({ day: days, hour: Math.floor(minutes / 60), minute: minutes % 60 })
    .filter(([, count]) => count > 0)
    .map(([unit, count]) => plural(count, unit))
    .join(' ');
}
