// What a download says beside the work: where it came from, when, and from which edition.
import { prefixed, takeClass, takeStudent, workOn, zip } from './testing/downloads';

it.each<[string[], string, object | undefined]>([
  [['a_11_501_piece.ts', 'a_11_502_permute.ts'], '11', { isLate: false }],
  [['a_LATE_11_501_piece.ts'], '11', { isLate: true }],
  [['Ada_21_assignsubmission_file/piece.ts'], '21', undefined],
  [
    ['HW_a_attempt_2025-10-11-09-00-05_piece.ts', 'HW_a_attempt_2025-10-10-23-00-00_piece.ts'],
    'a',
    { at: '2025-10-11T09:00:05' },
  ],
  [
    ['31-5 - Ada - Oct 10, 2025 1205 AM/piece.ts', '31-5 - Ada - Oct 9, 2025 101 PM/piece.ts'],
    '31',
    { at: '2025-10-10T00:05:00' },
  ],
  [['31-5 - Ada - 9 okt. 2025 1000/piece.ts'], '31', undefined],
  [['ada/piece.ts'], 'ada', undefined],
])('knows the origin and the time of %j', async (paths, id, timing) => {
  const { students } = await takeClass(Object.fromEntries(paths.map((file) => [file, file])));
  expect(students[0].origin).toEqual({ id, entries: paths.map((file) => file.split('/')[0]) });
  expect(students[0].timing).toEqual(timing);
});

it('knows an anonymous name', async () => {
  const { students } = await takeClass({ 'LATE_anon_x7Ab3_505_piece.ts': '' });
  expect(students).toMatchObject([
    { origin: { id: 'x7Ab3', isAnonymous: true }, timing: { isLate: true } },
  ]);
});

describe('the edition', () => {
  const [ID, OTHER] = ['0123456789ab', 'ba9876543210'];
  const work = prefixed('exercises/tiles/', workOn('tiles'));
  const stamp = (json: unknown) => ({ 'boardwork-edition.json': JSON.stringify(json) });

  it('is read from the zip, and changes nothing else', async () => {
    const specs = { tiles: OTHER, chess: '<b>', '<b>': OTHER };
    const plain = await takeStudent({ 's.zip': zip(work) });
    const stamped = await takeStudent({ 's.zip': zip({ ...work, ...stamp({ id: ID, specs }) }) });
    expect(stamped).toEqual({
      ...plain,
      dir: expect.any(String),
      edition: ID,
      editionSpecs: { tiles: OTHER },
    });
  });

  it('is that of the graded work, not of an old zip beside it', async () => {
    const files = { ...work, 'old.zip': zip({ ...work, ...stamp({ id: OTHER }) }) };
    expect((await takeStudent(files)).edition).toBeUndefined();
    const whole = prefixed('course/', { ...files, ...stamp({ id: ID, files: {} }) });
    expect((await takeStudent(whole)).edition).toBe(ID);
  });

  it.each(['', '{', 'null', `{"id":["${ID}"]}`, '{"id":"=cmd|x"}', `{"id":"${ID}0"}`])(
    'is unknown when the file holds %j',
    async (text) => {
      const student = await takeStudent({ ...work, 'boardwork-edition.json': text });
      expect(student).toMatchObject({ outcome: 'ready', notes: [], concerns: [] });
      expect(student.edition).toBeUndefined();
    },
  );
});
