import { todo } from '@boardwork/given';
import { Checkers } from './checkers';
import type { Move, Side } from './move';

/** A game of English draughts. It has a checkers set, and lets only legal moves touch it. */
export class CheckersMatch {
  /**
   * Starts a match with Black to move, or makes a copy that shares nothing with its original.
   *
   * @param original The match to copy, if any.
   */
  constructor(original?: CheckersMatch) {
    todo('checkers', 11);
  }

  /**
   * Starts a match from any position, such as a puzzle.
   *
   * @param position Where the pieces are. The match takes a copy.
   * @param turn The side that moves first.
   * @returns The new match.
   */
  static fromPosition(position: Checkers, turn: Side): CheckersMatch {
    return todo('checkers', 11);
  }

  /** The side that moves next. */
  get turn(): Side {
    return todo('checkers', 11);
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
    return todo('checkers', 11);
  }

  /**
   * Finds what the side on turn may do: simple moves (step 12), captures (13) and chains (14).
   * It changes nothing.
   *
   * @returns Each legal move once, in any order.
   */
  legalMoves(): Move[] {
    return todo('checkers', 12);
  }

  /**
   * Makes a move, with its captures and its crowning, and passes the turn.
   *
   * @param move A path with the same rows and columns as one of the legal moves.
   * @throws `IllegalMoveError` for any other path, and then nothing has changed.
   */
  play(move: Move): void {
    todo('checkers', 12);
  }

  /**
   * Tells who has won. The side on turn loses when it has no legal move.
   *
   * @returns The winner, or `null` while the match goes on.
   */
  winner(): Side | null {
    return todo('checkers', 15);
  }
}
