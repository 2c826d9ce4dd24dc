// How each learning platform names the entries of a bulk download.
import { canvasLabels } from './canvas';
import type { Person, Platform } from './submission';
import type { Item } from './tree';

/** What a name says about whose entry it is. */
export interface Label {
  readonly platform: Platform;
  readonly id: string;
  readonly name: string;
  /** The student's own name for the file. Empty for a folder that the platform made. */
  readonly file: string;
  /** When it was handed in, where a download holds every attempt. Later is greater. */
  readonly attempt?: number;
  /** Canvas numbers its uploads in order. */
  readonly upload?: number;
  readonly isLate?: boolean;
  /** As in `Timing`. */
  readonly at?: string;
  readonly isAnonymous?: boolean;
  readonly submitters?: readonly Person[];
  /** A doubt about whose entry it is. */
  readonly concern?: string;
}

export interface Entry {
  readonly label: Label;
  readonly item: Item;
}

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];

/** Canvas comes last, because its pattern is the loosest. */
export function labelled(items: readonly Item[], knownIds?: ReadonlySet<string>): Entry[] {
  const names = items.map(({ name }) => name).filter(({ length }) => length <= 1000);
  const labels = new Map(
    names.map((name) => [name, blackboard(name) ?? moodle(name) ?? brightspace(name)]),
  );
  const rest = names.filter((name) => !labels.get(name));
  const canvas = canvasLabels(rest, knownIds);
  return items.flatMap((item) => {
    const label = labels.get(item.name) ?? canvas.get(item.name);
    return label ? [{ label, item }] : [];
  });
}

function moodle(entry: string): Label | undefined {
  const match = /^(.*?)_(\d+)_assignsubmission_[a-z]+(?:_(.*))?$/s.exec(entry);
  if (!match) return undefined;
  const [, name, id, file = ''] = match;
  return { platform: 'moodle', id, name: name || id, file };
}

/** `id` is `<assignment>_<username>` here. Either may hold underscores: see blackboard.ts. */
function blackboard(entry: string): Label | undefined {
  const match = /^(.+_.+?)_attempt_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$/s.exec(entry);
  if (!match) return undefined;
  const [, id, time, file = ''] = match;
  const at = time.replace(/-(..)-(..)-(..)$/, 'T$1:$2:$3');
  const attempt = Number(time.replaceAll('-', ''));
  return { platform: 'blackboard', id, name: id, file, attempt, at };
}

function brightspace(entry: string): Label | undefined {
  const match = /^(\d+)-\d+ - (.+?) - ((?:(?! - ).)*\b\d{4}\b.*?)(?: - (.+))?$/s.exec(entry);
  if (!match) return undefined;
  const [, id, name, time, file = ''] = match;
  const attempt = brightspaceTime(time);
  const at = attempt === undefined ? undefined : new Date(attempt).toISOString().slice(0, 19);
  return { platform: 'brightspace', id, name, file, attempt, at };
}

/** Reads `Oct 10, 2025 1022 AM` and `10 October 2025 2222`. Other forms give no order. */
function brightspaceTime(text: string): number | undefined {
  const match =
    /^(?:([a-z]+)\.? (\d\d?)|(\d\d?) ([a-z]+)\.?),? (\d{4}),? (\d\d?)[_:]?(\d\d)\s?([AP]M)?$/i.exec(
      text,
    );
  if (!match) return undefined;
  const [, monthFirst, dayLast, day = dayLast, monthName = monthFirst, year, hour, minute, half] =
    match;
  const month = MONTHS.indexOf(monthName.slice(0, 3).toLowerCase());
  if (month < 0) return undefined;
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  return Date.UTC(Number(year), month, Number(day), hours, Number(minute));
}
