import { findKata } from '../../tools/course';
import { Runner } from '../../tools/runner';
import { inScratchFolder, writeVariant } from '../../tools/runner/testing/variant';
import { CORE_ONLY } from './core-only';

const kata = findKata('chess');
const CORE = kata.steps.filter(({ tier }) => tier === 'core').map(({ number }) => number);
const runner = new Runner({ keepWarm: true });
afterAll(() => runner.close());

const check = (edits, steps = undefined) =>
  inScratchFolder((dir) => {
    writeVariant(dir, 'chess', edits);
    return runner.run({ kata, dir, steps });
  });

/** The specs that an edited solution loses, each as its step and whether it is a design spec. */
async function lossesOf(edits, steps = CORE) {
  const { specs } = await check(edits, steps);
  return specs
    .filter(({ status }) => status !== 'passed')
    .map(
      ({ step, group, title }) =>
        `${step} ${group.includes('design') ? 'design' : 'rule'}: ${title}`,
    );
}

it('a core-only solution with other internals and a JSON file gets all the core and no extra credit', async () => {
  const { specs } = await check(CORE_ONLY);

  const surprises = specs.filter(({ tier, status }) => (status === 'passed') !== (tier === 'core'));
  expect(surprises.map(({ id, message }) => `${id} ${message}`)).toEqual([]);
  expect(specs.filter(({ tier }) => tier === 'core').length).toBeGreaterThan(0);
});

it('a middle class of its own for the sliding pieces keeps every point', async () => {
  const slider = [
    ["{ ChessPiece } from './chess-piece'", "{ Slider } from './slider'"],
    ['extends ChessPiece', 'extends Slider'],
  ];
  const losses = await lossesOf({
    'slider.ts':
      "import { ChessPiece } from './chess-piece'; export abstract class Slider extends ChessPiece {}",
    'chess-rook.ts': slider,
    'chess-bishop.ts': slider,
    'chess-queen.ts': slider,
  });

  expect(losses).toEqual([]);
});

it('a game that switches on the class of a piece loses design specs only', async () => {
  const losses = await lossesOf(
    {
      'chess-game.ts': [
        [
          'import type { ChessPiece }',
          "import { ChessRook } from './chess-rook';\nimport type { ChessPiece }",
        ],
        ['import { NoPieceError,', 'import { WrongPatternError, NoPieceError,'],
        [
          'const move = planMove(',
          `if (piece instanceof ChessRook) {
             if (row !== newRow && column !== newColumn) throw new WrongPatternError('Not straight.');
           } else if (!/^Chess/.test(piece.constructor.name)) throw new NoPieceError('What is that?');
           const move = planMove(`,
        ],
      ],
    },
    [8, 9, 10, 11],
  );

  expect(losses).toEqual([
    '9 design: works with a kind of piece that it has never heard of',
    '9 design: asks the piece how it moves, and does not go by its class',
  ]);
});

it('right moves from open state, an overridden move and special cases lose design specs only', async () => {
  const losses = await lossesOf({
    'chess-piece.ts': [
      ['readonly color: Color', 'color: Color'],
      [
        'isPathClear(this.board, this, target)',
        "(!['ChessRook', 'ChessBishop', 'ChessQueen', 'ChessPawn'].includes(this.constructor.name) && !(this as any).slides || isPathClear(this.board, this, target))",
      ],
    ],
    'chess-rook.ts': [
      [
        '  /** @internal */',
        '  slides = true;\n  override move(row: number, column: number) { super.move(row, column); }',
      ],
    ],
    'chess-queen.ts': [
      ["{ ChessPiece } from './chess-piece'", "{ ChessBishop } from './chess-bishop'"],
      ['extends ChessPiece', 'extends ChessBishop'],
    ],
  });

  expect(losses).toEqual([
    '2 design: does not let outside code assign its row, column, colour or board',
    '3 design: knows none of the six kinds of piece',
    '4 design: inherits everything but its pattern',
    '4 design: leaves blocking to ChessPiece, so that a new kind of piece is blocked too',
    '5 design: makes the queen neither a rook nor a bishop',
    '9 design: works with a kind of piece that it has never heard of',
  ]);
});
