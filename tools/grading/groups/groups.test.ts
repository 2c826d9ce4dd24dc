import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { parse } from 'csv-parse/sync';
import { parseSettings } from '../../assignment/settings';
import { readGradebook } from '../gradebook';
import { idsOf } from '../row';
import { seatClass } from '.';

const dir = fs.mkdtempSync(path.join(os.tmpdir(), 'boardwork test-'));
afterAll(() => fs.rmSync(dir, { recursive: true }));

function save(name, content) {
  fs.writeFileSync(path.join(dir, name), content);
  return path.join(dir, name);
}

/** Its one hash stands for its score. */
const from =
  (platform) =>
  (id, name, score, more = {}) => ({
    ...{ id, name, platform, outcome: 'ready', notes: [], concerns: [], dir: `work/${score}` },
    hashes: { kata: String(score) },
    tests: { hash: '', notes: [], concerns: [] },
    origin: { id, entries: [name] },
    ...more,
  });
const [canvas, moodle, folder] = ['canvas', 'moodle', 'folders'].map(from);
const gradescope = (score, people, timing?) => {
  const submitters = people.map(([id, ...logins]) => ({ id, name: id, logins }));
  return from('gradescope')(people[0][0], people[0][0], score, { submitters, timing });
};

function seat(handedIn, { sheet, column, ...settings } = {}) {
  const gradebook = sheet && readGradebook(save('export.csv', sheet.join('\n')), { column });
  const notes = [];
  const rows = seatClass(handedIn, {
    settings: parseSettings(settings),
    gradebook,
    onNote: (note) => notes.push(note),
  });
  expect(new Set(rows.map(({ id }) => id)).size).toBe(rows.length);
  const scoreOf = (row) => (row.hashes ? Number(row.hashes.kata) : null);
  const filled = gradebook?.fill(rows.map((row) => ({ ...row, score: scoreOf(row) })));
  return {
    rows,
    notes,
    filled,
    byId: Object.fromEntries(rows.map((row) => [row.id, row])),
    scores: Object.fromEntries(rows.map((row) => [row.id, scoreOf(row) ?? row.outcome])),
    cells:
      filled &&
      parse(filled.bytes)
        .slice(-3)
        .map((row) => row[4]),
  };
}

const CANVAS = [
  'Student,ID,SIS User ID,SIS Login ID,Kata (1)',
  'Points Possible,,,,100',
  '"Example, Ada",101,9001,ada@example.com,',
  '"Sample, Bo",102,9002,bo,',
  '"Tester, Cy",103,101,cy,',
];
const ENGLISH = 'Identifier,Full name,Status,Group,Grade,Maximum Grade,Grade can be changed';
const GERMAN = 'ID,Vollständiger Name,Status,Gruppe,Bewertung,Bestwertung,Kann geändert werden';
const UNKNOWN = 'Azonosító,Teljes név,Állapot,Csoport,Pont,Maximum,Módosítható';
const PEOPLE = [
  'Participant 5,Ada Example,Submitted for grading - 2 hours late,Team Red,,100,Yes',
  'Participant 6,Bo Example,Submitted for grading - Extension granted until: Friday,Team Red,,100,Yes',
  'Participant 7,Cy Example,No submission,Team: Blue,,100,Yes',
];
const WORKSHEET = { sheet: [ENGLISH, ...PEOPLE] };
const RED = { groups: { 'Team Red': ['101', '102'] } };

