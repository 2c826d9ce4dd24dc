// What the proofs know about a board, worked out without the solution's own search for lines.
import { C4Board } from '../../solutions/connect-four';

interface Line {
  readonly way: string;
  readonly name: string;
  readonly slots: readonly (readonly number[])[];
}

const WAYS = { across: [1, 0], upright: [0, 1], rising: [1, 1], falling: [1, -1] };
const SLOTS = Array.from({ length: 42 }, (_, index) => [index % 7, Math.floor(index / 7)]);

/** Every four slots in a line. */
export const LINES: readonly Line[] = Object.entries(WAYS)
  .flatMap(([way, [right, up]]) =>
    SLOTS.map(([column, row]) => ({
      way,
      name: `${way} from column ${column}, row ${row}`,
      slots: [0, 1, 2, 3].map((step) => [column + step * right, row + step * up]),
    })),
  )
  .filter(({ slots }) => slots.every(([column, row]) => column < 7 && row >= 0 && row < 6));

/** A new board, after the columns in a text such as `'010'` have been played. */
export function boardAfter(moves: string): C4Board {
  const board = new C4Board();
  for (const column of moves) board.drop(Number(column));
  return board;
}

/** All 42 slots as one text. */
export function slotsOf(board: C4Board): string {
  return SLOTS.map(([column, row]) => board.getDisc(column, row)).join('');
}

/** The lines that one player has filled. */
export function completedLines(board: C4Board): Line[] {
  return LINES.filter(({ slots }) =>
    /XXXX|OOOO/.test(slots.map(([column, row]) => board.getDisc(column, row)).join('')),
  );
}

/** The board after each choice has picked one of the legal moves, or when the game ends. */
export function boardChosenBy(choices: readonly number[]): C4Board {
  const board = new C4Board();
  for (const choice of choices) {
    const moves = board.legalMoves();
    if (moves.length > 0) board.drop(moves[choice % moves.length]);
  }
  return board;
}
