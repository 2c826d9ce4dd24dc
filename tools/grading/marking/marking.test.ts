import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { zipSync } from 'fflate';
import { parseSettings } from '../../assignment/settings';
import { OutFolder } from '../output/out-folder';
import { MarkSheet } from '.';

const RUBRIC = { Names: 4, Cohesion: 6 };
const [KEY, ID, NAME, NAMES, COHESION, COMMENT] = [0, 1, 2, 3, 4, 5];

function work(id, name = `Student ${id}`, more = {}) {
  return { id, name, outcome: 'ready', hashes: { tiles: 'first' }, tests: { hash: '' }, ...more };
}
const [ann, bo] = [work('007', 'Zoë'), work('123456789012', 'Bo')];
const group = { id: 'group-7', name: 'Team Red', members: [ann, bo] };
const team = [ann, bo].map((each) => ({ ...each, group }));

let dir, file;
beforeEach(() => {
  dir = fs.mkdtempSync(path.join(os.tmpdir(), 'boardwork marks-'));
  file = path.join(dir, 'marks.csv');
});
afterEach(() => fs.rmSync(dir, { recursive: true, force: true }));

function run(people = [ann, bo], rubric = RUBRIC, meanwhile = () => undefined) {
  const out = new OutFolder(dir);
  try {
    const settings = parseSettings(rubric ? { marked: { share: 20, rubric } } : {});
    const sheet = new MarkSheet(out, settings, people);
    const marks = people.map((each) => sheet.markingOf(each));
    meanwhile();
    sheet.save();
    const earned = marks.map((each) => each?.earned);
    return { sheet, marks, earned, warnings: sheet.warnings.join('\n') };
  } finally {
    out.close();
  }
}

const read = () => parse(fs.readFileSync(file), { bom: true });
const write = (rows) => fs.writeFileSync(file, stringify(rows));
function edit(change) {
  const rows = read();
  change(rows);
  write(rows);
}
const give = (row, ...cells) => edit((rows) => rows[row].splice(NAMES, cells.length, ...cells));
function marked() {
  run();
  give(1, '3.5', '4', 'Good');
  give(2, '0', '0');
}

it('writes a row for each student with work, and a column for each criterion', () => {
  const { marks } = run([ann, work('9', 'Absent', { outcome: 'missing' })]);
  expect(read()).toEqual([
    ['boardwork key', 'id', 'name', 'Names (out of 4)', 'Cohesion (out of 6)', 'comment'],
    [expect.stringMatching(/^k[\da-f]{12}$/), '007', 'Zoë', '', '', ''],
  ]);
  expect(marks[1]).toBeUndefined();
});

it('takes 0 for a mark, and a blank for none', () => {
  marked();
  expect(run().earned).toEqual([0.75, 0]);
  give(2, '0', '');
  const { marks, earned } = run();
  expect(earned).toEqual([0.75, undefined]);
  expect(marks[1].criteria).toEqual([
    { name: 'Names', points: 0, most: 4 },
    { name: 'Cohesion', points: null, most: 6 },
  ]);
});

it('takes comments without a marked share', () => {
  run([ann, bo], null);
  give(1, 'See me');
  expect(run([ann, bo], null).marks).toEqual([{ criteria: [], comment: 'See me' }, undefined]);
});

