/** The code of a square with no piece on it. */
export const EMPTY = 0;

/** The code of a red checker. */
export const RED = 1;

/** The code of a black checker. */
export const BLACK = 2;

/** The code of a red king. */
export const RED_KING = 3;

/** The code of a black king. */
export const BLACK_KING = 4;
