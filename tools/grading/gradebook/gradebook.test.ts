import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { UserError } from '../../shared/user-error';
import { type Grade, readGradebook } from '.';

const dir = fs.mkdtempSync(path.join(os.tmpdir(), 'boardwork test-'));
afterAll(() => fs.rmSync(dir, { recursive: true }));

function open(content: string | Buffer, column?: string) {
  const file = path.join(dir, 'export.csv');
  fs.writeFileSync(file, content);
  return readGradebook(file, { column });
}

function grade(id: string, score: number | null, platform: Grade['platform'] = 'canvas'): Grade {
  return { id, name: 'Example, Ada', platform, score };
}

const canvas = (first = '', second = '') =>
  [
    'Student,ID,SIS User ID,SIS Login ID,Section,Quiz (7),Kata 1 (8),Current Score',
    ',,,,,,Manual Posting,',
    '    Points Possible,,,,,10.00,25.00,(read only)',
    `"Example, Ada",11,007,ada,"A ""1""",9.50,${first},95.00`,
    `"Exämple, Zoë",12,008,zoe,=1+1,EX,${second},`,
    '"Student, Test",99,,1f0c,A,,,',
    '',
  ].join('\n');

const moodle = (first = '', second = '') =>
  [
    '\ufeffIdentifier,"Full name","Email address",Status,Grade,"Maximum grade","Grade can be changed","Feedback comments"',
    `"Participant 21","Ada Example",ada@example.com,Submitted,${first},40.00,Yes,"one\ntwo"`,
    `"Participant 22","Bo Example",bo@example.com,Submitted,${second},40.00,No,`,
    '',
  ].join('\n');

const european = (text: string) =>
  text.replace(/"[^"]*"|,/g, (part) => (part === ',' ? ';' : part)).replace(/(\d)\.(\d)/g, '$1,$2');

