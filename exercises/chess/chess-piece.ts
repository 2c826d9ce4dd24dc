import { todo } from '@boardwork/given';
import { type Board, type Color } from './board';

/**
 * Everything that the pieces have in common. A subclass adds only its pattern, in `canMoveBy`.
 */
export abstract class ChessPiece {
  /** The side that starts on rows 6 and 7, and moves first. */
  static readonly WHITE = 'white';
  /** The side that starts on rows 0 and 1. */
  static readonly BLACK = 'black';

  /** The side that this piece belongs to. */
  readonly color: Color;
  /** The board that this piece stands on, shared with all the others. */
  protected readonly board: Board;

  /**
   * Makes a piece and puts it on the board, in place of anything that stood on that square.
   *
   * @param row Its row, from 0 (rank 8) to 7 (rank 1).
   * @param column Its column, from 0 (file a) to 7 (file h).
   * @param color Its side.
   * @param board The board itself, which is kept and not copied.
   * @throws {@link OffBoardError} If there is no such square.
   */
  constructor(row: number, column: number, color: Color, board: Board) {
    todo('chess', 2);
  }

  /** The row that this piece stands on now. */
  get row(): number {
    return todo('chess', 2);
  }

  /** The column that this piece stands on now. */
  get column(): number {
    return todo('chess', 2);
  }

  /**
   * Moves this piece, and captures any enemy on the target square. A refused move changes nothing.
   * Every piece shares this one method, so do not override it.
   *
   * @param row The row to move to.
   * @param column The column to move to.
   * @throws {@link OffBoardError} If there is no such square.
   * @throws {@link NoPieceError} If this piece has been captured.
   * @throws {@link OwnPieceError} If a piece of its own colour stands there.
   * @throws {@link WrongPatternError} If `canMoveBy` says no.
   * @throws {@link PathBlockedError} From step 4, if a piece stands on the way.
   */
  move(row: number, column: number): void {
    todo('chess', 3);
  }

  /**
   * The hook: the one thing that a new kind of piece has to write. `move` calls it, and itself
   * looks after the edge of the board, pieces of the same colour and blocked paths.
   *
   * @param rows The target's row minus this piece's row. Negative is up the board, towards rank 8.
   * @param columns The target's column minus this piece's column. Negative is towards file a.
   * @returns Whether that step fits the way this kind of piece moves.
   */
  protected abstract canMoveBy(rows: number, columns: number): boolean;
}
