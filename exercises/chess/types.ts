/** What a pawn can become. */
export type Promotion = 'queen' | 'rook' | 'bishop' | 'knight';

/** How things stand for the side whose turn it is. */
export type Status = 'playing' | 'check' | 'checkmate' | 'stalemate';

/** The arguments of one call to `ChessGame.move`. */
export interface Move {
  readonly row: number;
  readonly column: number;
  readonly newRow: number;
  readonly newColumn: number;
  /** Left out unless a pawn is promoted. */
  readonly promotion?: Promotion;
}
