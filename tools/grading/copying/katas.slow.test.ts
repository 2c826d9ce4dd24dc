import fs from 'node:fs';
import path from 'node:path';
import { disguise } from '../../bench/disguise';
import { independentOf, referenceOf } from '../../bench/solutions';
import { loadKatas, readStubs, SOLUTIONS } from '../../course';
import { Comparison, halfCopied, pairsOf } from './testing/comparison';

const EARLIER = JSON.parse(fs.readFileSync(path.join(SOLUTIONS, 'earlier.json'), 'utf8'));

describe.each(loadKatas().map(({ id }) => id))('%s', (id) => {
  const [stubs, reference, independent] = [readStubs(id), referenceOf(id), independentOf(id)];
  const styles = Object.keys(independent);
  let room;
  beforeEach(() => (room = new Comparison(id)));
  afterEach(() => room.remove());

  it('flags each disguised copy with its source, and no independent solution with another', async () => {
    expect(styles).toHaveLength(4);
    const earlier = Object.entries(EARLIER[id] ?? {});
    const sources = {
      ...independent,
      reference,
      ...Object.fromEntries(earlier.map(([version, files]) => [`reference-${version}`, files])),
    };
    const copies = Object.entries(sources).map(([name, files], seed) => [
      `a-${name}`,
      disguise(files, stubs, seed),
    ]);
    const found = await room.handIn({ ...independent, ...Object.fromEntries(copies) }).run();
    expect(pairsOf(found)).toEqual(
      Object.keys(sources)
        .map((name) => `a-${name} ~ ${name}`)
        .sort(),
    );
    for (const { share } of found.matches) expect(share).toBeGreaterThan(0.9);
  });

  it('flags no independent solution when stretch steps count', async () => {
    const found = await room.handIn(independent).run({ extraCredit: 10 });
    expect(found.notes).toEqual([
      `${id}: compared 4 submissions with each other and the reference.`,
    ]);
    expect(found.matches).toEqual([]);
  });

  it("finds half of the reference among someone's own code and dead code", async () => {
    const [own, other] = Object.values(independent);
    const padding = Object.values(other)
      .join('\n')
      .replace(/^import[^;]*?from .*$/gm, '');
    const padded = (half) =>
      disguise(
        {
          ...halfCopied(id, own, reference, half),
          'padding.ts': `function unused() {\n${padding}\n}`,
        },
        stubs,
        1,
      );
    const found = await room.handIn({ first: padded(0), second: padded(1), blank: stubs }).run();
    expect(pairsOf(found).filter((pair) => pair.endsWith('reference'))).toEqual([
      'first ~ reference',
      'second ~ reference',
    ]);
  });

  it('compares the design track apart, and only where it has a share', async () => {
    const designs = Object.entries(independentOf(id, 'right-tracks.zip'));
    const only = (files) =>
      Object.fromEntries(Object.entries(files).filter(([file]) => file.startsWith('design/')));
    const all = [...designs, ['copy', disguise(reference, stubs, 1)]];
    room.handIn(
      Object.fromEntries(all.map(([name, files]) => [name, { ...stubs, ...only(files) }])),
    );
    const found = await room.run({ tracks: { design: { share: 20 } } });
    expect(found.notes[1]).toMatch('(design track): compared 3 submissions');
    expect(found.matches).toMatchObject([
      { track: 'design', left: { id: 'copy' }, right: { id: 'reference' } },
    ]);
    expect((await room.run()).matches).toEqual([]);
  });
});
