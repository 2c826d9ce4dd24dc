import type { Board } from './board';
import { EmptySquareError } from './empty-square-error';
import { type Checks, expectRefusal, expectSame } from './expectations';
import { InvalidPieceError } from './invalid-piece-error';
import { InvalidSizeError } from './invalid-size-error';
import { OccupiedSquareError } from './occupied-square-error';
import { OutOfBoundsError } from './out-of-bounds-error';
import { BLACK, BLACK_KING, EMPTY, RED, RED_KING } from './pieces';

/**
 * Lists the checks of a board class. Each makes its own boards, so none can upset another.
 *
 * @param BoardClass The class to test.
 * @returns The checks, not yet run.
 * @internal
 */
export function boardChecks(BoardClass: typeof Board): Checks {
  function boardWith(piece: number): Board {
    const board = new BoardClass(3);
    board.place(piece, 1, 2);
    return board;
  }

  return {
    'a board of size 0 is refused'() {
      expectRefusal(InvalidSizeError, () => new BoardClass(0));
    },
    'a board has no square before its first'() {
      expectRefusal(OutOfBoundsError, () => new BoardClass(3).show(-1, 0));
    },
    'a board has no square after its last'() {
      expectRefusal(OutOfBoundsError, () => new BoardClass(3).show(0, 3));
    },
    'a board shows each kind of piece as it was placed'() {
      for (const piece of [RED, BLACK, RED_KING, BLACK_KING]) {
        expectSame(boardWith(piece).show(1, 2), piece);
      }
    },
    'a board refuses an unknown code'() {
      expectRefusal(InvalidPieceError, () => boardWith(5));
    },
    'a board refuses a second piece on a square'() {
      expectRefusal(OccupiedSquareError, () => boardWith(RED).place(BLACK, 1, 2));
    },
    'a removed piece is gone'() {
      const board = boardWith(RED);
      board.remove(1, 2);
      expectSame(board.show(1, 2), EMPTY);
    },
    'a board refuses to remove from an empty square'() {
      expectRefusal(EmptySquareError, () => new BoardClass(3).remove(1, 2));
    },
    'a copy of a board has its pieces'() {
      expectSame(new BoardClass(boardWith(RED)).show(1, 2), RED);
    },
    'a change to a board leaves its copy alone'() {
      const original = new BoardClass(3);
      const copy = new BoardClass(original);
      original.place(RED, 1, 2);
      expectSame(copy.show(1, 2), EMPTY);
    },
    'boards with the same pieces are equal'() {
      expectSame(boardWith(RED).equals(boardWith(RED)), true);
    },
    'boards with different pieces are not equal'() {
      expectSame(boardWith(RED).equals(boardWith(BLACK)), false);
    },
  };
}
