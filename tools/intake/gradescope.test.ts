import fs from 'node:fs';
import path from 'node:path';
import { LIMITS } from './limits';
import { prefixed, takeClass, workOn, zip } from './testing/downloads';

const ADA = `submission_11:
  :submitters:
  - :name: "Zo\\xEB: Example"
    :sid: 007
    :email: zoe@example.edu
  - :name: Bo Sample
    :sid:
    :email: bo@example.edu
  :created_at: &1 2025-10-10 17:22:00.123456000 Z
  :score: 0.0
  :results:
    output: |
      submission_12:
        :submitters: []
  :history:
  - :submitters:
    - :name: Old Partner
    :created_at: 2025-10-01 00:00:00.000000000 Z
`;
const CY = `submission_12:
  :created_at: 2025-10-10 10:22:00.000000000 -07:00
  :submitters:
  - :name: Cy Example
    :sid: ''
    :email: cy@example.edu
`;
const folders = {
  ...prefixed('submission_11/', workOn('tiles', 'a')),
  ...prefixed('submission_12/', workOn('tiles', 'c')),
};
const exported = (metadata: string) => ({ ...folders, 'submission_metadata.yml': metadata });

it('reads who handed in each folder, and when', async () => {
  const download = zip(prefixed('assignment_5_export/', exported(`---\n${ADA}${CY}`)));
  const { students, notes } = await takeClass({ 'd.zip': download }, { source: 'd.zip' });
  expect(students).toMatchObject([
    {
      id: '007',
      name: 'Zoë: Example',
      platform: 'gradescope',
      outcome: 'ready',
      concerns: [],
      origin: { id: 'submission_11', entries: ['submission_11'] },
      timing: { at: '2025-10-10T17:22:00Z' },
      submitters: [
        { id: '007', name: 'Zoë: Example', logins: ['007', 'zoe@example.edu'] },
        { id: 'bo@example.edu', name: 'Bo Sample' },
      ],
    },
    { id: 'cy@example.edu', timing: { at: '2025-10-10T10:22:00-07:00' } },
  ]);
  expect(notes).toEqual(['Looked for the class inside assignment_5_export/.']);
});

it('reads an export of one submission, with CRLF and a time that is an object', async () => {
  const time = '!ruby/object:ActiveSupport::TimeWithZone\n    utc: 2025-10-10 17:22:00 Z';
  const files = {
    'export/submission_12/piece.ts': 'C',
    'export/submission_metadata.yml': CY.replace(/2025.*/, time).replaceAll('\n', '\r\n'),
  };
  expect((await takeClass(files)).students).toMatchObject([
    { id: 'cy@example.edu', timing: { at: '2025-10-10T17:22:00Z' } },
  ]);
});

it('loses only the name of the submission whose record is damaged', async () => {
  const { students } = await takeClass(exported(ADA.replace('Example"', 'Example') + CY));
  expect(students).toMatchObject([
    { id: 'cy@example.edu', concerns: [] },
    { id: 'submission_11', outcome: 'ready', concerns: [expect.stringMatching(/or damaged/)] },
  ]);
});

it('counts a listed submission with no folder as missing', async () => {
  const files = { 'submission_11/piece.ts': 'A', 'submission_metadata.yml': ADA + CY };
  expect((await takeClass(files)).students[1]).toMatchObject({
    id: 'cy@example.edu',
    outcome: 'missing',
  });
});

it('passes over the zip of an export that was unzipped beside it', async () => {
  const files = exported(ADA + CY);
  const { students } = await takeClass({ ...files, 'export.zip': zip(files) });
  expect(students.map(({ id }) => id)).toEqual(['007', 'cy@example.edu']);
});

it.each<[string, string | undefined, number]>([
  ['There is no submission_metadata.yml', undefined, 0],
  ['is damaged', '<html>Please log in', 0],
  ['is over the limit of 100 MB', ADA, LIMITS.metadataBytes + 1],
])('grades the folders under their own names, and says: %s', async (cause, metadata, size) => {
  const { students, notes } = await takeClass(metadata ? exported(metadata) : folders, {
    prepare: (dir) => size && fs.truncateSync(path.join(dir, 'submission_metadata.yml'), size),
  });
  expect(students.map(({ id }) => id)).toEqual(['submission_11', 'submission_12']);
  expect(notes[0]).toContain(cause);
});
