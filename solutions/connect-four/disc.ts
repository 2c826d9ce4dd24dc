/** A player's disc. `'X'` moves first. */
export type Disc = 'X' | 'O';

/** What a slot without a disc holds: one space. */
export const EMPTY = ' ';

/** What one slot of the board holds. */
export type Slot = Disc | typeof EMPTY;
