// Moodle's Status cell, such as "Submitted for grading - 2 days 3 hours late - Graded".
import type { Timing } from '../../intake';

const MINUTES: Readonly<Record<string, number>> = {
  year: 365 * 24 * 60,
  day: 24 * 60,
  hour: 60,
  min: 1,
  sec: 1 / 60,
};

const AMOUNT = /(\d+) (year|day|hour|min|sec)s? /g;
const LATE = new RegExp(`^(?:${AMOUNT.source})+late$`);

/** Wordings that can only mean "late", after an amount in units that are not known here. */
const LATE_BY_SOME = /^'?\d.* (late|später|zu spät|laat|tard|en retard|in ritardo|atrasado)$/u;

const HANDED_IN = /^(Submitted for grading|Draft \(not submitted\))$/;

/** The other parts that Moodle adds. An unknown one might say "late" in a site's own words. */
const HARMLESS =
  /^(Graded|Not marked|In marking|Marking completed|In review|Ready for release|Released|Submission changes not allowed|Extension granted until.*)$/;

/** `undefined` unless the cell leaves no doubt. */
export function timingIn(status: string): Timing | undefined {
  const [state, ...parts] = status
    .replace(/\s+/g, ' ')
    .split(/ [-–—](?= |$)/)
    .map((part) => part.trim())
    .filter(Boolean);
  const late = parts.find((part) => LATE.test(part));
  if (late) {
    const amounts = [...late.matchAll(AMOUNT)].map(([, n, unit]) => Number(n) * MINUTES[unit]);
    return { isLate: true, minutesLate: amounts.reduce((sum, each) => sum + each) };
  }
  if (parts.some((part) => LATE_BY_SOME.test(part))) return { isLate: true };
  const isOnTime = HANDED_IN.test(state) && parts.every((part) => HARMLESS.test(part));
  return isOnTime ? { isLate: false, minutesLate: 0 } : undefined;
}
