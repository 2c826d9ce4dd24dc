import fs from 'node:fs';
import path from 'node:path';
import { zipSync } from 'fflate';
import { disguise } from '../../bench/disguise';
import { independentOf, referenceOf } from '../../bench/solutions';
import { readStubs } from '../../course';
import { listFiles, remove, writeAtomically } from '../../shared/files';
import { TILES } from './testing/reworded';
import { Comparison, pairsOf } from './testing/comparison';

const STUBS = readStubs('tiles');
const REFERENCE = referenceOf('tiles');
const [OWN, OTHER] = Object.values(independentOf('tiles'));

let room;
beforeEach(() => (room = new Comparison('tiles')));
afterEach(() => room.remove());

it('flags a copy that was reworded as a student would, and points at the lines', async () => {
  const { matches, concerns } = await room
    .handIn({ ann: { ...REFERENCE, ...TILES }, bob: OWN })
    .run();
  expect([...concerns.keys()]).toEqual(['ann']);
  expect(concerns.get('ann')).toEqual([
    expect.stringMatching(/^tiles has code in common: \d+% with the reference solution\./),
  ]);
  const [{ left, right, passages }] = matches;
  const textOf = ({ dir }, { file, from, to }) =>
    fs
      .readFileSync(path.join(dir, file), 'utf8')
      .split('\n')
      .slice(from - 1, to)
      .join('\n');
  expect(
    passages.map((each) => [textOf(left, each.left), textOf(right, each.right)]),
  ).toContainEqual([
    expect.stringMatching(/^ *static createIndices[^]*return out$/),
    expect.stringMatching(/^ *static createIndices[^]*return indices;$/),
  ]);
});

it('flags a copy whose code was moved into one other file', async () => {
  const { 'index.ts': index, ...rest } = disguise(REFERENCE, STUBS, 1);
  const code = Object.entries(rest).filter(([file]) => !file.startsWith('design/'));
  const moved = {
    ...Object.fromEntries(code.map(([file]) => [file, "export * from './all';"])),
    'index.ts': index,
    'all.ts': code.map(([, text]) => text.replace(/^import .*/gm, '')).join('\n'),
  };
  const { matches } = await room.handIn({ ann: moved, bob: OWN }).run();
  expect(matches).toMatchObject([{ left: { id: 'ann' }, right: { id: 'reference' }, share: 1 }]);
});

it('flags all of fifty copies of the reference and fifty of a classmate, in few matches', async () => {
  for (let seed = 0; seed < 50; seed++) {
    room.handIn({ [`r${seed}`]: REFERENCE, [`c${seed}`]: disguise(OWN, STUBS, seed) });
  }
  const { matches, concerns } = await room.handIn({ honest: OTHER }).run();
  expect(concerns.size).toBe(100);
  expect(concerns.has('honest')).toBe(false);
  expect(concerns.get('c7')[0]).toMatch('and much with 47 other submissions');
  expect(matches.filter(({ right }) => right.kind === 'reference')).toHaveLength(50);
  expect(matches.length).toBeLessThanOrEqual(150);
});

it('says nothing of a task that is too small, even of identical code', async () => {
  room.handIn({ ann: REFERENCE, bob: OWN, cat: OWN });
  expect(await room.run({ steps: { tiles: '1-5' } })).toEqual({
    matches: [],
    concerns: new Map(),
    notes: [expect.stringMatching(/^tiles: not compared\./)],
  });
  expect(pairsOf(await room.run({ steps: { tiles: '1-6' } }))).toEqual([
    'ann ~ reference',
    'bob ~ cat',
  ]);
});

it('goes only by the steps that were assigned', async () => {
  room.handIn({ ann: { ...OWN, 'find-words.ts': REFERENCE['find-words.ts'] }, bob: STUBS });
  expect(pairsOf(await room.run({ steps: { tiles: '1-11' } }))).toEqual(['ann ~ reference']);
  const core = await room.run();
  expect(core.matches).toEqual([]);
  expect(core.notes[0]).toMatch(
    'compared 1 submission with each other and the reference. 1 more had too little code',
  );
});

it('counts a group as one, and tells each member of a match with someone else', async () => {
  const group = { id: 'red', name: 'Team Red', members: [] };
  const seat = (works) => works.map((work) => (work.id === 'cat' ? work : { ...work, group }));
  expect((await room.handIn({ ann: OWN, bob: OWN }).run({}, seat)).concerns.size).toBe(0);
  const found = await room.handIn({ cat: OWN }).run({}, seat);
  expect(pairsOf(found)).toEqual(['ann ~ cat']);
  expect(found.concerns.get('bob')[0]).toMatch('100% with cat');
  expect(found.concerns.get('cat')[0]).toMatch('100% with Team Red (red)');
});

it('compares with past terms, as folders or archives, but not those with each other', async () => {
  const zipOf = (top, files) =>
    zipSync(
      Object.fromEntries(
        Object.entries(files).map(([file, text]) => [`${top}/${file}`, Buffer.from(text)]),
      ),
    );
  room.handIn({ ann: disguise(OWN, STUBS, 1), bob: disguise(OTHER, STUBS, 2) });
  room.handIn({ old: OWN, older: OWN }, 'past/autumn');
  writeAtomically(path.join(room.dir, 'past', 'spring.zip'), zipOf('eve/tiles', OTHER));
  writeAtomically(path.join(room.dir, 'past', 'broken.zip'), 'no archive');
  room.handIn({ ann: disguise(OWN, STUBS, 1) }, 'past/this term');
  const found = await room.run({ copying: { pastTerms: 'past' } });
  expect(pairsOf(found)).toEqual([
    'ann ~ autumn/old',
    expect.stringMatching(/^bob ~ spring\.zip\//),
  ]);
  expect(found.notes).toEqual([
    expect.stringMatching(/^broken\.zip, among the past terms, was not compared\./),
    expect.stringMatching(/^Left out of the past terms: 1 submission /),
    expect.stringMatching(/and 3 from past terms\.$/),
  ]);
});

it('notes a file that it cannot read, and compares the rest', async () => {
  const nested = `export const deep = () => ${'('.repeat(50_000)}1${')'.repeat(50_000)};`;
  const found = await room.handIn({ ann: { ...REFERENCE, 'deep.ts': nested }, bob: OWN }).run();
  expect(pairsOf(found)).toEqual(['ann ~ reference']);
  expect(found.notes[1]).toBe(
    'tiles: too large or too deeply nested to compare: tiles/deep.ts of ann.',
  );
});

it('makes a note of a fault', async () => {
  writeAtomically(room.out.cache, 'a file where the folder should be');
  const { matches, notes } = await room.handIn({ ann: OWN, bob: OWN }).run();
  expect(matches).toEqual([]);
  expect(notes).toEqual([expect.stringMatching(/^The code of tiles could not be compared\. ./)]);
});

it('reads only changed work again, and gets over a damaged cache', async () => {
  const first = await room.handIn({ ann: OWN, bob: OWN, cat: OTHER }).run();
  const stored = listFiles(room.out.cache).map((file) => path.join(room.out.cache, file));
  for (const file of stored) fs.writeFileSync(file, '{');
  expect(await room.run()).toEqual(first);

  room.handIn({ cat: REFERENCE });
  const withoutAnn = (works) => (remove(works[0].dir), works);
  expect(pairsOf(await room.run({}, withoutAnn))).toEqual(['ann ~ bob', 'cat ~ reference']);
});
