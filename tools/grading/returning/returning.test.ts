import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { unzipSync } from 'fflate';
import { extract } from 'tar';
import ts from 'typescript';
import { parseSettings } from '../../assignment/settings';
import { MarkSheet } from '../marking';
import { OutFolder } from '../output/out-folder';
import { keepGroupFeedback, writeFeedbackZip } from '.';

let dir, out;
beforeEach(() => {
  dir = fs.mkdtempSync(path.join(os.tmpdir(), 'boardwork returning-'));
  out = new OutFolder(dir);
});
afterEach(() => fs.rmSync(dir, { recursive: true, force: true }));

const textFor = (id) => `\ufeffFeedback for Zoë ${id}\n\n  */ a\u2028b\n`;

function row(platform, id, entries, more = {}) {
  const feedbackFile = `feedback/${id}.txt`;
  out.write(feedbackFile, [textFor(id)]);
  const origin = entries && { id, entries };
  const score = { total: 50, adjustments: [] };
  const outcome = entries ? 'graded' : 'missing';
  return { id, name: `N${id}`, platform, outcome, notes: [], score, feedbackFile, origin, ...more };
}

function returned(rows) {
  const { isWritten, notes } = writeFeedbackZip(rows, out);
  const bytes = isWritten ? fs.readFileSync(path.join(dir, 'feedback.zip')) : undefined;
  const entries = Object.entries(bytes ? unzipSync(bytes) : {});
  const [names, files] = [entries.map(([name]) => name), entries.map(([, at]) => Buffer.from(at))];
  return { bytes, names, files, notes };
}

/** Canvas splits at underscores, and takes the first two numbers for the user and the attachment. */
function asCanvasReads(name) {
  const parts = name.split('_').filter((part) => part !== 'LATE');
  if (parts[0] === 'anon') return { anonymous: parts[1], attachment: parts[2] };
  const [user, attachment] = parts.filter((part) => /^\d+$/.test(part));
  return { user, attachment: parts.at(-1).startsWith('link') ? undefined : attachment };
}

/** Moodle splits a folder's name at underscores, and needs the id second and then the plug-in. */
function asMoodleReads(name) {
  const [folder, ...rest] = name.split('/');
  const [, id, type, plugin] = folder.split('_');
  return { id, plugin: `${type}_${plugin}`, file: rest.join('/') };
}

describe('Canvas', () => {
  it.each([
    [['doejane_103_456_submission.zip'], '456'],
    [['doejane_LATE_103_456_hw_103_1_link.zip'], '456'],
    [['team_2_103_456_submission.zip'], '456'],
    [['team_103_103_456_submission.zip'], '456'],
    [['2_103_456_a.zip'], '456'],
    [['anon_103_456_a.zip'], '456'],
    [['_103_456_a.zip'], '456'],
    [['doe_103_99_a.zip', 'doe_103_100_a-1.zip'], '100'],
    [['doe_103_7_notes.pdf', 'doe_103_5_piece.ts', 'doe_103_6_piece-1.ts'], '6'],
  ])('finds the user and the attachment of %j', (entries, attachment) => {
    const { names } = returned([row('canvas', '103', entries)]);
    expect(names.map(asCanvasReads)).toEqual([{ user: '103', attachment }]);
  });

  it('finds an anonymous student', () => {
    const origin = { id: 'aB3x9', entries: ['LATE_anon_aB3x9_456_a.zip'], isAnonymous: true };
    const { names } = returned([row('canvas', 'aB3x9', [], { origin })]);
    expect(names.map(asCanvasReads)).toEqual([{ anonymous: 'aB3x9', attachment: '456' }]);
  });

  function untar(bytes) {
    fs.writeFileSync(path.join(dir, 'a.tar'), bytes);
    extract({ file: path.join(dir, 'a.tar'), cwd: dir, sync: true, strict: true });
    return fs.readFileSync(path.join(dir, 'feedback.txt'));
  }

  it.each([
    ['work.ZIP', (bytes) => unzipSync(bytes)['feedback.txt']],
    ['work.tar.gz', (bytes) => untar(gunzipSync(bytes))],
    ['work.tar-1.gz', (bytes) => untar(gunzipSync(bytes))],
    ['work.tgz', (bytes) => untar(gunzipSync(bytes))],
    ['work.tar', untar],
    ['piece.ts.gz', gunzipSync],
    ['piece.ts.txt', (bytes) => bytes],
  ])('gets feedback that opens as %s', (name, open) => {
    const { files } = returned([row('canvas', '1', [`doe_1_2_${name}`])]);
    expect(Buffer.from(open(files[0])).toString()).toBe(textFor('1'));
  });

  it('gets feedback for a .ts file that is all comments', () => {
    const text = returned([row('canvas', '1', ['doe_1_2_piece.ts'])]).files[0].toString();
    expect(text).toContain('\n// Feedback for Zoë 1\n');
    expect(ts.createSourceFile('a.ts', text, ts.ScriptTarget.Latest).statements).toHaveLength(0);
  });

  it('lists those with nothing to attach feedback to', () => {
    const { names, notes } = returned([
      row('canvas', '1', ['a_1_2_a.zip']),
      row('canvas', '2', ['b_2_text.html']),
      row('canvas', '3', ['c_3_4_work.rar']),
      row('canvas', '4'),
      row('folders', '5', ['e_5_6_added.zip']),
    ]);
    expect(names).toEqual(['a_1_2_feedback.zip']);
    expect(notes).toEqual([expect.stringMatching(/: N2 \(2\); N3 \(3\); N4 \(4\); N5 \(5\)\.$/)]);
  });
});

