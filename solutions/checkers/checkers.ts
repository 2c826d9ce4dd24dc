import { EmptySquareError } from './empty-square-error';
import { Game } from './game';
import { BLACK, BLACK_KING, EMPTY, RED, RED_KING } from './pieces';

const BLACK_ROWS = [0, 1, 2];
const RED_ROWS = [5, 6, 7];
const SYMBOLS: Readonly<Record<number, string>> = {
  [EMPTY]: '.',
  [RED]: 'r',
  [BLACK]: 'b',
  [RED_KING]: 'R',
  [BLACK_KING]: 'B',
};

/**
 * A checkers set: the board and its pieces, with no referee. It inherits `equals` from `Game`.
 *
 * @step 6
 */
export class Checkers extends Game {
  /** The number of rows, and of columns. */
  static readonly SIZE = 8;

  /**
   * Sets up the starting position, or copies the position of another game.
   *
   * @param original The game to copy, if any.
   */
  constructor(original?: Checkers) {
    super(original ?? Checkers.SIZE);
    if (original === undefined) {
      this.fillDarkSquares(BLACK_ROWS, BLACK);
      this.fillDarkSquares(RED_ROWS, RED);
    }
  }

  /**
   * Has the board put a piece on a square, and lets the board's errors through.
   *
   * @param piece The code of the piece.
   * @param row The square's row.
   * @param col The square's column.
   */
  override place(piece: number, row: number, col: number): void {
    this.board.place(piece, row, col);
  }

  /**
   * Has the board take a piece off a square, and lets the board's errors through.
   *
   * @param row The square's row.
   * @param col The square's column.
   */
  override remove(row: number, col: number): void {
    this.board.remove(row, col);
  }

  /**
   * Asks the board what is on a square, and lets the board's errors through.
   *
   * @param row The square's row.
   * @param col The square's column.
   * @returns The code of the piece there, or `EMPTY`.
   */
  override show(row: number, col: number): number {
    return this.board.show(row, col);
  }

  /**
   * Carries a piece to any empty square. It neither captures nor crowns.
   * When it throws, every piece is still where it was.
   *
   * @param fromRow The row where the piece is.
   * @param fromCol The column where the piece is.
   * @param toRow The row where it goes.
   * @param toCol The column where it goes.
   * @throws `OutOfBoundsError` if either square is not on the board.
   * @throws `EmptySquareError` if there is no piece to move.
   * @throws `OccupiedSquareError` if the square where it goes has a piece.
   * @step 7
   */
  move(fromRow: number, fromCol: number, toRow: number, toCol: number): void {
    const piece = this.show(fromRow, fromCol);
    if (piece === EMPTY) throw new EmptySquareError(fromRow, fromCol);
    // Placing is the half that can still be refused, so it goes first.
    this.place(piece, toRow, toCol);
    this.remove(fromRow, fromCol);
  }

  /**
   * Draws the position in plain text, with rows and columns lined up.
   *
   * @returns A picture with row 0 at the top, column 0 on the left, and a symbol for each code.
   * @step 8
   */
  display(): string {
    return indices()
      .map((row) => this.displayRow(row))
      .join('\n');
  }

  private displayRow(row: number): string {
    return indices()
      .map((col) => SYMBOLS[this.show(row, col)])
      .join(' ');
  }

  private fillDarkSquares(rows: readonly number[], piece: number): void {
    for (const row of rows) {
      for (const col of indices()) {
        if ((row + col) % 2 === 1) this.place(piece, row, col);
      }
    }
  }
}

function indices(): number[] {
  return Array.from({ length: Checkers.SIZE }, (_, index) => index);
}
