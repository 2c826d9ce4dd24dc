import { canvasLabels } from './canvas';
import { takeClass, workOn, zip } from './testing/downloads';

const UUID = '3f2b8c1e-5a4d-4e6f-9b7a-0c1d2e3f4a5b';
const CLASSMATE = 'samplebo_102_9101_piece.ts';

/** The first entry, as `name|id|file`, then `LATE`, then `?` for a doubt. */
function read(entries: string[], knownIds?: string[]) {
  const label = canvasLabels(entries, new Set(knownIds)).get(entries[0]);
  return [label?.name, label?.id, label?.file, label?.isLate && 'LATE', label?.concern && '?']
    .filter(Boolean)
    .join('|');
}

describe('a name with several numbers', () => {
  it.each([
    ['team_2_103_9002_submission.zip', 'team_2|103|submission.zip'],
    ['team_1_2_103_9002_a.zip', 'team_1_2|103|a.zip'],
    ['team_2_LATE_103_9002_a.zip', 'team_2|103|a.zip|LATE'],
    ['team_1_2_LATE_103_9002_a.zip', 'team_1_2|103|a.zip|LATE'],
    ['never_late_103_9002_a.zip', 'never_late|103|a.zip'],
    ['LATE_2_103_9002_a.zip', 'LATE_2|103|a.zip'],
    ['2_103_9002_a.zip', '2|103|a.zip'],
    ['room_101_103_9002_a.zip', 'room_101|103|a.zip'],
    ['team_2_103_text.html', 'team_2|103|text.html'],
    ['doejane_123_9003_2024_1_x.zip', 'doejane|123|2024_1_x.zip'],
    ['doejane_123_9003_LATE_2024_1_x.zip', 'doejane|123|LATE_2024_1_x.zip'],
    ['doejane_123_9003_doejane_123_8000_x.zip', 'doejane|123|doejane_123_8000_x.zip'],
    ['team_2_103_9002_2024_1_x.zip', 'team_2|103|2024_1_x.zip'],
  ])('%s is settled by a classmate', (entry, reading) => {
    expect(read([entry, CLASSMATE])).toBe(reading);
  });

  it.each([
    ['team_2_103_9002_a.zip', 'team_2|103|a.zip'],
    ['doejane_123_456_2024_1_x.zip', 'doejane|123|2024_1_x.zip'],
  ])('%s alone is flagged, unless the gradebook settles it', (entry, reading) => {
    expect(read([entry])).toBe(`${reading}|?`);
    expect(read([entry], ['103', '123'])).toBe(reading);
  });

  it('is flagged when both users are in the gradebook', () => {
    expect(read(['team_2_103_9002_a.zip'], ['2', '103'])).toBe('team_2|103|a.zip|?');
  });

  it('is flagged when the gradebook and the class disagree', () => {
    expect(read(['team_2_103_9002_a.zip', CLASSMATE], ['2', '102'])).toMatch(/\?$/);
  });

  it.each([
    ['another file of the group', ['team_2_103_9002_a.ts', 'team_2_103_9003_b.ts']],
    ['another team', ['team_2_103_9002_a.ts', 'team_3_105_9003_a.ts']],
    ['the real user 2', ['team_2_103_9002_a.ts', 'doejane_2_200_a.ts']],
  ])('is settled by %s', (_, entries) => {
    expect(read(entries)).toBe('team_2|103|a.ts');
  });

  it('is settled where everyone starts a file with their student number', () => {
    const entries = ['a_123_9001_20250001_x.zip', 'b_124_9002_20250002_x.zip'];
    expect(read([...entries, 'c_125_9003_20250003_x.zip'])).toBe('a|123|20250001_x.zip');
  });

  it('is settled in a class of over 100 numbered teams', () => {
    const teams = Array.from(
      { length: 120 },
      (_, at) => `team_${at + 1}_${500 + at}_${9000 + at}_a.zip`,
    );
    expect(read(teams.toReversed())).toBe('team_120|619|a.zip');
  });

  it('reaches the submission, with its doubt', async () => {
    const files = { 'team_2_103_9002_submission.zip': zip(workOn('tiles')) };
    expect((await takeClass(files)).students[0].concerns).toEqual([
      "Canvas's file name was read as user 103, but could mean user 2. Check whose work this is.",
    ]);
    expect((await takeClass(files, { knownIds: new Set(['103']) })).students).toMatchObject([
      { id: '103', name: 'team_2', outcome: 'ready', concerns: [] },
    ]);
  });
});

describe.each(['-1', `-${UUID}`, `-7-${UUID}`])('a file uploaded again as %s', (suffix) => {
  it('gets its name back, be it code, a test or data', async () => {
    const code = "// reads 'my.values.json'";
    const { students } = await takeClass({
      [`bo_102_9101_piece${suffix}.ts`]: code,
      [`bo_102_9102_piece.test${suffix}.ts`]: 'test',
      [`bo_102_9103_my${suffix}.values.json`]: 'data',
    });
    expect(students[0].files).toMatchObject({
      'tiles/piece.ts': code,
      'tiles/piece.test.ts': 'test',
      'tiles/my.values.json': 'data',
    });
  });

  it('replaces the earlier archive', async () => {
    const { students } = await takeClass({
      'bo_102_9101_w.zip': zip({ 'piece.ts': 'old' }),
      [`bo_102_9102_w${suffix}.zip`]: zip({ 'piece.ts': 'new' }),
    });
    expect(students[0].files['tiles/piece.ts']).toBe('new');
    expect(students[0].origin?.entries).toEqual([
      `bo_102_9102_w${suffix}.zip`,
      'bo_102_9101_w.zip',
    ]);
  });
});
