import { Board } from '@kata/checkers/board';
import { OutOfBoundsError } from '@kata/checkers/out-of-bounds-error';
import { onError } from './driver';
import { upTo } from './pictures';

/** The size of a board, which `show` alone can tell. */
export function sizeOf(board: Board): number {
  const isOutside = (index: number): boolean =>
    onError(
      OutOfBoundsError,
      () => board.show(index, index) < 0,
      () => true,
    );
  return upTo(Board.MAX_SIZE).find(isOutside) ?? Board.MAX_SIZE;
}

/** Methods that take one row or column number for another. */
export function mistaking(real: Board, wrong: number, right: number): Partial<Board> {
  const mistake = (index: number): number => (index === wrong ? right : index);
  return {
    show: (row, col) => real.show(mistake(row), mistake(col)),
    place: (piece, row, col) => real.place(piece, mistake(row), mistake(col)),
    remove: (row, col) => real.remove(mistake(row), mistake(col)),
  };
}
