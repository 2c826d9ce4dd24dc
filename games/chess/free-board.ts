import type { Board } from '@kata/chess/board';
import type { TableTop } from '../table-top';
import { KINDS } from './army';
import type { RememberingTools } from './remembering';
import { occupants, squareNamed, stepsFrom, survey, textOf } from './survey';
import type { Carry, ChessMove, ChessView, Put } from './view';

/** One of each kind, and something in the rook's way. */
const OPENING = { d4: 'R', b4: 'P', f1: 'B', b1: 'K', d6: 'p', g6: 'n', a7: 'q' };

/** Pieces on a plain array, with no `ChessGame`. */
export function freeBoard(tools: RememberingTools): TableTop<ChessView, ChessMove> {
  const board: Board = Array.from('12345678', () => Array.from('abcdefgh', () => null));
  let last: Carry | undefined;

  const place = ({ put, on }: Put): void => {
    const { row, column } = squareNamed(on);
    const kind = KINDS.find(({ letter }) => letter === put.toUpperCase());
    if (kind) new (kind.type())(row, column, put === kind.letter ? 'white' : 'black', board);
    else board[row][column] = null;
  };
  for (const [on, put] of Object.entries(OPENING)) {
    tools.attempt('Putting a piece on the board', () => place({ put, on }));
    tools.forget();
  }

  return {
    objects: { board },
    view: () => ({
      ...survey(board, tools),
      offers: tools.isWritten(3) ? stepsFrom(board, occupants(board), tools).map(textOf) : [],
      last,
      hasTray: true,
    }),
    status: () => ({ text: 'Move any piece, or add one from the tray.' }),
    play(move) {
      tools.forget();
      if ('put' in move) {
        place(move);
        last = undefined;
      } else {
        const [from, to] = [move.from, move.to].map(squareNamed);
        board[from.row][from.column]?.move(to.row, to.column);
        last = move;
      }
    },
  };
}
