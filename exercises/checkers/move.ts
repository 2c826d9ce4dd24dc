/** One of the two players. */
export type Side = 'black' | 'red';

/** A place on the board. */
export interface Square {
  readonly row: number;
  readonly col: number;
}

/** The path of one piece in one turn: the square where it starts, then each one that it lands on. */
export type Move = readonly Square[];
