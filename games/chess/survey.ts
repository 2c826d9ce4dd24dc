// Reads the student's board for the web view.
import { type Board, type Square, squareName } from '@kata/chess/board';
import type { ChessPiece } from '@kata/chess/chess-piece';
import type { Tools } from '../table-top';
import { kindOf, SQUARES } from './army';
import { type Step, trials } from './rival';
import type { Carry, ChessView } from './view';

export function squareNamed(name: string): Square {
  const square = SQUARES.find((each) => squareName(each) === name);
  if (!square) throw new Error(`No square is called ${name}.`);
  return square;
}

export function carryOf([from, to]: Step): Carry {
  return { from: squareName(from), to: squareName(to) };
}

/** The squares that have a piece, each with that piece. */
export function occupants(board: Board): (Square & { piece: ChessPiece })[] {
  return SQUARES.flatMap(({ row, column }) => {
    const piece = board[row][column];
    return piece ? [{ row, column, piece }] : [];
  });
}

/** Where the pieces on some squares agree to go. A kind that fails costs only its own steps. */
export function stepsFrom(
  board: Board,
  squares: ReturnType<typeof occupants>,
  tools: Tools,
): Step[] {
  const kinds = new Set(squares.map(({ piece }) => kindOf(piece)));
  return [...kinds].flatMap((kind) => {
    const own = squares.filter(({ piece }) => kindOf(piece) === kind);
    const found = tools.attempt(`Moving a ${kind.name}`, () => [...trials(board, own)]);
    return found?.map(({ step }) => step) ?? [];
  });
}

export function textOf(step: Step): string {
  return step.map((square) => squareName(square)).join('');
}

export function survey(board: Board, tools: Tools): Pick<ChessView, 'cells' | 'warning'> {
  const stray = tools.attempt('Asking a piece where it stands', () =>
    occupants(board).find(({ row, column, piece }) => piece.row !== row || piece.column !== column),
  );
  return {
    cells: board.map((pieces) => Array.from(pieces, symbolFor)),
    warning:
      stray &&
      `board[${stray.row}][${stray.column}] (${squareName(stray)}) holds a ${kindOf(stray.piece).name} ` +
        `that says it is on row ${stray.piece.row}, column ${stray.piece.column}.`,
  };
}

function symbolFor(piece: ChessPiece | null): string {
  if (!piece) return '.';
  const { letter } = kindOf(piece);
  if (piece.color === 'black') return letter.toLowerCase();
  return piece.color === 'white' ? letter : '#';
}