describe.each([
  ['English', ENGLISH, undefined],
  ['German', GERMAN, 'Bewertung'],
  ['a language that is not known', UNKNOWN, 'Pont'],
])("Moodle's groups, in %s", (_, header, column) => {
  const options = { sheet: [header, ...PEOPLE], column };

  it("give a group's grade to its members, and not to the person with its number", () => {
    const { cells, scores, rows } = seat([moodle('7', 'Team Red', 80)], options);
    expect(cells).toEqual(['80', '80', '']);
    expect(scores).toEqual({ 5: 80, 6: 80, 'participant-7': 'missing' });
    expect(rows.filter((row) => idsOf(row).includes('7')).map(({ id }) => id)).toEqual(['5', '6']);
    expect(rows[1]).toMatchObject({ name: 'Bo Example', dir: 'work/80', origin: { id: '7' } });
  });

  it('are known by names that Moodle has cleaned', () => {
    const { cells } = seat([moodle('5', 'Team Blue', 60), moodle('7', 'Team Red', 80)], options);
    expect(cells).toEqual(['80', '80', '60']);
  });

  it.each([moodle('7', 'Team Green', 10), folder('7', '7', 10)])(
    'fill no cell for $name',
    (work) => {
      const { cells, filled, byId } = seat([moodle('1', 'Team Red', 80), work], options);
      expect(cells).toEqual(['80', '80', '']);
      expect(filled.notInGradebook.map(({ name }) => name)).toEqual([work.name]);
      expect(byId[7].concerns.join()).toMatch(/nobody gets this grade/);
    },
  );

  it('take a plain folder with the name of a group', () => {
    const works = [moodle('1', 'Team Red', 80), folder('Team Blue', 'Team Blue', 10)];
    expect(seat(works, options).cells).toEqual(['80', '80', '10']);
  });

  it('leave a locked row alone', () => {
    const sheet = [header, PEOPLE[0], PEOPLE[1].replace('Yes', 'Nein'), PEOPLE[2]];
    expect(seat([moodle('1', 'Team Red', 80)], { sheet, column }).cells).toEqual(['80', '', '']);
  });
});

describe('Moodle', () => {
  it('of an older version has a folder for each member', () => {
    const works = [moodle('5', 'Team Red-Ada Example', 70), moodle('6', 'Team Red-Bo Example', 70)];
    const { cells, rows } = seat(works, WORKSHEET);
    expect(cells).toEqual(['70', '70', '']);
    expect(rows.slice(0, 2)).toMatchObject([
      { group: { id: 'Team Red' }, origin: { id: '5' }, concerns: [] },
      { group: { id: 'Team Red' }, origin: { id: '6' }, concerns: [] },
    ]);
  });

  it('has no guess made between two groups whose names are cleaned alike', () => {
    const sheet = [ENGLISH, PEOPLE[0], PEOPLE[1].replace('Team Red', 'Team: Red'), PEOPLE[2]];
    expect(seat([moodle('9', 'Team-Red', 70)], { sheet }).cells).toEqual(['', '', '']);
  });

  it("fills no cell for a group's folder from a worksheet that has no groups", () => {
    const sheet = [ENGLISH.replace('Group', 'Department'), ...PEOPLE];
    expect(seat([moodle('7', 'Team Red', 80)], { sheet }).cells).toEqual(['', '', '']);
  });

  it('says how late the work is for each member', () => {
    const { byId } = seat([moodle('1', 'Team Red', 80)], WORKSHEET);
    expect(byId[5].timing).toEqual({ isLate: true, minutesLate: 120 });
    expect(byId[6].timing).toEqual({ isLate: false, minutesLate: 0 });
  });

  it('makes a listed partner as late as the one who handed in', () => {
    const sheet = [ENGLISH.replace('Group', 'Department'), ...PEOPLE];
    const { byId } = seat([moodle('5', 'Ada Example', 80)], { sheet, groups: { A: ['5', '7'] } });
    expect(byId[7]).toMatchObject({ dir: 'work/80', timing: { minutesLate: 120 } });
  });

  it('says whom an adjustment reaches when a group and a person have its number', () => {
    const adjustments = [{ student: '7', points: 1, comment: 'Why' }];
    expect(seat([moodle('7', 'Team Red', 80)], { ...WORKSHEET, adjustments }).notes).toEqual([
      'In the settings, "7" means the group "Team Red". For Cy Example, write "participant-7".',
    ]);
  });

  it('keeps a group as one row without a worksheet, and says so', () => {
    const { scores, notes } = seat([moodle('7', 'Team Red', 80)]);
    expect(scores).toEqual({ 7: 80 });
    expect(notes.join()).toMatch(/--gradebook/);
    expect(seat([moodle('7', 'Ada Teaman', 80)]).notes).toEqual([]);
  });

  it("never takes a group's number for a member of the list", () => {
    const works = [moodle('7', 'Red', 80), moodle('8', 'Green', 10)];
    const { scores } = seat(works, { groups: { Red: ['5', '6'], Blue: ['8'] } });
    expect(scores).toEqual({ 5: 80, 6: 80, 'participant-8': 'missing', 8: 10 });
  });

  it('refuses a list that splits one of its groups', () => {
    expect(() =>
      seat([moodle('1', 'Team Red', 80)], { ...WORKSHEET, groups: { A: ['6', '7'] } }),
    ).toThrow(/Bo Example \(6\) is in "A", but the platform has them in "Team Red"/);
  });
});

