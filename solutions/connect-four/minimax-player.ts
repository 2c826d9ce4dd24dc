import type { C4Board } from './c4-board';
import type { ComputerPlayer } from './computer-player';

/** How many discs ahead a player looks unless it is told otherwise. */
export const DEFAULT_DEPTH = 5;

/** The furthest that a player may be asked to look. */
export const MAX_DEPTH = 10;

const MIDDLE_COLUMN = 3;

/** A score is above 0 for a win and below 0 for a loss. The sooner, the further from 0. */
interface ScoredMove {
  readonly column: number;
  readonly score: number;
}

/**
 * A computer player that looks ahead, and expects the best reply to each of its moves.
 *
 * @step 12
 */
export class MinimaxPlayer implements ComputerPlayer {
  private readonly depth: number;

  /**
   * Makes a player of a given strength.
   *
   * @param depth How many discs it looks ahead, counting both sides and the move it is choosing.
   * @throws RangeError if `depth` is not a whole number from 1 to `MAX_DEPTH`.
   */
  constructor(depth: number = DEFAULT_DEPTH) {
    if (!Number.isInteger(depth) || depth < 1 || depth > MAX_DEPTH) {
      throw new RangeError(`The depth is a whole number from 1 to ${MAX_DEPTH}, not ${depth}.`);
    }
    this.depth = depth;
  }

  /**
   * Chooses the quickest forced win, else a move that does not lose, else the slowest loss.
   * Of equally good moves it takes one nearest the middle. Step 13 makes the search faster.
   *
   * @param board The position, which is left as it is.
   * @returns One of the board's legal moves.
   * @throws RangeError if there is no legal move.
   */
  chooseColumn(board: C4Board): number {
    if (board.legalMoves().length === 0) {
      throw new RangeError('There is no move to choose: the game is over.');
    }
    return bestMove(board, this.depth, -Infinity, Infinity).column;
  }
}

/**
 * From other lines of play, the player on turn is already sure of `alpha`, and the opponent can
 * already hold them to `beta`. Only a score between the two can change the final choice.
 */
function bestMove(board: C4Board, depth: number, alpha: number, beta: number): ScoredMove {
  const columns = board.legalMoves().sort((a, b) => offMiddle(a) - offMiddle(b));
  let best: ScoredMove = { column: columns[0], score: alpha };
  for (const column of columns) {
    const next = board.copy();
    next.drop(column);
    const score = scoreLastMove(next, depth, best.score, beta);
    if (score > best.score) best = { column, score };
    if (best.score >= beta) break;
  }
  return best;
}

/** What a position is worth to the player who has just moved. `depth` includes that move. */
function scoreLastMove(board: C4Board, depth: number, alpha: number, beta: number): number {
  if (board.winner() !== null) return depth;
  if (depth === 1 || board.isFull()) return 0;
  // One side's gain is the other's loss, so the score and both limits change sign.
  return -bestMove(board, depth - 1, -beta, -alpha).score;
}

function offMiddle(column: number): number {
  return Math.abs(column - MIDDLE_COLUMN);
}
