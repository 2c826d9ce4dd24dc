import { ChessKing } from '@kata/chess/chess-king';
import { ChessKnight } from '@kata/chess/chess-knight';
import { ChessPiece } from '@kata/chess/chess-piece';
import { expectToInheritTheRest } from '../support/chess/design';
import '../support/chess/matchers';
import { boardFrom, play } from '../support/chess/positions';

describe('a knight', () => {
  it('goes two squares one way and one square sideways', () => {
    expect(`
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . N . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    `).toAllowMoves('d4', 'c6 e6 f5 f3 e2 c2 b3 b5');
  });

  it('jumps over pieces of either colour', () => {
    expect(`
      . . . . . . . .
      . . . . . . . .
      . . . p . . . .
      . . p P p . . .
      . P P n P P . .
      . . p P p . . .
      . . . p . . . .
      . . . . . . . .
    `).toAllowMoves('d4', 'c6 e6 f5 f3 e2 c2 b3 b5');
  });

  it('may land on an enemy, but not on its own side', () => {
    expect(`
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . p . . . . . .
      . . P . . . . .
      N . . . . . . .
    `).toAllowMoves('a1', 'b3');
  });
});

describe('a king', () => {
  it('goes one square in any direction', () => {
    expect(`
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . K . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    `).toAllowMoves('d4', 'c3 c4 c5 d3 d5 e3 e4 e5');
  });

  it('may capture an enemy, but not its own side', () => {
    expect(`
      . . . . . . N k
      . . . . . . . p
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    `).toAllowMoves('h8', 'g8 g7');
  });
});

describe('design', () => {
  it('has the knight and the king inherit everything but their patterns', () => {
    play(
      boardFrom(`
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      N K . . . . . .
    `),
      'a1b3 b1b2',
    );

    expectToInheritTheRest(ChessKnight);
    expectToInheritTheRest(ChessKing);
  });

  it('lets any piece jump when its step is not along a line, knight or not', () => {
    class Camel extends ChessPiece {
      protected override canMoveBy(rows: number, columns: number): boolean {
        return Math.abs(rows * columns) === 3;
      }
    }
    const crowd = `
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      p p p . . . . .
      P P P . . . . .
      X N B . . . . .
    `;

    expect(() => boardFrom(crowd, Camel)).toAllowMoves('a1', 'b4 d2');
    play(boardFrom(crowd, Camel), 'b1c3');
  });
});
