import { C4Board } from '@kata/connect-four/c4-board';

/** Runs a search, and fails it as soon as it has copied too many boards. No clock is involved. */
export function withAtMostCopies(limit: number, search: () => void): void {
  const copy = C4Board.prototype.copy;
  let copies = 0;
  C4Board.prototype.copy = function (this: C4Board) {
    if (++copies > limit) {
      throw new Error(
        `The search copied more than ${limit} boards for one move. Stop trying the moves of a position once alpha has reached beta.`,
      );
    }
    return copy.call(this);
  };
  try {
    search();
  } finally {
    C4Board.prototype.copy = copy;
  }
}
