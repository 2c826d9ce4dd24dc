import { referenceOf } from '../../bench/solutions';
import { declarationsOf, neededBy, parse } from './declarations';
import { Comparison, pairsOf } from './testing/comparison';
import { findingsFor } from './findings';
import { referenceSides } from './sides';
import { tokensOf } from './tokens';

describe('tokens', () => {
  const textsOf = (code) => {
    const file = parse('a.ts', code);
    return tokensOf(file, file).map(({ text }) => text);
  };

  it.each([
    ['if (a) b();', 'if ((x)) { /* why */ y() }'],
    ["const a: string = 'one';", 'let b = `two` as Word'],
    ['a.map((b) => b + 1)', 'a.map(function (c: number): number { return c + 1; })'],
    ['a > b.c && d === 1', 'x!.y < z && w == 1'],
    ['{ return f(a + 1); }', '{ let unused = 0; return f(a + ONE); }'],
    ['Board.check(Board.SIZE)', 'check(SIZE)'],
    ['i++', 'j += 1'],
    ['f({ a })', 'this.g({ a: b })'],
    ['throw new Error(`No ${a}.`)', "throw new RangeError('bad')"],
  ])('are the same for %s and %s', (one, other) => expect(textsOf(one)).toEqual(textsOf(other)));

  it.each([
    ['{ const b = f(); return b; }', '{ return b; }'],
    ['a + b', 'a - b'],
    ['a.map(f)', 'a.filter(f)'],
    ['if (a) b();', 'while (a) b();'],
  ])('differ for %s and %s', (one, other) => expect(textsOf(one)).not.toEqual(textsOf(other)));
});

it('keeps what the assigned steps lead to, through aliases too', () => {
  const read = (code) => declarationsOf(parse('a.ts', code));
  const stubs = read("class A { one() { todo('k', 1); } two() { todo('k', 2); } }");
  const work = read(`
    import { helper as alias } from './elsewhere';
    class A { one = () => alias(new B()); two() { later(); } }
    class B { constructor() {} toString() {} unused() {} }
    function helper() {}
    function later() {}
    function dead() {}`);
  expect(neededBy(stubs, [1])(work).map(({ fullName }) => fullName)).toEqual([
    'alias',
    'A.one',
    'B.constructor',
    'B.toString',
    'helper',
  ]);
});

describe('a comparison', () => {
  const reference = referenceOf('tiles');
  let room;
  beforeEach(() => (room = new Comparison('tiles').handIn({ ann: reference, bob: reference })));
  afterEach(() => room.remove());

  it('goes on when the folder of past terms is missing', async () => {
    const found = await room.run({ copying: { pastTerms: 'gone' } });
    expect(pairsOf(found)).toEqual(['ann ~ reference', 'bob ~ reference']);
    expect(found.notes[0]).toMatch(/^Past terms were not compared: there is nothing at .*gone\.$/);
  });

  it('can be turned off', async () => {
    const found = await room.run({ copying: { enabled: false } });
    expect(found).toMatchObject({ matches: [], notes: [expect.stringMatching('turn that off')] });
  });

  it('leaves out code that a page prints', async () => {
    const sides = referenceSides('tiles', room.out.scratch);
    const isEnough = async (printed) => {
      const task = { kataId: 'tiles', track: 'design' as const, steps: [], stubs: [], printed };
      return (await findingsFor(task, sides, room.out))[0].isEnough;
    };
    expect(await isEnough([])).toBe(true);
    expect(await isEnough(Object.values(reference))).toBe(false);
  });
});