describe("a spreadsheet's saving", () => {
  const TEXT = 'Café – “good”,\n"very"; good';
  const in1252 = (text) =>
    Buffer.from(text.replace('–', '\x96').replace('“', '\x93').replace('”', '\x94'), 'latin1');
  const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');

  it.each([
    ['UTF-8 with no mark', ',', Buffer.from, '3.5', 'utf-8'],
    ['semicolons, in Windows-1252', ';', in1252, '3,5', 'utf-8'],
    ['a quoted decimal comma', ',', (text) => `\ufeff${text}`, '3,50', 'utf-8'],
    ['tabs, in UTF-16', '\t', utf16, '3.5', 'utf-16le'],
    ['big-endian UTF-16', '\t', (text) => utf16(text).swap16(), '3.5', 'utf-16be'],
    ['a title, and no last line end', ';', (text) => `Marks\r\n${text.trim()}`, '3,5', 'utf-8'],
  ])('is read, and added to: %s', (_, delimiter, encode, points, after) => {
    run();
    const [header, first, second] = read();
    first.splice(ID, 5, '7', 'Zoë', points, '4', TEXT);
    second.splice(ID, 4, '1.23E+11', 'Bo', '1', '1');
    const sorted = [header, second, first].map((row, at) => [at ? '=1+1' : 'mine', ...row]);
    const options = { delimiter, record_delimiter: 'windows', quoted_match: /\n/ };
    fs.writeFileSync(file, encode(stringify(sorted, options)));

    const before = fs.statSync(file);
    expect(run()).toMatchObject({ earned: [0.75, 0.2], marks: [{ comment: TEXT }, {}] });
    expect(fs.statSync(file)).toMatchObject({ ino: before.ino, mtimeMs: before.mtimeMs });

    const grown = [[ann, bo, work('3-4', '李; "Li"')], { ...RUBRIC, 'Größe, "so"': 2 }];
    run(...grown);
    const text = new TextDecoder(after).decode(fs.readFileSync(file));
    expect(parse(text, { delimiter, relax_column_count: true }).slice(-4)).toEqual([
      [...sorted[0], 'Größe, "so" (out of 2)'],
      [...sorted[1], ''],
      [...sorted[2], ''],
      ['', expect.any(String), '3-4', '李; "Li"', '', '', '', ''],
    ]);
    const bytes = fs.readFileSync(file);
    expect(run(...grown).warnings).toBe('');
    expect(fs.readFileSync(file)).toEqual(bytes);
  });

  it('is read with its header sorted to the bottom', () => {
    marked();
    edit((rows) => rows.reverse());
    run([ann, bo], { ...RUBRIC, More: 1 });
    expect(read().map((row) => row.at(-1))).toEqual(['', '', 'More (out of 1)']);
    expect(run().earned).toEqual([0.75, 0]);
  });

  it('is read with full-width characters, and in scientific format', () => {
    run();
    give(0, 'Names （out of 4）');
    give(1, '３．５', '4.00E+00');
    expect(run().earned).toEqual([0.75, undefined]);
  });

  it("does not give 007's marks to 7", () => {
    run([ann, work('7')]);
    edit((rows) => rows[1].splice(ID, 4, '7', 'Zoë', '4', '6'));
    expect(run([ann, work('7')]).earned).toEqual([1, undefined]);
  });

  it('knows a heading that an old encoding could not hold', () => {
    run([ann], { Имена: 4 });
    edit((rows) => {
      rows[0][NAMES] = '????? (out of 4)';
      rows[1][NAMES] = '1';
    });
    expect(run([ann], { Имена: 4 }).earned).toEqual([0.25]);
  });

  it('guards a formula once, however often the sheet grows', () => {
    const people = [work('=1', '@cmd')];
    run(people, { '-ing': 1 });
    give(1, '1', "'- tidy");
    run([...people, ann], { '-ing': 1 });
    const { marks } = run([...people, ann, bo], { '-ing': 1 });
    expect(read()[0][NAMES]).toBe("'-ing (out of 1)");
    expect(read()[1].slice(ID)).toEqual(["'=1", "'@cmd", '1', "'- tidy"]);
    expect(marks[0]).toMatchObject({ earned: 1, comment: '- tidy' });
  });
});