it.each([
  ['Zoë Example_12_assignsubmission_file', 'Zoë Example_12_assignsubmission_file'],
  ['Ann_12_assignsubmission_file_', 'Ann_12_assignsubmission_file_'],
  ['team_3_12_assignsubmission_file_piece.ts', 'team 3_12_assignsubmission_file_'],
  ['..\\a:b*_12_assignsubmission_onlinetext', 'a b_12_assignsubmission_file'],
])('names a folder that Moodle reads, for %s', (entry, folder) => {
  const { names, files } = returned([row('moodle', '12', [entry])]);
  expect(names).toEqual([`${folder}/feedback.txt`]);
  expect(asMoodleReads(names[0])).toEqual({
    id: '12',
    plugin: 'assignsubmission_file',
    file: 'feedback.txt',
  });
  expect(files[0].toString()).toBe(textFor('12'));
});

it('names one folder for Brightspace, however many attempts there were', () => {
  const entries = [10, 11].map((day) => `10001-500001 - Ada Example - Oct ${day}, 2025 1022 AM`);
  expect(returned([row('brightspace', '10001', entries)]).names).toEqual([
    '10001-500001 - Ada Example/feedback.txt',
  ]);
});

it.each([
  ['blackboard', 'Blackboard has no bulk upload'],
  ['gradescope', 'Gradescope has no bulk upload'],
  ['folders', 'plain folders'],
])('writes no zip for %s, and says so', (platform, reason) => {
  expect(returned([row(platform, '1', ['a'])]).notes).toEqual([expect.stringContaining(reason)]);
  expect(fs.existsSync(path.join(dir, 'feedback.zip'))).toBe(false);
});

it('holds back those whose marks are awaited', () => {
  const { names, notes } = returned([
    row('canvas', '1', ['a_1_2_a.zip'], { score: { total: null, soFar: 0 } }),
    row('canvas', '2', ['b_2_3_a.zip'], { score: { total: null }, outcome: 'ungradable' }),
  ]);
  expect(names).toEqual(['b_2_3_feedback.zip']);
  expect(notes).toEqual([expect.stringMatching(/awaited: N1 \(1\)\.$/)]);
});

it('writes the same bytes at any time, and in any order', () => {
  const rows = ['zip', 'tgz', 'ts'].map((end, at) =>
    row('canvas', `${at}`, [`a_${at}_9_a.${end}`]),
  );
  const first = returned(rows).bytes;
  jest.useFakeTimers({ now: new Date(2031, 5, 6) });
  try {
    expect(returned(rows.toReversed()).bytes).toEqual(first);
  } finally {
    jest.useRealTimers();
  }
});

describe('a group', () => {
  const members = ['21', '22'].map((id) => ({ id, name: `N${id}` }));
  const group = { id: 'group-7', name: 'Team Red', aliases: ['Reds'], members };

  function team(platform, origin, timings = {}) {
    const adjustments = [
      { student: '21', points: 5, comment: 'Was in hospital' },
      { student: 'Reds', points: -1, comment: 'Wrong folder' },
    ];
    const settings = parseSettings({ adjustments });
    const rows = members.map(({ id }) =>
      row(platform, id, [], { group, origin, timing: timings[id] }),
    );
    fs.writeFileSync(
      path.join(dir, 'marks.csv'),
      'boardwork key,id,comment\n,group-7,Good work\n,21,You did little\n',
    );
    const markSheet = new MarkSheet(out, settings, rows);
    for (const each of rows) {
      const own = { marks: { katas: [] }, lateness: { text: 'With your extension', penalty: 0 } };
      const marking = markSheet.markingOf(each);
      keepGroupFeedback({ ...each, ...own, marking }, { katas: [], settings, markSheet, out });
    }
    return rows;
  }
  const inMoodle = () => team('moodle', { id: '7', entries: ['Team Red_7_assignsubmission_file'] });

  it("gets one file under its own id, with nothing that is one member's", () => {
    const { names, files, notes } = returned(inMoodle());
    expect(names.map((name) => asMoodleReads(name).id)).toEqual(['7']);
    expect(files[0].toString()).toMatch(/Feedback for Team Red[^]*Wrong folder[^]*Good work/);
    expect(files[0].toString()).not.toMatch(/hospital|little|extension/);
    expect(notes).toEqual([]);
  });

  it.each(['21', '22'])('is as late as a member with no extension in Moodle, such as %s', (id) => {
    const origin = { id: '7', entries: ['Red_7_assignsubmission_file'] };
    const { files } = returned(team('moodle', origin, { [id]: { isLate: true, minutesLate: 90 } }));
    expect(files[0].toString()).toContain('Lateness');
  });

  it('waits for every member', () => {
    const [first, second] = inMoodle();
    expect(returned([first, { ...second, score: { total: null, soFar: 3 } }]).names).toEqual([]);
  });

  it("is named when its file goes by one member's hand-in", () => {
    const { names, notes } = returned(team('canvas', { id: '21', entries: ['red_21_5_a.zip'] }));
    expect(names).toEqual(['red_21_5_feedback.zip']);
    expect(notes).toEqual([expect.stringMatching(/team-mate's hand-in.*: N22 \(22\)\.$/)]);
  });
});