describe.each<[string, (text: string) => string | Buffer]>([
  ['as it was exported', (text) => text],
  ['with semicolons and decimal commas', european],
  ['with semicolons and decimal points', (text) => european(text).replace(/(\d),(\d)/g, '$1.$2')],
  ['with quoted decimal commas', (text) => text.replace(/(\d+)\.(\d+)/g, '"$1,$2"')],
  ['with a byte-order mark and CRLF', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['with a translated points row', (text) => text.replace('Points Possible', 'Puntos posibles')],
  ['with CR', (text) => text.replaceAll('\n', '\r')],
  [
    'with blank rows',
    (text) => `\n${text.replace('\ufeff', '').replace(/\n(?=")/g, '\n\n,,,\n')}\n\n`,
  ],
  ['with a title and sep=', (text) => `sep=;\nMy class\n${european(text.replace('\ufeff', ''))}`],
  ['without a last line break', (text) => text.trimEnd()],
  [
    'as UTF-16 with tabs',
    (text) => Buffer.from(`\ufeff${european(text).replaceAll(';', '\t')}`, 'utf16le'),
  ],
  ['as big-endian UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ['as Windows-1252', (text) => Buffer.from(text.replace('\ufeff', ''), 'latin1')],
])('an export saved %s', (_, save) => {
  it('from Canvas changes only in its grades', () => {
    const gradebook = open(save(canvas()), 'Kata 1');
    expect(gradebook.people).toMatchObject([
      { id: '11', name: 'Example, Ada' },
      { id: '12', name: 'Exämple, Zoë' },
    ]);
    const { bytes } = gradebook.fill([grade('11', 66.67), grade('12', 0)]);
    expect(bytes).toEqual(Buffer.from(save(canvas('16.67', '0'))));
  });

  it('from Moodle changes only in its grades', () => {
    const { bytes } = open(save(moodle())).fill([grade('21', 81.25, 'moodle')]);
    expect(bytes).toEqual(Buffer.from(save(moodle('32.5'))));
  });
});

it('agrees with a CSV library about every cell, whatever the cells hold', () => {
  const text = fc.string({ unit: fc.constantFrom(...',;\t"\n\r é=a1') });
  const people = fc.array(fc.tuple(text, text), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(
      people,
      fc.constantFrom(',', ';', '\t'),
      fc.boolean(),
      (cells, delimiter, quoted) => {
        const rows = (points: string) => [
          ['Student', 'ID', 'Kata (1)', 'Notes'],
          ['Points Possible', '', '10', ''],
          ...cells.map(([name, note], index) => [name, String(index), points, note]),
        ];
        const gradebook = open(stringify(rows(''), { delimiter, quoted, quoted_match: /\r/ }));
        const { bytes } = gradebook.fill(gradebook.people.map(({ id }) => grade(id, 50)));
        expect(parse(bytes, { delimiter })).toEqual(rows('5'));
      },
    ),
    { seed: 5, numRuns: 200 },
  );
});

describe('filling', () => {
  it('matches by id and never by name, and lists the unmatched both ways', () => {
    const gradebook = open(canvas(), '8');
    const grades = [grade('13', 100), grade('12', 100)];
    expect(gradebook.fill(grades)).toEqual({
      bytes: Buffer.from(canvas('', '25')),
      written: 1,
      notInGradebook: [{ id: '13', name: 'Example, Ada', platform: 'canvas' }],
      notGraded: [{ id: '11', name: 'Example, Ada' }],
      notes: [],
    });
  });

  it('writes nothing for work without a score', () => {
    const filled = open(canvas('', '20'), '8').fill([grade('11', null), grade('12', null)]);
    expect(filled.bytes.toString()).toBe(canvas('', '20'));
    expect(filled.notes).toEqual(['Exämple, Zoë (12) has no score, and keeps the grade 20.']);
  });

  it('says which grades it replaced', () => {
    const filled = open(canvas('25.00', '3'), '8').fill([grade('11', 100), grade('12', 100)]);
    expect(filled.notes).toEqual(['Exämple, Zoë (12) had the grade 3, and now has 25.']);
  });

  it('leaves excused and locked grades', () => {
    const excused = open(canvas(), 'quiz').fill([grade('12', 50)]);
    expect(excused).toMatchObject({ bytes: Buffer.from(canvas()), written: 0 });
    expect(excused.notes.join()).toMatch(/\(12\) is excused/);
    const locked = open(moodle()).fill([grade('22', 50, 'moodle')]);
    expect(locked).toMatchObject({ bytes: Buffer.from(moodle()), written: 0 });
    expect(locked.notes.join()).toMatch(/\(22\) .* locked/);
  });

  it.each(['N/A', 'n/a', 'Excused'])('leaves %s', (text) => {
    const filled = open(canvas(text), '8').fill([grade('11', 50)]);
    expect(filled).toMatchObject({ bytes: Buffer.from(canvas(text)), written: 0 });
    expect(filled.notes.join()).toMatch(/\(11\) .* left as it is/);
  });

  it.each([
    [(100 * 50) / 56, '50', '44.64'],
    [1.005, '100', '1.01'],
  ])('rounds %d out of %s once', (score, points, text) => {
    const sheet = (cell = '') => canvas(cell).replace('25.00', points);
    const { bytes } = open(sheet(), '8').fill([grade('11', score)]);
    expect(bytes.toString()).toBe(sheet(text));
  });

  it("adds a comment to the instructor's in Moodle, but not in a locked row", () => {
    const grades = ['21', '22'].map((id) => ({
      ...grade(id, 50, 'moodle'),
      comment: 'Say "hi", Ada',
    }));
    const { bytes, written } = open(moodle()).fill(grades);
    const [, ada, bo] = parse(bytes, { bom: true });
    expect(ada[7]).toMatch(/^one\ntwo<p>\[Boardwork\] Say "hi", Ada /);
    expect([ada[4], bo[7], written]).toEqual(['20', '', 1]);
    expect(open(bytes).fill(grades).bytes).toEqual(bytes);
  });

  it.each([
    ['Feedback als Kommentar', /;15;Ja;<p>.*Gut/, []],
    ['Texteingabe online', /;15;Ja$/, [expect.stringMatching(/No comments were filled in/)]],
  ])('writes comments under %s only if they belong there', (heading, row, notes) => {
    const sheet = `ID;Name;Bewertung;Bestwertung;Änderbar;${heading}\nTeilnehmer/in21;Ada;;15;Ja`;
    const filled = open(sheet, 'Bewertung').fill([
      { ...grade('21', 50, 'moodle'), comment: 'Gut' },
    ]);
    expect(filled.bytes.toString()).toMatch(row);
    expect(filled.notes).toEqual(notes);
  });

  it('matches plain folders by login, unless it fits two people', () => {
    const fill = (text: string, ...ids: string[]) =>
      open(text, '8').fill(ids.map((id) => grade(id, 100, 'folders')));
    expect(fill(canvas(), 'ADA', '008').bytes.toString()).toBe(canvas('25', '25'));
    expect(fill(canvas().replace('008', '11'), '11', 'Example, Ada').notInGradebook).toHaveLength(
      2,
    );
    expect(open(moodle()).fill([grade('ada@example.com', 50, 'folders')]).written).toBe(1);
  });

  it('does not choose between two scores for one person', () => {
    const filled = open(canvas(), '8').fill([grade('11', 10), grade('ada', 90, 'folders')]);
    expect(filled.bytes.toString()).toBe(canvas());
    expect(filled.notes.join()).toMatch(/several submissions/);
  });

  it("refuses another platform's ids", () => {
    expect(() => open(canvas(), '8').checkPlatform([grade('11', 1, 'moodle')])).toThrow(
      /work is from Moodle and the gradebook from Canvas/,
    );
  });

  it.each([
    ['"1,000.00"', '1000'],
    ['"1.000,00"', '1000'],
    ['33.3389', '33.3389'],
  ])('gives full marks out of %s', (points, full) => {
    const start = `LastName,FirstName,ID,Kata (1)\nPoints Possible,,,${points}\nExample,Ada,1`;
    expect(
      open(start)
        .fill([grade('1', 100)])
        .bytes.toString(),
    ).toBe(`${start},${full}`);
  });

  it("takes the name of Moodle's column in another language", () => {
    const german = (points: string) =>
      `ID;Vollständiger Name;Status;Bewertung;Bestwertung\nTeilnehmer/in21;Ada Example;;${points};15,00\n`;
    expect(() => open(german(''))).toThrow(/--column: .*"Bewertung"/);
    const filled = open(german(''), 'bewertung').fill([grade('21', 50, 'moodle')]);
    expect(filled.bytes.toString()).toBe(german('7,5'));
  });
});

it.each<[string, string | Buffer, string | undefined, RegExp]>([
  [
    'several assignments',
    canvas(),
    undefined,
    /2 assignments. Choose .*"Quiz \(7\)", "Kata 1 \(8\)"/,
  ],
  ['an unknown assignment', canvas(), 'Current Score', /no assignments called "Current Score"/],
  ['no assignment', 'Student,ID\nA,1', undefined, /no assignment/],
  ['no points row', canvas().replace('Points Possible', ''), '8', /no "Points Possible" row/],
  ['no points', canvas().replace('25.00', '0.00'), '8', /Row 3 .* "0.00"/],
  ['points that could be read two ways', canvas().replace('25.00', '1.000'), '8', /"1.000"/],
  [
    'an id that a spreadsheet rounded',
    canvas().replace(',11,', ',1.1E+17,'),
    '8',
    /Row 4 .*"1.1E\+17"/,
  ],
  ['an id twice', canvas().replace(',12,', ',11,'), '8', /Rows 4 and 5/],
  ['shifted cells', canvas().replace('9.50', '9,50'), '8', /Row 4 has more cells/],
  ['shifted cells that end blank', canvas().replace('=1+1', 'A,B'), '8', /Row 5 has more cells/],
  ['no students', 'Student,ID,Kata (1)\nPoints Possible,,10', undefined, /no students/],
  ['a scale', moodle().replace('Maximum grade', 'Scale'), undefined, /graded in points/],
  ["another of Moodle's columns", moodle(), 'Status', /only the column "Grade"/],
  [
    'a changed identifier',
    moodle().replace('Participant 22', '\x1b[2JBo'),
    undefined,
    /identifier "Bo"/,
  ],
  ['some other table', 'Name,Grade\nAda,1', undefined, /neither a Canvas export/],
  ['nothing', '', undefined, /neither a Canvas export/],
  ['a workbook', 'PK\x03\x04', undefined, /Save it as CSV/],
  ['too many bytes', Buffer.alloc(11 * 1024 * 1024), undefined, /limit of 10 MB/],
])('refuses a gradebook with %s', (_, content, column, cause) => {
  expect(() => open(content, column)).toThrow(cause);
  expect(() => open(content, column)).toThrow(UserError);
});

it('refuses a path that is no file', () => {
  expect(() => readGradebook(dir)).toThrow(/no such file/);
});
