import { Checkers } from './checkers';
import { IllegalMoveError } from './illegal-move-error';
import type { Move, Side } from './move';
import { makeMove, movesFor, opponent } from './rules';

/**
 * A game of English draughts. It has a checkers set, and lets only legal moves touch it.
 *
 * @step 11
 */
export class CheckersMatch {
  private position: Checkers;
  private sideOnTurn: Side;

  /**
   * Starts a match with Black to move, or makes a copy that shares nothing with its original.
   *
   * @param original The match to copy, if any.
   */
  constructor(original?: CheckersMatch) {
    this.position = new Checkers(original?.position);
    this.sideOnTurn = original?.turn ?? 'black';
  }

  /**
   * Starts a match from any position, such as a puzzle.
   *
   * @param position Where the pieces are. The match takes a copy.
   * @param turn The side that moves first.
   * @returns The new match.
   */
  static fromPosition(position: Checkers, turn: Side): CheckersMatch {
    const match = new CheckersMatch();
    match.position = new Checkers(position);
    match.sideOnTurn = turn;
    return match;
  }

  /** The side that moves next. */
  get turn(): Side {
    return this.sideOnTurn;
  }

  /**
   * Tells what is on a square.
   *
   * @param row The square's row.
   * @param col The square's column.
   * @returns The code of the piece there, or `EMPTY`.
   * @throws `OutOfBoundsError` if the board has no such square.
   */
  show(row: number, col: number): number {
    return this.position.show(row, col);
  }

  /**
   * Finds what the side on turn may do: simple moves (step 12), captures (13) and chains (14).
   * It changes nothing.
   *
   * @returns Each legal move once, in any order.
   * @step 12
   */
  legalMoves(): Move[] {
    return movesFor(this.position, this.turn);
  }

  /**
   * Makes a move, with its captures and its crowning, and passes the turn.
   *
   * @param move A path with the same rows and columns as one of the legal moves.
   * @throws `IllegalMoveError` for any other path, and then nothing has changed.
   * @step 12
   */
  play(move: Move): void {
    if (!this.legalMoves().some((legal) => isSamePath(legal, move))) {
      throw new IllegalMoveError(move);
    }
    makeMove(this.position, move);
    this.sideOnTurn = opponent(this.turn);
  }

  /**
   * Tells who has won. The side on turn loses when it has no legal move.
   *
   * @returns The winner, or `null` while the match goes on.
   * @step 15
   */
  winner(): Side | null {
    return this.legalMoves().length === 0 ? opponent(this.turn) : null;
  }
}

function isSamePath(one: Move, other: Move): boolean {
  return (
    one.length === other.length &&
    one.every(({ row, col }, index) => row === other[index].row && col === other[index].col)
  );
}
