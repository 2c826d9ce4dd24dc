// The rival knows no rule of chess. It learns what a piece can do by asking it, on a spare board.
import type { Board, Color, Square } from '@kata/chess/board';
import { ChessError } from '@kata/chess/errors';
import type { Table } from '../game';
import { armyOf, kindOf, type PieceType, SQUARES, worthOf } from './army';

/** From one square to another. */
export type Step = readonly [Square, Square];

/** The message with which the student's classes refuse an action, or `null` if they carry it out. */
export function refusalOf(action: () => void): string | null {
  try {
    action();
    return null;
  } catch (error) {
    if (!(error instanceof ChessError)) throw error;
    return error.message;
  }
}

/** The steps to any of `targets` that some pieces agree to, each with the board that it leaves. */
export function* trials(
  board: Board,
  pieces: readonly Square[],
  targets: readonly Square[] = SQUARES,
): Generator<{ step: Step; after: Board }> {
  let spare = spareOf(board);
  for (const { row, column } of pieces) {
    for (const to of targets) {
      if (refusalOf(() => spare[row][column]?.move(to.row, to.column)) !== null) continue;
      yield { step: [{ row, column }, to], after: spare };
      spare = spareOf(board);
    }
  }
}

/** Whether any piece of a side agrees to go to a square. */
export function isHunted(board: Board, square: Square, by: Color): boolean {
  return !trials(board, armyOf(board, by), [square]).next().done;
}

/** Black's steps, best first. It grabs what it can, and guards only its king and the piece moved. */
export function rivalsWishes(table: Pick<Table, 'shuffle'>, board: Board): Step[] {
  const goal = kingOf(board, 'white');
  const distance = ({ row, column }: Square): number =>
    goal ? Math.hypot(row - goal.row, column - goal.column) : 0;
  const options = [...trials(board, armyOf(board, 'black'))];
  const rated = table.shuffle(options).map(({ step, after }) => {
    const [from, to] = step;
    if (!kingOf(after, 'white')) return { step, merit: Infinity };
    const king = kingOf(after, 'black');
    const exposed = armyOf(after, 'black')
      .filter((piece) => piece === king || piece === after[to.row][to.column])
      .filter((piece) => isHunted(after, piece, 'white'));
    const isCharge = distance(to) < distance(from) && after[to.row][to.column] !== king;
    const merit = (isCharge ? 0.5 : 0) - worthOf(exposed) - worthOf(armyOf(after, 'white'));
    return { step, merit };
  });
  return rated.sort((one, other) => other.merit - one.merit).map(({ step }) => step);
}

/** Where a side's king stands, unless it has been captured. */
export function kingOf(board: Board, color: Color): Square | undefined {
  return armyOf(board, color).find((piece) => kindOf(piece).name === 'king');
}

function spareOf(board: Board): Board {
  const spare: Board = board.map((row) => row.map(() => null));
  for (const { row, column } of SQUARES) {
    const piece = board[row][column];
    if (piece) new (piece.constructor as PieceType)(row, column, piece.color, spare);
  }
  return spare;
}
