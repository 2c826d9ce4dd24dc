// How a platform hands the fictional class to its instructor.
import { stringify } from 'csv-stringify/sync';
import { unzipSync } from 'fflate';
import type { Uploads } from './uploads';

export interface Member {
  readonly number: number;
  readonly login: string;
  readonly name: string;
  readonly isLate?: boolean;
}

export interface Shape {
  /** Whether the class comes as a folder, and not as a zip. */
  readonly isFolder?: boolean;
  idOf(member: Member): string;
  /** One member's part of the download. */
  entries(member: Member, uploads: Uploads): Uploads;
  gradebook?(members: readonly Member[], title: string): string;
}

export const CANVAS: Shape = {
  idOf: ({ number }) => String(number),
  entries: ({ login, number, isLate }, uploads) =>
    Object.fromEntries(
      Object.entries(uploads).map(([file, content], index) => [
        `example${login}_${isLate ? 'LATE_' : ''}${number}_${100 * number + index}_${file}`,
        content,
      ]),
    ),
  gradebook: canvasGradebook,
};

function canvasGradebook(members: readonly Member[], title: string): string {
  return stringify([
    ['Student', 'ID', 'SIS Login ID', 'Section', `${title} (101)`, 'Current Score'],
    ['    Points Possible', '', '', '', '20.00', '(read only)'],
    ...members.map(({ name, number, login }) => [name, number, login, 'Fictional class', '', '']),
    ['Student, Test', 9999, 'test', 'Fictional class', '', ''],
  ]);
}

/** Whether this is the Canvas download or gradebook of a sample class, of any kata or release. */
export function isOfSample(bytes: Buffer): boolean {
  const people = bytes.toString().trim().split('\n').slice(2);
  if (people.length > 0 && people.every((line) => line.includes(',Fictional class,'))) return true;
  const names: string[] = [];
  try {
    unzipSync(bytes, {
      filter({ name }) {
        names.push(name);
        return false;
      },
    });
  } catch {
    return false;
  }
  return names.length > 0 && names.every((name) => /^example[a-z]+_(LATE_)?90\d\d_/.test(name));
}