describe('Canvas', () => {
  it.each([
    ['ids', ['101', '102']],
    ['logins', ['ADA@example.com', 'bo']],
    ['SIS ids', ['9001', '9002']],
  ])('shares a grade among members who are listed by %s', (_, members) => {
    const { cells, rows, notes } = seat([canvas('102', 'teamred', 80)], {
      sheet: CANVAS,
      groups: { 'Team Red': members },
    });
    expect(cells).toEqual(['80', '80', '']);
    expect(rows).toMatchObject([
      { id: '102', name: 'Sample, Bo', group: { id: 'Team Red' } },
      { id: '101', name: 'Example, Ada', group: { id: 'Team Red' }, origin: { id: '102' } },
      { id: '103', outcome: 'missing' },
    ]);
    expect(notes).toEqual([]);
  });

  it.each([[CANVAS], [undefined]])('says how to get the list of groups', (sheet) => {
    expect(seat([canvas('102', 'teamred', 80)], { sheet }).notes.join()).toMatch(/Roster CSV/);
    expect(seat([canvas('102', 'samplebo', 80)], { sheet }).notes).toEqual([]);
  });

  it('flags work that is named after a group which the list does not put its owner in', () => {
    const { byId } = seat([canvas('103', 'teamred', 80)], { sheet: CANVAS, ...RED });
    expect(byId[103].concerns.join()).toMatch(/names this work after "Team Red"/);
  });

  it("says why anonymous work fills no cell, even if its id is like a student's", () => {
    const origin = { id: '101', entries: [], isAnonymous: true };
    const { cells, notes, scores } = seat([canvas('101', 'Anonymous', 80, { origin })], {
      sheet: CANVAS,
    });
    expect(cells).toEqual(['', '', '']);
    expect(scores).toEqual({ 101: 80 });
    expect(notes.join()).toMatch(/anonymous ids.*download the submissions again/);
  });
});

describe('Gradescope', () => {
  it("is matched by sid or email, and never by Canvas's own number", () => {
    const works = [gradescope(80, [['101'], ['x', 'Ada@example.com']]), gradescope(10, [['102']])];
    const { cells, scores, filled } = seat(works, { sheet: CANVAS });
    expect(cells).toEqual(['80', '', '80']);
    expect(scores).toEqual({ 101: 80, x: 80, 102: 10, 'canvas-102': 'missing' });
    expect(filled.notInGradebook.map(({ id }) => id)).toEqual(['102']);
  });

  it('fills no cell when the sid and the email are two people', () => {
    const work = gradescope(80, [['9002', 'ada@example.com']]);
    expect(seat([work], { sheet: CANVAS }).cells).toEqual(['', '', '']);
  });

  it('gives someone who is on two submissions the later, and flags only them', () => {
    const { scores, rows } = seat([
      gradescope(80, [['a'], ['b']], { at: '2025-10-10T10:00:00Z' }),
      gradescope(60, [['c'], ['b']], { at: '2025-10-10T06:00:00-05:00' }),
    ]);
    expect(scores).toEqual({ a: 80, b: 60, c: 60 });
    expect(rows.map(({ concerns }) => concerns.length)).toEqual([0, 1, 0]);
  });
});

