// Gradescope's export names its folders by submission. A YAML file beside them says whose they are.
import { decodeText } from '../shared/text';
import { LIMITS, megabytes, overLimit, Refusal } from './limits';
import type { Entry, Label } from './platforms';
import type { Person } from './submission';
import { emptyFolder, type Item } from './tree';

export const METADATA = 'submission_metadata.yml';
const FOLDER = /^submission_\d+$/;
/** Of the keys that are read, for one submission. */
const MAX_RECORD = 20_000;
const TIMESTAMP =
  /^(\d{4}-\d\d-\d\d)[T ]+(\d\d:\d\d:\d\d)(?:\.\d*)? *(?:Z|UTC|([+-]\d\d):?(\d\d))?$/;

export function isGradescopeExport(items: readonly Item[]): boolean {
  return items.some(({ name }) => name === METADATA) && items.some(isSubmission);
}

/** With no usable metadata there are none, and the folders count as plain ones. */
export async function gradescopeEntries(
  items: readonly Item[],
  note: (text: string) => void,
): Promise<Entry[]> {
  const folders = new Map(items.filter(isSubmission).map((item) => [item.name, item]));
  if (folders.size === 0) return [];
  let labels: Map<string, Label>;
  try {
    labels = await readMetadata(items.find(({ name }) => name === METADATA));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    note(
      `${error.message} In Gradescope's export, only that file says who handed in each ` +
        "submission_<number> folder, and when. So each has its folder's name for an id.",
    );
    return [];
  }
  return [...new Set([...folders.keys(), ...labels.keys()])].map((name) => ({
    label: labels.get(name) ?? {
      platform: 'gradescope',
      id: name,
      name,
      file: '',
      concern: `Whose work this is cannot be told: its part of ${METADATA} is missing or damaged.`,
    },
    item: folders.get(name) ?? emptyFolder(name),
  }));
}

function isSubmission({ kind, name }: Item): boolean {
  return kind === 'folder' && FOLDER.test(name);
}

async function readMetadata(file: Item | undefined): Promise<Map<string, Label>> {
  if (file?.kind !== 'file') throw new Refusal(`There is no ${METADATA}.`);
  if (file.size > LIMITS.metadataBytes) throw overLimit(METADATA, megabytes(LIMITS.metadataBytes));
  const { isSeq, parseDocument } = await import('yaml');
  const labels = new Map<string, Label>();
  for (const [folder, record] of recordsIn(decodeText(file.read()))) {
    // With this schema everything is text, so the id 007 stays 007. Aliases are never expanded.
    const document = parseDocument(record, { schema: 'failsafe' });
    const list = document.get(':submitters');
    if (document.errors.length > 0 || !isSeq(list)) continue;
    const textAt = (...keys: unknown[]): string => {
      const value = document.getIn(keys);
      return typeof value === 'string' && !/^(~|null)$/.test(value) ? value.trim() : '';
    };
    const submitters = list.items.flatMap((_, index) =>
      personOf((key) => textAt(':submitters', index, key)),
    );
    if (submitters.length === 0) continue;
    // Rails may write a time as an object.
    const at = isoTime(textAt(':created_at') || textAt(':created_at', 'utc'));
    const [{ id, name }] = submitters;
    const attempt = Date.parse(at ?? '') || undefined;
    labels.set(folder, { platform: 'gradescope', id, name, file: '', at, attempt, submitters });
  }
  if (labels.size === 0) throw new Refusal(`${METADATA} is damaged, or lists no submitters.`);
  return labels;
}

/**
 * The two keys that matter of each submission, as YAML. The rest, every result of every attempt,
 * would take minutes to parse. And this way, damage costs only the submission that it is in.
 */
function* recordsIn(text: string): Generator<[folder: string, record: string]> {
  for (const part of text.split(/^(?=["']?submission_\d+["']?:)/m)) {
    const [, folder, indent] = /^["']?(submission_\d+).*\n+( +)/.exec(part) ?? [];
    if (!folder || indent.length > 16) continue;
    const keys = part.split(new RegExp(`^(?=${indent}[^\\s-])`, 'm'));
    const record = keys.filter((key) => /^ +["']?:(submitters|created_at)\b/.test(key)).join('');
    if (record.length <= MAX_RECORD) yield [folder, record];
  }
}

function personOf(field: (key: string) => string): Person[] {
  const [name, sid, email] = [':name', ':sid', ':email'].map(field);
  const id = sid || email || name;
  return id ? [{ id, name: name || id, logins: [sid, email].filter(Boolean) }] : [];
}

/** In YAML, a time with no offset is in UTC. */
function isoTime(text: string): string | undefined {
  const [, day, time, hours, minutes] = TIMESTAMP.exec(text) ?? [];
  return day && `${day}T${time}${hours ? `${hours}:${minutes}` : 'Z'}`;
}
