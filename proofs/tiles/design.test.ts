import { checkVariant } from '../../tools/runner/testing/variant';

const PATIENCE = 120_000;

/** The specs that an edited solution loses, each as its step and whether it is a design spec. */
async function lossesOf(edits) {
  const { specs } = await checkVariant('tiles', edits);
  return specs
    .filter(({ status }) => status !== 'passed')
    .map(
      ({ step, group, title }) =>
        `${step} ${group.includes('design') ? 'design' : 'rule'}: ${title}`,
    );
}

it(
  'right answers from open state, repeated code and eager loops lose design specs only',
  async () => {
    const losses = await lossesOf({
      'piece.ts': [
        ['private readonly face', 'face'],
        [
          'private static readonly TILE_SET: Readonly<Record<string, Kind>>',
          'static readonly TILE_SET',
        ],
      ],
      'wildcard-piece.ts': [
        ['private standsFor', 'standsFor'],
        [
          '  constructor() {',
          '  override getValue() { return Piece.getValue(this.face); }\n  constructor() {',
        ],
      ],
      'permute.ts': [
        ['private upcoming', 'upcoming'],
        [
          'while (this.hasMoreElements()) yield this.nextElement();',
          'const all = []; while (this.hasMoreElements()) all.push(this.nextElement()); yield* all;',
        ],
      ],
      'find-words.ts': [
        ['Permute.createIndices(rack.length)', 'rack.map(() => [...table.keys()])'],
      ],
    });

    expect(losses).toEqual([
      '1 design: does not let outside code change its letter',
      '3 design: does not let outside code change its tables',
      '4 design: is a Piece that overrides what differs, and repeats nothing',
      '4 design: lets outside code change its letter only through setLetter',
      '6 design: does not let outside code change its place',
      '7 design: is lazy: a loop that is left early takes no more than it was given',
      '10 design: is built on the table and the indices',
    ]);
  },
  PATIENCE,
);

it(
  'a base class that branches on letters and on its subclass loses design specs only',
  async () => {
    const losses = await lossesOf({
      'piece.ts': [
        ['private readonly face', 'protected face'],
        [
          'return Piece.TILE_SET[Piece.toFace(letter)].value;',
          `const face = Piece.toFace(letter);
           if (face === '?') return 0;
           if ('DG'.includes(face)) return 2;
           if ('BCMP'.includes(face)) return 3;
           if ('FHVWY'.includes(face)) return 4;
           if (face === 'K') return 5;
           return 'JX'.includes(face) ? 8 : 'QZ'.includes(face) ? 10 : 1;`,
        ],
        [
          'getValue(this.face)',
          "getValue(this.constructor.name === 'WildcardPiece' ? '?' : this.face)",
        ],
        [
          'getCount(this.face)',
          "getCount(this.constructor.name === 'WildcardPiece' ? '?' : this.face)",
        ],
      ],
      'wildcard-piece.ts': `
        import { Piece } from './piece';
        export class WildcardPiece extends Piece {
          constructor() { super('?'); }
          setLetter(letter: string): void { this.face = Piece.toLetter(letter); }
        }`,
    });

    expect(losses).toEqual([
      '3 design: keeps the numbers in tables, not in a chain of branches',
      '4 design: is a Piece that overrides what differs, and repeats nothing',
      '4 design: needs no special treatment inside Piece',
    ]);
  },
  PATIENCE,
);

it(
  'a protected letter, a shared read-only table, # fields and a hand-made iterator lose nothing',
  async () => {
    const losses = await lossesOf({
      'piece.ts': [
        ['private readonly face', 'protected face'],
        ['private static readonly TILE_SET', 'static readonly TILE_SET'],
      ],
      'wildcard-piece.ts': `
        import { Piece } from './piece';
        export class WildcardPiece extends Piece {
          constructor() { super('?'); }
          setLetter(letter: string): void { this.face = Piece.toLetter(letter); }
          override getValue(): number { return 0; }
          override getCount(): number { return Piece.getCount('?'); }
        }`,
      'permute.ts': [
        [
          'private upcoming: number[] | null;',
          `#place: number[] | null = null;
           private get upcoming() { return this.#place; }
           private set upcoming(place) { this.#place = place; }`,
        ],
        ['*[Symbol.iterator]', '[Symbol.iterator]'],
        [
          'while (this.hasMoreElements()) yield this.nextElement();',
          `return {
             next: () => this.hasMoreElements() ? { value: this.nextElement() } : { done: true, value: undefined },
           };`,
        ],
      ],
    });

    expect(losses).toEqual([]);
  },
  PATIENCE,
);
