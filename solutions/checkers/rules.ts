// The rules of English draughts, as functions of a position.
import { Checkers } from './checkers';
import type { Move, Side, Square } from './move';
import { BLACK, BLACK_KING, EMPTY, RED, RED_KING } from './pieces';

interface Kind {
  readonly side: Side;
  /** The ways that it may go: 1 is down the board, and -1 is up. */
  readonly rowSteps: readonly number[];
}

const KINDS: Readonly<Record<number, Kind>> = {
  [BLACK]: { side: 'black', rowSteps: [1] },
  [RED]: { side: 'red', rowSteps: [-1] },
  [BLACK_KING]: { side: 'black', rowSteps: [1, -1] },
  [RED_KING]: { side: 'red', rowSteps: [1, -1] },
};
const INDICES = Array.from({ length: Checkers.SIZE }, (_, index) => index);

/**
 * Names the other side.
 *
 * @param side Either side.
 * @returns The side that it plays against.
 * @internal
 */
export function opponent(side: Side): Side {
  return side === 'black' ? 'red' : 'black';
}

/**
 * Finds a side's legal moves. If it can capture, it must.
 *
 * @param position Where the pieces are.
 * @param side The side to move.
 * @returns The path of each move.
 * @internal
 */
export function movesFor(position: Checkers, side: Side): Move[] {
  const starts = squaresOf(position, side);
  const captures = starts.flatMap((from) => capturesFrom(position, from, side));
  if (captures.length > 0) return captures;
  return starts.flatMap((from) => simpleMovesFrom(position, from));
}

/**
 * Carries out a move that is known to be legal.
 *
 * @param position The position to change.
 * @param move The path of the piece.
 * @internal
 */
export function makeMove(position: Checkers, move: Move): void {
  let from = move[0];
  for (const to of move.slice(1)) {
    hop(position, from, to);
    from = to;
  }
  crownIfDue(position, from);
}

function squaresOf(position: Checkers, side: Side): Square[] {
  const squares: Square[] = [];
  for (const row of INDICES) {
    for (const col of INDICES) {
      if (holds(position, { row, col }, side)) squares.push({ row, col });
    }
  }
  return squares;
}

function simpleMovesFrom(position: Checkers, from: Square): Move[] {
  return emptySquaresAhead(position, from, 1).map((to) => [from, to]);
}

function capturesFrom(position: Checkers, from: Square, side: Side): Move[] {
  return emptySquaresAhead(position, from, 2)
    .filter((to) => holds(position, between(from, to), opponent(side)))
    .flatMap((to) => {
      // Trying the jump on a copy leaves nothing to undo. A checker is not crowned on the way,
      // so its chain ends on the far row.
      const after = new Checkers(position);
      hop(after, from, to);
      const onward = capturesFrom(after, to, side);
      return onward.length > 0 ? onward.map((rest) => [from, ...rest]) : [[from, to]];
    });
}

/** The empty squares at this distance, along the diagonals that the piece on `from` may use. */
function emptySquaresAhead(position: Checkers, from: Square, distance: number): Square[] {
  return KINDS[position.show(from.row, from.col)].rowSteps
    .map((step) => from.row + step * distance)
    .flatMap((row) => [from.col - distance, from.col + distance].map((col) => ({ row, col })))
    .filter(({ row, col }) => INDICES.includes(row) && INDICES.includes(col))
    .filter(({ row, col }) => position.show(row, col) === EMPTY);
}

function hop(position: Checkers, from: Square, to: Square): void {
  position.move(from.row, from.col, to.row, to.col);
  if (Math.abs(to.row - from.row) === 2) {
    const { row, col } = between(from, to);
    position.remove(row, col);
  }
}

function crownIfDue(position: Checkers, { row, col }: Square): void {
  const piece = position.show(row, col);
  if (piece === BLACK && row === Checkers.SIZE - 1) replace(position, BLACK_KING, { row, col });
  if (piece === RED && row === 0) replace(position, RED_KING, { row, col });
}

function replace(position: Checkers, piece: number, { row, col }: Square): void {
  position.remove(row, col);
  position.place(piece, row, col);
}

function holds(position: Checkers, { row, col }: Square, side: Side): boolean {
  const piece = position.show(row, col);
  return piece !== EMPTY && KINDS[piece].side === side;
}

function between(from: Square, to: Square): Square {
  return { row: (from.row + to.row) / 2, col: (from.col + to.col) / 2 };
}
