import fs from 'node:fs';
import path from 'node:path';
import { Project } from '../../student/testing/project';
import { Sources } from './sources';

const project = Project.forEachTest();
const FILE = 'tiles/piece.ts';
const sourcesOf = (text) => {
  project.write('piece.ts', text);
  return new Sources(project.dir, 'tiles');
};
const textOf = ({ html }) => html.join('\n').replace(/<[^>]*>/g, '');

it('reads the files of the work, and nothing else', () => {
  project.write('my.test.ts', 'mine');
  project.write('notes.txt', 'private');
  fs.writeFileSync(path.join(project.dir, 'other.ts'), 'private');
  const sources = sourcesOf('mine');
  const others = ['tiles/notes.txt', 'tiles/../other.ts', 'other.ts', project.path('piece.ts')];

  expect([FILE, 'tiles/my.test.ts'].map((file) => sources.whole(file, 1).html)).toEqual([
    ['mine'],
    ['mine'],
  ]);
  expect(others.filter((file) => sources.whole(file, 1))).toEqual([]);
});

it('knows that an excerpt begins inside a comment, and keeps its text as text', () => {
  const excerpt = sourcesOf('/*\n\n<img>\n*/\n\nlet a;').around({ file: FILE, line: 6 });

  expect(excerpt).toMatchObject({ first: 3, marked: 6, isWhole: false });
  expect(excerpt.html[0]).toBe('<span class="hljs-comment">&lt;img&gt;</span>');
});

it('shows only a part of a very long file, around the line', () => {
  const text = Array.from({ length: 5000 }, (_, at) => `line${at + 1};`).join('\n');
  const { first, html } = sourcesOf(text).whole(FILE, 4000);

  expect([html.length, html[4000 - first]]).toEqual([600, 'line4000;']);
});

it.each([
  '  getLetter(): string {\n    return this.face;\n  }',
  '  getLetter = (): string => {\n    return this.face;\n  };',
  '  getLetter = (): string => this.face;',
  '  public getLetter() { return this.face; }',
])('finds the function that a step asks for, written as %j', (method) => {
  const text = `class Piece {\n  other() {\n    return this.getLetter();\n  }\n${method}\n  last() {\n  }\n}`;
  const excerpt = sourcesOf(text).ranBy({ step: 1, reached: { [FILE]: [2, 5] } });

  expect(textOf(excerpt)).toBe(method.replace('>', '&gt;'));
});

it('follows a line that has moved, and gives up one that has changed', () => {
  const sources = sourcesOf('a();\n\n\n\n  a();');

  expect(sources.follow({ file: FILE, line: 4, source: 'a();' }).line).toBe(5);
  expect(sources.follow({ file: FILE, line: 1, source: 'b();' })).toBeUndefined();
});