describe('a regrade', () => {
  it('keeps the marks of someone who leaves, for when they are back', () => {
    marked();
    expect(run([bo, work('3')]).warnings).toContain('are kept: 2 (Zoë)');
    expect(run()).toMatchObject({ earned: [0.75, 0], warnings: '' });
  });

  it.each([
    ['renamed', { Naming: 4, Cohesion: 6 }, 'Naming (out of 4)', 0.75],
    ['out of more', { Names: 9, Cohesion: 6 }, 'Names (out of 9)', 0.5],
  ])('keeps the column of a criterion that is %s, and says so', (_, rubric, heading, earned) => {
    marked();
    const changed = run([ann], rubric);
    expect(changed.earned).toEqual([undefined]);
    expect(changed.warnings).toContain('"Names (out of 4)" is not in the rubric');
    expect(read()[1].slice(NAMES)).toEqual(['3.5', '4', 'Good', '']);
    edit((rows) => (rows[0][NAMES] = heading));
    expect(run([ann], rubric).earned).toEqual([earned]);
  });

  it('keeps a copy before it adds a row', () => {
    marked();
    const before = fs.readFileSync(file);
    run([ann, bo, work('3')]);
    expect(read()).toHaveLength(4);
    expect(fs.readFileSync(path.join(dir, '.boardwork-grading/marks/marks-1.csv'))).toEqual(before);
  });

  it('leaves alone what was saved while it ran', () => {
    run();
    const { warnings } = run([ann, bo, work('3')], RUBRIC, () => give(1, '4', '6'));
    expect(warnings).toContain('saved during this run');
    expect(run().earned).toEqual([1, undefined]);
  });

  it('says when marks have gone', () => {
    marked();
    run();
    give(2, '', '');
    expect(run().warnings).toMatch(/have gone, for Bo \(123456789012\)\. .*marks-1\.csv/);
  });

  it('has a concern about changed work until its row is revised', () => {
    const changed = [{ ...ann, hashes: { tiles: 'second' } }, bo];
    const concerns = () => run(changed).marks.map(({ concern }) => concern);
    marked();
    const standing = [expect.stringContaining('changed since it was marked'), undefined];
    expect(concerns()).toEqual(standing);
    expect(concerns()).toEqual(standing);
    expect(run(changed).earned).toEqual([0.75, 0]);
    give(1, '3.5', '4', 'Good, still');
    expect(concerns()).toEqual([undefined, undefined]);
  });

  it('has no concern about work that changed before it was marked', () => {
    const changed = [{ ...ann, hashes: { tiles: 'second' } }];
    run([ann]);
    run(changed);
    give(1, '1', '1');
    expect(run(changed).marks[0]).toEqual(
      expect.not.objectContaining({ concern: expect.anything() }),
    );
  });
});

describe('a group', () => {
  it.each([
    ['typed', () => ['', '007', '']],
    ['typed, with its zeros lost', () => ['', '7', '']],
    ["copied from the group's", (key) => [key, '007', 'Team Red']],
    ['copied, with its id spoilt', (key) => [key, '7.0E+00', 'Zoë']],
  ])("has one row, and a member's own overrides it: %s", (_, start) => {
    run(team);
    expect(read().map((row) => row[NAME])).toEqual(['name', 'Team Red']);
    give(1, '4', '6', 'For all');
    edit((rows) => rows.push([...start(rows[1][KEY]), '', '1', 'For Zoë']));
    const { marks, sheet } = run(team);
    const shared = { earned: 1, comment: 'For all' };
    expect(marks).toMatchObject([{ earned: 0.5, comment: 'For Zoë' }, shared]);
    expect(sheet.markingOfGroup(group)).toMatchObject(shared);
  });
});

it("does not give a group's marks to a student who later has its id", () => {
  run([{ ...ann, group: { ...group, id: '7' } }]);
  give(1, '4', '6');
  const { earned, warnings } = run([work('7')]);
  expect(earned).toEqual([undefined]);
  expect(warnings).toContain('are kept: 2 (Team Red)');
  edit((rows) => (rows[1][KEY] = ''));
  expect(run([work('7')]).earned).toEqual([1]);
});

