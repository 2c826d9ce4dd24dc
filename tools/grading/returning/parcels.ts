// What each platform needs a file of feedback to be called, and to be.
import type { Origin, Platform } from '../../intake';
import { gzipOf, tarOf, zipOf } from './archives';

export interface Parcel {
  /** In feedback.zip. */
  readonly name: string;
  readonly wrap: (feedback: Buffer) => Uint8Array;
}

const FILE = 'feedback.txt';
const asText = (feedback: Buffer): Buffer => feedback;

/** Canvas shows feedback under the name of a file that was handed in. The handiest come first. */
const CANVAS_FORMS: readonly (readonly [RegExp, Parcel['wrap']])[] = [
  [/\.txt$/i, asText],
  [/\.zip$/i, (feedback) => zipOf(FILE, feedback)],
  [/\.[cm]?[tj]sx?$/i, asComments],
  [/\.(tar\.gz|tgz)$/i, (feedback) => gzipOf(tarOf(FILE, feedback))],
  [/\.tar$/i, (feedback) => tarOf(FILE, feedback)],
  // A second upload of work.tar.gz may be called work.tar-1.gz.
  [/(?<=\.tar[^.]+)\.gz$/i, (feedback) => gzipOf(tarOf(FILE, feedback))],
  [/\.gz$/i, gzipOf],
  [/\.md$/i, asText],
];

/** Each gives nothing for a hand-in that feedback cannot be attached to. */
export const PARCELS: Partial<Record<Platform, (origin: Origin) => Parcel | undefined>> = {
  canvas,
  moodle,
  brightspace,
};

function canvas({ id, entries, isAnonymous }: Origin): Parcel | undefined {
  if (!/^[a-z\d]+$/i.test(id)) return undefined;
  // A group's name may end in the same number as the user's id.
  const pattern = new RegExp(`^(.*?)_(?:LATE_)?${id}_(?!${id}_\\d+_)(\\d+)_(.+)$`, 's');
  const uploads = entries
    .map((entry) => pattern.exec(entry))
    .filter((match) => match !== null)
    .sort((a, b) => Number(b[2]) - Number(a[2]));
  for (const [ending, wrap] of CANVAS_FORMS) {
    for (const [, name, attachment, file] of uploads) {
      const extension = ending.exec(file)?.[0].toLowerCase();
      if (!extension) continue;
      const owner = isAnonymous ? 'anon' : canvasName(name);
      return { name: `${owner}_${id}_${attachment}_feedback${extension}`, wrap };
    }
  }
  return undefined;
}

/** Canvas takes the first two numbers between underscores for the ids, so the name may not be one. */
function canvasName(name: string): string {
  const joined = safeName(name).replaceAll(' ', '');
  return /^(\d+|anon|late)$/i.test(joined) ? `student${joined}` : joined;
}

function moodle({ id, entries }: Origin): Parcel | undefined {
  const match = firstMatch(entries, /^(.*?)_(\d+)_assignsubmission_[a-z]+(_?)/s);
  if (match?.[2] !== id) return undefined;
  // Before 4.1, Moodle both writes and needs the last underscore.
  const [, name, , last] = match;
  return { name: `${safeName(name)}_${id}_assignsubmission_file${last}/${FILE}`, wrap: asText };
}

function brightspace({ entries }: Origin): Parcel | undefined {
  const match = firstMatch(entries, /^(\d+-\d+) - (.+?) - /s);
  return match && { name: `${match[1]} - ${safeName(match[2])}/${FILE}`, wrap: asText };
}

function firstMatch(entries: readonly string[], pattern: RegExp): RegExpExecArray | undefined {
  return entries.map((entry) => pattern.exec(entry)).find((match) => match !== null);
}

/** The platforms go by the ids, so a name need only be one that any system can unpack. */
function safeName(name: string): string {
  const words = name.normalize('NFC').match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['Student'];
  return [...words.join(' ')].slice(0, 40).join('').trim();
}

/** An editor would underline every word of plain text in a .ts file. */
function asComments(feedback: Buffer): Buffer {
  const text = feedback
    .toString()
    .replace(/^\ufeff/, '')
    .trimEnd();
  const lines = [
    "This is feedback, under your file's name. Do not save it over your own code.",
    '',
    ...text.split(/[\n\u2028\u2029]/),
  ];
  return Buffer.from(`\ufeff${lines.map((line) => `// ${line}`.trimEnd()).join('\n')}\n`);
}