describe('when several members hand in', () => {
  const both = (first, second, settings = RED) =>
    seat([canvas('101', 'a', ...first), canvas('102', 'b', ...second)], settings);
  const at = (day) => ({ timing: { at: `2025-10-${day}T10:00:00` } });

  it('the same work counts once, and is only as late as its first copy', () => {
    expect(both([80, { timing: { isLate: true } }], [80]).rows).toEqual([
      expect.not.objectContaining({ timing: expect.anything() }),
      expect.objectContaining({ dir: 'work/80', concerns: [] }),
    ]);
    expect(both([80, at(12)], [80, at(11)]).rows).toMatchObject([at(11), at(11)]);
  });

  it('work that is handed in again after a worse version is the latest', () => {
    const handedIn = [
      canvas('101', 'a', 80, at(10)),
      canvas('102', 'b', 60, at(11)),
      canvas('103', 'c', 80, at(12)),
    ];
    const { scores, rows } = seat(handedIn, { groups: { Red: ['101', '102', '103'] } });
    expect(scores).toEqual({ 101: 80, 102: 80, 103: 80 });
    expect(rows[1]).toMatchObject({
      ...at(10),
      concerns: [expect.stringContaining('from 103, was')],
    });
  });

  it('the latest of different work is graded, and flagged', () => {
    const { scores, rows } = both([60, at(12)], [80, at(11)]);
    expect(scores).toEqual({ 101: 60, 102: 60 });
    expect(rows[1].concerns.join()).toMatch(/The latest, from 101, was graded. To choose/);
  });

  it.each([
    [{}, {}],
    [at(11), {}],
    [at(11), at(11)],
  ])('different work in no known order is not graded', (first, second) => {
    const { scores, rows } = both([60, first], [80, second]);
    expect(scores).toEqual({ 101: 'ungradable', 102: 'ungradable' });
    expect(rows[0].notes.join()).toMatch(/from 101 and 102. To choose, put a \*/);
  });

  it('a star chooses', () => {
    const { scores } = both([60, at(12)], [80, at(11)], { groups: { A: ['101', '*102'] } });
    expect(scores).toEqual({ 101: 80, 102: 80 });
  });

  it('tests make work different only where they count', () => {
    const tests = { hash: 'other', notes: [], concerns: [] };
    expect(both([80], [80, { tests }]).scores[101]).toBe(80);
    const tracks = { tests: { share: 10 } };
    expect(both([80], [80, { tests }], { ...RED, tracks }).scores[101]).toBe('ungradable');
  });

  it('work that cannot be graded is passed over, and flagged', () => {
    const { scores, rows } = both([0, { outcome: 'ungradable', notes: ['Cut short.'] }], [80]);
    expect(scores).toEqual({ 101: 80, 102: 80 });
    expect(rows[0].concerns).toEqual(['The work from 101 cannot be graded: Cut short.']);
  });
});

