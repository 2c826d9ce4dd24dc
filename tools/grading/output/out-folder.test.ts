import fs from 'node:fs';
import { Classroom } from '../testing/classroom';
import { feedbackNames } from './feedback-names';
import { OutFolder } from './out-folder';

let room;
beforeEach(() => (room = new Classroom()));
afterEach(() => room.remove());

function run(files) {
  const out = new OutFolder(room.path('out'));
  for (const [name, text] of Object.entries(files)) out.write(name, [text]);
  out.removeStale();
  out.close();
  return out;
}

it.each(['grades.csv', 'feedback/notes.txt'])("refuses a folder with someone else's %s", (name) => {
  room.write(`out/${name}`, 'mine');

  expect(() => run({ 'grades.csv': 'new' })).toThrow('the grader did not write it');
  expect(room.outputs()).toEqual({ [name]: 'mine' });
});

it('removes its own stale files, and no others', () => {
  room.write('out/syllabus.txt', 'mine');
  run({ 'feedback/a.txt': 'a', 'feedback/b.txt': 'b', 'gradebook-filled.csv': 'old' });
  room.write('out/feedback/notes.txt', 'mine');
  room.write('out/feedback/copy of b.txt', 'b');
  run({ 'feedback/a.txt': 'a again' });

  expect(room.outputs()).toEqual({
    'syllabus.txt': 'mine',
    'feedback/notes.txt': 'mine',
    'feedback/copy of b.txt': 'b',
    'feedback/a.txt': 'a again',
  });
});

it('keeps every version of a file that was edited by hand', () => {
  run({ 'grades.csv': 'first' });
  room.write('out/grades.csv', 'my edit');
  expect(run({ 'grades.csv': 'second' }).setAside).toEqual(['edited/1/grades.csv']);
  room.write('out/grades.csv', 'my next edit');
  run({ 'grades.csv': 'third' });

  expect(room.outputs()).toEqual({
    'grades.csv': 'third',
    'edited/1/grades.csv': 'my edit',
    'edited/2/grades.csv': 'my next edit',
  });
});

it('shows the old file, and no part of the new, until the new one is whole', () => {
  run({ 'results.json': 'old' });
  const seen = [];
  function* pieces() {
    yield 'half';
    seen.push(room.outputs());
    yield ' and half';
  }
  new OutFolder(room.path('out')).write('results.json', pieces());

  expect(seen).toEqual([{ 'results.json': 'old' }]);
  expect(room.outputs()).toEqual({ 'results.json': 'half and half' });
});

it('refuses a folder that another run is using', () => {
  fs.mkdirSync(room.path('out', '.boardwork-grading', `run-${process.ppid}`), { recursive: true });

  expect(() => run({})).toThrow('is already grading');
});

it('gives each student a feedback file that is safe, and distinct on every system', () => {
  const ids = [
    'Ann',
    'ann',
    'a/n',
    'a.n',
    '..',
    '<>',
    'CON',
    '=1+1',
    '-rf',
    '\x1b[2J',
    '𠮷'.repeat(300),
  ];
  const names = feedbackNames(ids.map((id) => ({ id, name: id })));

  expect(new Set(names.map((name) => name.toLowerCase())).size).toBe(ids.length);
  for (const name of names) {
    expect(name).toMatch(/^feedback\/(?!con\.|-)[\p{L}\p{N}_-]+\.txt$/u);
    expect(Buffer.byteLength(name)).toBeLessThan(255);
  }
  expect(feedbackNames([{ id: '12', name: 'Zoë Example' }])).toEqual([
    'feedback/zoë-example-12.txt',
  ]);
});
