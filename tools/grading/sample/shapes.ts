// How each platform would hand the fictional class to its instructor.
import { stringify } from 'csv-stringify/sync';
import type { Platform } from '../submission';
import { prefixed, type Uploads } from './uploads';

export interface Member {
  readonly number: number;
  readonly login: string;
  readonly name: string;
}

interface Shape {
  idOf(member: Member): string;
  /** One member's part of the download. */
  entries(member: Member, uploads: Uploads): Uploads;
  gradebook?(members: readonly Member[], title: string): string;
}

const byNumber = ({ number }: Member): string => String(number);
const byLogin = ({ login }: Member): string => login;

export const SHAPE: Record<Platform, Shape> = {
  folders: {
    idOf: byLogin,
    entries: ({ login }, uploads) => prefixed(`${login}/`, uploads),
    gradebook: canvasGradebook,
  },
  canvas: {
    idOf: byNumber,
    entries: ({ login, number }, uploads) =>
      Object.fromEntries(
        Object.entries(uploads).map(([file, content], index) => [
          `example${login}_${number}_${100 * number + index}_${file}`,
          content,
        ]),
      ),
    gradebook: canvasGradebook,
  },
  moodle: {
    idOf: byNumber,
    entries: ({ name, number }, uploads) =>
      prefixed(`${name}_${number}_assignsubmission_file/`, uploads),
    gradebook: moodleWorksheet,
  },
  blackboard: {
    idOf: byLogin,
    entries({ login, name }, uploads): Uploads {
      const attempt = `Sample_${login}_attempt_2025-01-01-10-22-00`;
      return {
        [`${attempt}.txt`]: `Name: ${name} (${login})\n`,
        ...prefixed(`${attempt}_`, uploads),
      };
    },
  },
  brightspace: {
    idOf: byNumber,
    entries: ({ name, number }, uploads) => ({
      'index.html': '<p>A fictional class</p>',
      ...prefixed(`${number}-500001 - ${name} - Jan 1, 2025 1022 AM/`, uploads),
    }),
  },
};

function canvasGradebook(members: readonly Member[], title: string): string {
  return stringify([
    ['Student', 'ID', 'SIS Login ID', 'Section', `${title} (101)`, 'Current Score'],
    ['    Points Possible', '', '', '', '20.00', '(read only)'],
    ...members.map(({ name, number, login }) => [name, number, login, 'Fictional class', '', '']),
    ['Student, Test', 9999, 'test', 'Fictional class', '', ''],
  ]);
}

function moodleWorksheet(members: readonly Member[]): string {
  const rows = members.map(({ name, number, login }) => ({
    Identifier: `Participant ${number}`,
    'Full name': name,
    'Email address': `${login}@example.com`,
    Status: '',
    Grade: '',
    'Maximum Grade': '20.00',
    'Grade can be changed': 'Yes',
    'Last modified (submission)': '-',
    'Last modified (grade)': '-',
    'Feedback comments': '',
  }));
  return stringify(rows, { header: true, bom: true });
}
