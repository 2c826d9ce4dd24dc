// Times as settings and downloads write them. Only grading needs luxon, so it is loaded on demand.
import type { DateTime } from 'luxon';

const TIME =
  /^(\d{4}-\d\d-\d\d)[T ]((?:[01]\d|2[0-3]):[0-5]\d(?::[0-5]\d(?:\.\d{1,9})?)?)(Z|[+-](?:0\d|1[0-4]):[0-5]\d)?$/;

export interface Deadline {
  readonly due: string;
  readonly timeZone?: string;
}

export function isTime(text: string): boolean {
  const day = TIME.exec(text)?.[1];
  // Date turns 30 February into a day in March.
  return day !== undefined && new Date(day).toJSON()?.startsWith(day) === true;
}

export function hasOffset(text: string): boolean {
  return TIME.exec(text)?.[3] !== undefined;
}

export function isTimeZone(timeZone: string): boolean {
  try {
    // Names such as EST are known too, but most who write one mean a zone with summer time.
    return /\/|^UTC$/.test(timeZone) && Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

/** As the instructor wrote it: `2025-10-10 23:59 (Europe/Berlin)`. */
export function deadlineText({ due, timeZone }: Deadline): string {
  const [, day, time, offset] = TIME.exec(due) ?? [];
  return `${day} ${time} (${offset ? `UTC${offset.replace('Z', '')}` : timeZone})`;
}

export function timeText(time: DateTime): string {
  return time.toFormat('yyyy-MM-dd HH:mm', { locale: 'en', numberingSystem: 'latn' });
}

/** When the clocks go back, an hour comes twice. A deadline in it is the later one. */
export function dueTime(text: string, deadline: Deadline): DateTime {
  const time = timeOn(text, deadline);
  return hasOffset(text) ? time : latest(time);
}

/** And work that was handed in during that hour gets the earlier one. */
export function handInTime(text: string, deadline: Deadline): DateTime {
  const time = timeOn(text, deadline);
  return hasOffset(text) ? time : time.getPossibleOffsets().reduce((a, b) => (b < a ? b : a));
}

/** The same time on the clock, though a day may have 23 or 25 hours. */
export function daysAfter(time: DateTime, days: number): DateTime {
  return days === 0 ? time : latest(time.plus({ days }));
}

function latest(time: DateTime): DateTime {
  return time.getPossibleOffsets().reduce((a, b) => (b > a ? b : a));
}

/** To the minute, on the course's clock: that of `timeZone`, or else the offset of `due`. */
function timeOn(text: string, { due, timeZone }: Deadline): DateTime {
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  const luxon: typeof import('luxon') = require('luxon');
  const read = (time: string, options: object): DateTime =>
    luxon.DateTime.fromISO(time.replace(' ', 'T'), options);
  const time = read(text, { zone: timeZone ?? read(due, { setZone: true }).zone });
  return time.minus(time.second * 1000 + time.millisecond);
}