describe('a list', () => {
  it('makes every member missing when nobody hands in', () => {
    const { rows } = seat([canvas('103', 'testercy', 80)], { sheet: CANVAS, ...RED });
    const missing = { outcome: 'missing', group: { id: 'Team Red' } };
    expect(rows.slice(1)).toMatchObject([missing, missing]);
  });

  it("takes a folder with the group's name", () => {
    const { scores, rows } = seat([folder('team-red', 'team-red', 80)], RED);
    expect(scores).toEqual({ 101: 80, 102: 80 });
    expect(rows[0].group).toMatchObject({ id: 'team-red', aliases: ['Team Red'] });
  });

  it.each(['7', 'ada'])('keeps the group %s apart from the student with that id', (id) => {
    const { scores, byId } = seat([folder(id, id, 10), folder('bo', 'bo', 80)], {
      groups: { [id]: ['bo', 'cy'], Other: [id] },
    });
    expect(scores).toEqual({ [id]: 10, bo: 80, cy: 80 });
    expect(idsOf(byId.cy)).toEqual(['cy', `group-${id}`]);
  });

  it('names the members whom it cannot check, and suggests an id for a group with no work', () => {
    const { notes } = seat([folder('adele', 'adele', 80)], { groups: { A: ['adle', 'bo'] } });
    expect(notes).toEqual([
      expect.stringMatching(/check their ids: adle, bo/),
      '"A" has no work, and lists "adle". Did you mean "adele"?',
    ]);
  });

  it.each([
    [{ A: ['101', '1022'] }, /"A": Nobody .* "1022". Did you mean "102" \(Sample, Bo\)\?/],
    [{ A: ['101', '102'], B: ['bo'] }, /Sample, Bo \(102\) is in both "A" and "B"/],
    [{ A: ['*101', '*102'] }, /Only one member/],
    [{ A: ['101', '*102'] }, /has the star, but handed nothing in/],
  ])('is refused for %j', (groups, cause) => {
    expect(() => seat([canvas('101', 'a', 80)], { sheet: CANVAS, groups })).toThrow(cause);
  });
});

describe('a CSV of groups', () => {
  const ROSTER = [
    'name,canvas_user_id,user_id,login_id,sections,group_name,canvas_group_id,group_id',
    '"Exämple, Ada",101,9001,ada,A,Team Red,55,',
    '"Sample, Bo",102,9002,bo,A,Team Red,55,',
    '"Tester, Cy",103,101,cy,A,,,',
  ].join('\n');
  const read = (content, work = canvas('102', 'teamred', 80)) =>
    seat([work], { groups: save('groups.csv', content) });

  it.each([
    ["Canvas's roster", ROSTER],
    ['that in Windows-1252', Buffer.from(ROSTER, 'latin1')],
    ['that in UTF-16', Buffer.from(`\ufeff${ROSTER.replace(/,(?! )/g, '\t')}`, 'utf16le')],
    [
      'a title and semicolons',
      'sep=;\r\nGroups, autumn\r\nID;Group\r\n101;Team Red\r\n;\r\n102;team red \r\n',
    ],
    ['ids with a decimal point', 'group,id\nTeam Red,101.0\nTeam Red,102.0'],
    ['no headings', 'Team Red,101\nTeam Red,102'],
    ['no headings, and the ids first', '101;Team Red;\n102;Team Red;'],
  ])('may be %s', (_, content) => {
    const { scores, byId } = read(content);
    expect(scores).toEqual({ 101: 80, 102: 80 });
    expect(byId[101].group.name).toBe('Team Red');
  });

  it("gives names from Canvas's roster, and finds a folder by its login", () => {
    const { rows, notes } = read(ROSTER, folder('bo', 'bo', 80));
    expect(rows).toMatchObject([
      { id: 'bo', name: 'Sample, Bo' },
      { id: '101', name: 'Exämple, Ada', dir: 'work/80' },
    ]);
    expect(notes).toEqual([]);
  });

  it('names the rows that have no group', () => {
    expect(read('group,id\nTeam Red,102\n,101').notes.join()).toMatch(/name no group.*: 3\./);
  });

  it.each([
    ['101,102\n103,104', /which column holds the groups/],
    ['group,first,second\nA,101,102', /No column holds the members/],
    ['group,student,student\nA,101,102', /Several columns/],
    ['group,id\nA,101,102', /Row 2 has more cells/],
    ['group,id\nA,1.01E+11', /Row 2 has "1.01E\+11"/],
    ['group,id\nA,', /Row 2 names no member/],
    ['group,id', /nobody in a group/],
    ['PK\x03\x04', /Save it as CSV/],
  ])('is refused as %j', (content, cause) => {
    expect(() => read(content)).toThrow(cause);
  });
});
