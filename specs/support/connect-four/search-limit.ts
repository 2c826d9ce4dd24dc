import { C4Board } from '@kata/connect-four/c4-board';

/** Runs a search, and fails it as soon as it has tried too many moves. No clock is involved. */
export function withAtMostDrops(limit: number, search: () => void): void {
  const { copy, drop } = C4Board.prototype;
  let drops = 0;
  let isCopying = false;

  // A copy may be made by playing the game again, and those drops are no part of the search.
  C4Board.prototype.copy = function (this: C4Board) {
    isCopying = true;
    try {
      return copy.call(this);
    } finally {
      isCopying = false;
    }
  };
  C4Board.prototype.drop = function (this: C4Board, column) {
    if (!isCopying && ++drops > limit) {
      throw new Error(
        `The search tried more than ${limit} moves to choose one. Stop trying the moves of a position once alpha has reached beta.`,
      );
    }
    drop.call(this, column);
  };
  try {
    search();
  } finally {
    Object.assign(C4Board.prototype, { copy, drop });
  }
}
