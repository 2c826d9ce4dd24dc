import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { Runner } from '../runner';
import { writeAtomically } from '../shared/files';
import { Passes } from './passes';
import { parseSettings } from './settings';
import { assignedKatas } from './steps';
import { vetAssignment } from './vet';

const dir = fs.mkdtempSync(path.join(os.tmpdir(), 'boardwork vet-'));
afterAll(() => fs.rmSync(dir, { recursive: true, force: true }));
afterEach(() => jest.restoreAllMocks());

/** The comment keeps an earlier run's pass from serving. */
function hide(body) {
  const spec = `// ${randomUUID()}
import { Piece } from '@kata/tiles/piece';
it('a secret rule', () => { ${body} });`;
  writeAtomically(path.join(dir, 'tiles', '03-more.spec.ts'), spec);
}

function vet(json, options) {
  const settings = parseSettings({ katas: ['tiles'], hiddenSpecs: { folder: dir }, ...json });
  return vetAssignment(settings, assignedKatas(settings), options);
}

it('refuses a hidden spec that the reference fails, but only in an assigned step', async () => {
  hide("expect(new Piece('Q').getLetter()).toBe('Z');");

  await vet({ steps: { tiles: '1-2' } });
  await vet({ steps: { tiles: '1-3' }, stepWeights: { tiles: { 1: 1, 2: 1, 3: 0 } } });
  await expect(vet({ steps: { tiles: '1-3' } })).rejects.toThrow(
    /fails 1 spec[^]*Step 3, hidden: a secret rule[^]*03-more.spec.ts:3[^]*Expected: "Z"/,
  );
});

it('proves the same content once, with its tracks, and a changed spec again', async () => {
  const json = { steps: { tiles: '1-3' }, tracks: { tests: { share: 5 }, design: { share: 5 } } };
  const run = jest.spyOn(Runner.prototype, 'run');
  hide("expect(new Piece('Q').getLetter()).toBe('Q');");

  await vet(json);
  await vet(json);

  expect(run.mock.calls.map(([{ kata }]) => kata.track)).toEqual([undefined, 'design', 'tests']);
  hide("throw new Error('Oops');");
  await expect(vet({ steps: { tiles: '3' } })).rejects.toThrow('Oops');
});

it('refuses stale stubs, but not work in exercises/', async () => {
  jest
    .spyOn(Passes.prototype, 'unlessPassed')
    .mockImplementation(async ([what], _, prove) => (what === 'stubs' ? prove() : []));
  hide('');
  const withStale = (file) => vet({}, { staleStubs: async () => [file] });

  await withStale('exercises/tiles/piece.ts');
  await expect(withStale('specs/tiles/stubs.json')).rejects.toThrow('stubs of tiles are stale');
});

it('lets a pass stand only for fewer steps and looser limits', async () => {
  const [passes, content] = [new Passes(dir), randomUUID()];
  const first = { steps: [1, 2], timeoutMs: 1000, memoryMb: 512 };
  await passes.unlessPassed(content, first, async () => []);
  const changes = [
    { steps: [2], timeoutMs: 2000 },
    { steps: [3] },
    { timeoutMs: 999 },
    { memoryMb: 256 },
  ];

  const answers = changes.map((change) =>
    passes.unlessPassed(content, { ...first, ...change }, async () => ['ran']),
  );

  expect(await Promise.all(answers)).toEqual([[], ['ran'], ['ran'], ['ran']]);
});
