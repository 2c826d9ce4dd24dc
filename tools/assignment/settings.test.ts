import fs from 'node:fs';
import path from 'node:path';
import { DOCS } from '../course';
import { checkAgainstKatas, parseSettings, readSettings } from './settings';
import { Classroom } from '../grading/testing/classroom';

const room = new Classroom();
afterAll(() => room.remove());

it.each([
  [{ extraCredits: 5 }, 'Unrecognized key: "extraCredits"'],
  [{ style: { share: 150 } }, 'style.share'],
  [{ tracks: { test: { share: 10 } } }, 'Unrecognized key: "test"'],
  [{ tracks: { tests: { share: -1 } } }, 'tracks.tests.share'],
  [{ tracks: { design: { share: 33.333 } } }, 'two decimals'],
  [{ style: { share: 15 }, tracks: { tests: { share: 40 }, design: { share: 50 } } }, 'up to 105'],
  [{ stepWeights: { tile: { 1: 1 } } }, 'Did you mean tiles?'],
  [{ stepWeights: { tiles: { 1: 1 } } }, 'Every core step needs a weight'],
  [{ stepWeights: { tiles: { 99: 1 } } }, 'has no step 99'],
  [{ adjustments: [{ student: 1, points: 5 }] }, 'adjustments[0].comment: Say why'],
  [{ adjustments: [{ student: 1, points: 5, score: 5, comment: 'x' }] }, 'Give either'],
  [{ hiddenSpecs: { folder: 'nowhere' } }, 'is not a folder'],
  [{ style: { share: 50 }, marked: { share: 60, rubric: { Names: 1 } } }, 'marking add up to 110'],
  [{ katas: ['tile'] }, 'katas: There is no kata called "tile"'],
  [{ katas: ['chess'], steps: { tiles: '1' } }, 'tiles is not among "katas"'],
  [{ steps: { tiles: '1-99' } }, 'steps.tiles: tiles has no step'],
  ...['5-1', '', '1 to 5', '0-3', '1-', [], [1.5], [0], 5].map((tiles) => [
    { steps: { tiles } },
    'steps.tiles',
  ]),
  [{ steps: { tiles: '1-2' }, stepWeights: { tiles: { 1: 1 } } }, 'Missing: 2.'],
  [{ steps: { tiles: '1' }, stepWeights: { tiles: { 1: 0, 2: 1 } } }, 'Every weight is 0'],
  [[], 'top level'],
])('refuses %j', (json, message) => {
  expect(() => parseSettings(json, room.dir)).toThrow(message);
});

it.each([
  ['tiles/more.spec.ts', 'should be named'],
  ['tiles/99-more.spec.ts', 'which tiles does not have'],
  ['tile/01-more.spec.ts', 'not named after a kata'],
])('refuses the hidden spec %s, which would never run', (file, message) => {
  const folder = message.replaceAll(' ', '-');
  room.write(`${folder}/${file}`, '');

  expect(() => parseSettings({ hiddenSpecs: { folder } }, room.dir)).toThrow(message);
});

it('refuses a helper of the hidden specs that the sandbox would not show', () => {
  room.write('stray/tiles/01-more.spec.ts', '');
  room.write('stray/helper.ts', '');

  expect(() => parseSettings({ hiddenSpecs: { folder: 'stray' } }, room.dir)).toThrow(
    'helper.ts should be in',
  );
});

it('wants weights for every graded kata, or for none', () => {
  const settings = { stepWeights: { one: { 1: 1 } } };

  expect(() => checkAgainstKatas(settings, [{ id: 'two' }])).not.toThrow();
  expect(() => checkAgainstKatas(settings, [{ id: 'one' }, { id: 'two' }])).toThrow(
    'two is graded too',
  );
});

it('refuses a share for a track that a graded kata lacks', () => {
  const check = (share) => () =>
    checkAgainstKatas(parseSettings({ tracks: { design: { share } } }), [{ id: 'bare' }]);

  expect(check(0)).not.toThrow();
  expect(check(5)).toThrow('bare is graded, but it has no design track');
});

it('reads a file as Notepad saves it, and names the line of a slip', () => {
  fs.writeFileSync(room.path('good.json'), '\ufeff{\r\n"extraCredit": 5\r\n}', 'utf16le');
  room.write('bad.json', '{\n"extraCredit": 5,\n}');

  expect(readSettings(room.path('good.json')).extraCredit).toBe(5);
  expect(() => readSettings(room.path('bad.json'))).toThrow('near line 3');
});

it('accepts the examples in the guide', () => {
  const guide = fs.readFileSync(path.join(DOCS, 'assignments.md'), 'utf8');
  const examples = [...guide.matchAll(/```json\r?\n([^]*?)```/g)].map(([, text]) =>
    JSON.parse(text),
  );
  room.write('hidden/tiles/01-more.spec.ts', '');

  expect(examples.map((json) => parseSettings(json, room.dir))).not.toEqual([]);
});
