// A small fictional class, for trying out grading and for testing it.
import fs from 'node:fs';
import path from 'node:path';
import type { Kata } from '../../course';
import { writeAtomically } from '../../shared/files';
import { UserError } from '../../shared/user-error';
import { CANVAS, isOfSample, type Member, type Shape } from './shape';
import { damaged, messy, prefixed, submitted, type Uploads, zip } from './uploads';
import { type Code, type Files, sampleCode } from './work';

/** For the screen and the report. */
export const SAMPLE_NOTE =
  "This class is fictional, and everyone's code was cut from the reference solution. That is why " +
  'those who wrote enough to compare are shown as like it. Perfect and Messy copied all of it.';

export type Kind =
  | 'perfect'
  | 'messy'
  | 'nearly'
  | 'partial'
  | 'untouched'
  | 'looping'
  | 'crashing'
  | 'damaged'
  | 'wrong-files'
  | 'missing';

/** One student, and what grading should make of them. */
export interface SampleStudent {
  readonly id: string;
  readonly name: string;
  readonly kind: Kind;
  readonly outcome: 'graded' | 'ungradable' | 'missing';
  readonly score: Code['score'] | null;
  /** The kata's folder as it was on their laptop. Empty unless they are graded. */
  readonly files: Files;
}

export interface SampleClass {
  /** The folder or archive to grade. */
  readonly source: string;
  /** Blackboard and Brightspace have none. The student who is `missing` is only in here. */
  readonly gradebook?: string;
  readonly students: SampleStudent[];
}

interface Role {
  readonly firstName: string;
  readonly kind: Kind;
  readonly code?: Code;
  readonly uploads?: Uploads;
  readonly isLate?: boolean;
}

/** Writes the class's download and gradebook into `dir`. It overwrites only an older sample. */
export function writeSampleClass(dir: string, kata: Kata, shape: Shape = CANVAS): SampleClass {
  const { idOf, entries, gradebook, isFolder } = shape;
  const members = rolesFor(kata)
    .filter(({ uploads }) => uploads || gradebook)
    .map((role, index): Role & Member => ({
      ...role,
      number: 9001 + index,
      login: role.firstName.toLowerCase(),
      name: `${role.firstName} ${role.kind === 'messy' ? 'Exämple' : 'Example'}`,
    }));
  const download: Uploads = Object.fromEntries(
    members.flatMap((member) =>
      member.uploads ? Object.entries(entries(member, member.uploads)) : [],
    ),
  );
  const source = isFolder ? 'submissions' : 'submissions.zip';
  writeNew(dir, {
    ...(isFolder ? prefixed(`${source}/`, download) : { [source]: zip(download) }),
    ...(gradebook && { 'gradebook.csv': gradebook(members, kata.title) }),
  });
  return {
    source: path.join(dir, source),
    gradebook: gradebook && path.join(dir, 'gradebook.csv'),
    students: members.map((member) => ({
      id: member.uploads ? idOf(member) : String(member.number),
      name: member.name,
      kind: member.kind,
      outcome: member.code ? 'graded' : member.uploads ? 'ungradable' : 'missing',
      score: member.code?.score ?? null,
      files: member.code?.files ?? {},
    })),
  };
}

function rolesFor(kata: Kata): Role[] {
  const { solved, nearlySolved, halfSolved, untouched, looping, crashing } = sampleCode(kata);
  const role = (firstName: string, kind: Kind, code: Code, pack = submitted): Role => ({
    firstName,
    kind,
    code,
    uploads: pack(kata.id, code.files),
  });
  // Files that are uploaded one by one cannot have subfolders.
  const loose: typeof submitted = (id, files) =>
    Object.keys(files).some((name) => name.includes('/')) ? submitted(id, files) : files;
  return [
    role('Perfect', 'perfect', solved),
    role('Messy', 'messy', solved, messy),
    role('Nearly', 'nearly', nearlySolved, loose),
    { ...role('Halfway', 'partial', halfSolved), isLate: true },
    role('Untouched', 'untouched', untouched),
    role('Looping', 'looping', looping),
    role('Crashing', 'crashing', crashing),
    { firstName: 'Damaged', kind: 'damaged', uploads: damaged(kata.id, solved.files) },
    {
      firstName: 'Mistaken',
      kind: 'wrong-files',
      uploads: { 'Essay.txt': 'For another course.\n' },
    },
    { firstName: 'Absent', kind: 'missing' },
  ];
}

function writeNew(dir: string, files: Uploads): void {
  const targets = Object.entries(files).map(([name, content]) => ({
    file: path.join(dir, name),
    bytes: Buffer.from(content),
  }));
  const taken = targets.find(({ file, bytes }) => {
    if (!fs.existsSync(file)) return false;
    const there = fs.statSync(file).isFile() && fs.readFileSync(file);
    return !there || !(bytes.equals(there) || isOfSample(there));
  });
  if (taken) {
    throw new UserError(`${taken.file} is in the way of the sample class. Choose another folder.`);
  }
  for (const { file, bytes } of targets) writeAtomically(file, bytes);
}