describe('a mistake', () => {
  const set = (row, column, text) => (rows) => (rows[row][column] = text);

  it.each([
    [set(1, NAMES, '4.5'), 'Row 2, column D, "Names (out of 4)": 4.5 is over the most, 4.'],
    [set(2, COHESION, '-1'), 'Row 3, column E, "Cohesion (out of 6)": -1 is below 0.'],
    [set(1, NAMES, '03-Apr'), 'Row 2, column D, "Names (out of 4)": "03-Apr" is not a number.'],
    [set(1, NAMES, '0x1'), '"0x1" is not a number.'],
    [set(1, COMMENT, '#NAME?'), 'Row 2, column F, "comment": The spreadsheet took this'],
    [
      set(1, ID, bo.id),
      'Row 2, column B, "id": The id is 123456789012, but the key is that of 007',
    ],
    [
      (rows) => rows.push(rows[1].with(NAMES, '2')),
      /Row 4, column D.*differs from row 2, column D/,
    ],
    [
      (rows) => rows.push(['', '008', '', '1', '1', '']),
      /Row 4, column B.*Nobody has the id "008"/,
    ],
    [(rows) => rows[2].splice(NAMES, 2, '3', '5', '4'), 'Row 3, column G: The row has more cells'],
    [(rows) => rows.push(['', '007', 'Bo', '1', '1', '']), 'This is the id of Zoë. That of Bo is'],
    [set(0, KEY, 'gone'), 'has no column "boardwork key"'],
  ])('is refused by its place, with the file untouched (%#)', (change, message) => {
    marked();
    edit(change);
    const before = fs.readFileSync(file);
    expect(run).toThrow(message);
    expect(fs.readFileSync(file)).toEqual(before);
  });

  it('is not two rows that agree, or a row of averages', () => {
    marked();
    edit((rows) => rows.push(rows[0], rows[1].with(NAMES, '3,50'), ['', '', 'Mean', '9', '9', '']));
    expect(run().earned).toEqual([0.75, 0]);
  });

  it("is a quotation mark that takes in another student's row", () => {
    marked();
    const text = fs.readFileSync(file, 'utf8');
    fs.writeFileSync(file, `${text.replace('Good', '"Good').trimEnd()}Bad"\n`);
    expect(run).toThrow('A quotation mark is not closed');
  });

  it('is a sheet that was filled in with every cell in column A', () => {
    run();
    fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replaceAll('\r\n', ';3;4\r\n'));
    expect(run).toThrow('all its cells in column A');
  });

  it('is a workbook under that name', () => {
    run();
    fs.writeFileSync(file, zipSync({ 'xl/workbook.xml': new Uint8Array() }));
    expect(run).toThrow('is a workbook');
  });

  it('is a missing sheet, once it has had marks', () => {
    run();
    fs.rmSync(file);
    marked();
    run();
    fs.rmSync(file);
    expect(run).toThrow(/has gone, and it had marks.*marks-1\.csv/);
    fs.writeFileSync(file, '');
    expect(run().earned).toEqual([undefined, undefined]);
    expect(read()).toHaveLength(3);
  });
});

it("never writes over someone else's marks.csv", () => {
  new OutFolder(dir).close();
  fs.writeFileSync(file, 'id,name,comment\n007,Zoë,mine\n');
  expect(run([ann], null).warnings).toContain('It was left alone');
  expect(run).toThrow('Rename it');
  expect(fs.readFileSync(file, 'utf8')).toBe('id,name,comment\n007,Zoë,mine\n');
});

it.each([
  [{}, 'at least one criterion'],
  [{ ' ': 1 }, 'Give each criterion a name'],
  [{ Names: 1, 'names ': 2 }, 'the same name'],
  [{ Names: '4' }, 'marked.rubric.Names: Give its most points'],
])('refuses the rubric %j', (rubric, message) => {
  expect(() => run([ann], rubric)).toThrow(message);
});

it("asks whose a row is once a group has come in under that person's number", () => {
  run([work('7', 'Ann')]);
  write([read()[0], ['', '7', '', '1', '1', 'For Ann alone']]);
  const cy = { ...work('5', 'Cy'), group: { id: '7', name: 'Team Red', members: [] } };

  expect(() => run([work('participant-7', 'Ann'), cy])).toThrow('participant-7 is Ann');
});
