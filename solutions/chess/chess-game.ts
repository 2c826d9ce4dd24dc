import { type Board, type Color, remember, type Square, squareAt, squareName } from './board';
import type { ChessPiece } from './chess-piece';
import { NoPieceError, PromotionError, WrongTurnError } from './errors';
import { readFen, writeFen } from './fen';
import { parseMove } from './notation';
import type { Position } from './position';
import { PROMOTIONS } from './promotion';
import { legalMovesIn, legalTargets, planMove, play } from './rules';
import { loadPosition, savePosition } from './saved-game';
import { type News, newsOf, statusOf } from './status';
import { drawBoard } from './symbols';
import { forEachLine } from './text-file';
import type { Move, Promotion, Status } from './types';

const START = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';

/**
 * A board with its pieces, and whose turn it is.
 *
 * @step 8
 */
export class ChessGame {
  private position: Position;

  /** Sets out all 32 pieces, with White to move. */
  constructor() {
    this.position = readFen(START);
  }

  /** The very array that the pieces stand on: never a copy, and never replaced. */
  get board(): Board {
    return this.position.board;
  }

  /** The side that moves next. */
  get turn(): Color {
    return this.position.turn;
  }

  /**
   * Moves the piece on one square to another, and passes the turn. A refused move changes nothing.
   *
   * @param row The row of the piece.
   * @param column The column of the piece.
   * @param newRow The row to move it to.
   * @param newColumn The column to move it to.
   * @param promotion What a pawn becomes at the end of the board. Ignore it until step 21.
   * @throws {@link OffBoardError} If either square is off the board.
   * @throws {@link NoPieceError} If the first square is empty.
   * @throws {@link IllegalMoveError} If the piece may not go there.
   * @step 9
   */
  move(
    row: number,
    column: number,
    newRow: number,
    newColumn: number,
    promotion: Promotion = 'queen',
  ): void {
    const [from, to] = [squareAt(row, column), squareAt(newRow, newColumn)];
    const piece = this.pieceToMove(from);
    const move = planMove(this.position, piece, to);
    if (!PROMOTIONS.includes(promotion)) {
      throw new PromotionError(`A pawn becomes a queen, rook, bishop or knight, not ${promotion}.`);
    }
    if (!move.isLegal()) {
      throw move
        .explainRefusal()
        .withLegalTargets(legalTargets(this.position, piece).map(squareName));
    }
    this.position = play(this.position, move, promotion);
  }

  /**
   * Writes the game to a text file, in a format of your choice.
   *
   * @param filename The file to write or replace.
   * @throws {@link GameFileError} If it cannot be written.
   * @step 10
   */
  save(filename: string): void {
    savePosition(filename, this.position);
  }

  /**
   * Reads a game that `save` wrote.
   *
   * @param filename The file to read.
   * @returns A new game that goes on where the saved one stopped.
   * @throws {@link GameFileError} If the file cannot be read, or is damaged.
   * @step 10
   */
  static load(filename: string): ChessGame {
    return ChessGame.startingFrom(loadPosition(filename));
  }

  /**
   * Draws the board as White sees it.
   *
   * @returns A line for each rank with its number, and a line with the letters of the files.
   * @step 14
   */
  toString(): string {
    return drawBoard(this.board);
  }

  /**
   * Plays every move in a file, or none of them.
   *
   * @param filename A text file with one move on each line.
   * @throws {@link GameFileError} If it cannot be read, or with the number of its first bad line.
   * @step 19
   */
  playFile(filename: string): void {
    const before = this.position;
    const takeBack = remember(this.board);
    try {
      forEachLine(filename, (text) => {
        const { row, column, newRow, newColumn, promotion } = parseMove(text);
        this.move(row, column, newRow, newColumn, promotion);
      });
    } catch (error) {
      takeBack();
      this.position = before;
      throw error;
    }
  }

  /**
   * Lists what the side whose turn it is may do, and changes nothing.
   *
   * @returns Every move that `move` would accept, in any order.
   * @step 23
   */
  legalMoves(): Move[] {
    return legalMovesIn(this.position);
  }

  /**
   * Says how things stand for the side whose turn it is.
   *
   * @returns `'playing'` or `'check'` while it can move, and otherwise how the game has ended.
   * @step 24
   */
  status(): Status {
    return statusOf(this.position);
  }

  /**
   * Puts the status into words for the players.
   *
   * @returns What to tell them, if anything, and whether the game has ended.
   * @internal
   */
  news(): News {
    return newsOf(this.position);
  }

  /**
   * Writes the position in Forsyth-Edwards Notation.
   *
   * @returns Its six fields, on one line.
   * @step 25
   */
  toFen(): string {
    return writeFen(this.position);
  }

  /**
   * Reads a position in Forsyth-Edwards Notation.
   *
   * @param text Its six fields.
   * @returns A new game that starts there.
   * @throws {@link NotationError} If a field is missing or wrong.
   * @step 25
   */
  static fromFen(text: string): ChessGame {
    return ChessGame.startingFrom(readFen(text));
  }

  private static startingFrom(position: Position): ChessGame {
    const game = new ChessGame();
    game.position = position;
    return game;
  }

  private pieceToMove(square: Square): ChessPiece {
    const piece = this.board[square.row][square.column];
    if (!piece) throw new NoPieceError(`There is no piece on ${squareName(square)}.`);
    if (piece.color !== this.turn) {
      throw new WrongTurnError(
        `The piece on ${squareName(square)} is ${piece.color}, and it is ${this.turn}'s turn.`,
      );
    }
    return piece;
  }
}
