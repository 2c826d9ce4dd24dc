import { type ChessGame, type Move, squareName } from '../../solutions/chess';

/** A move as chess.js and move files write it: `e2e4` or `e7e8n`. */
export function textOf({ row, column, newRow, newColumn, promotion }: Move): string {
  const letter = promotion ? { queen: 'q', rook: 'r', bishop: 'b', knight: 'n' }[promotion] : '';
  return squareName({ row, column }) + squareName({ row: newRow, column: newColumn }) + letter;
}

export function make(game: ChessGame, move: Move): ChessGame {
  game.move(move.row, move.column, move.newRow, move.newColumn, move.promotion);
  return game;
}

/** Each number picks one of the legal moves, until the numbers or the moves run out. */
export function playOn(game: ChessGame, picks: readonly number[]): string[] {
  const played: string[] = [];
  for (const pick of picks) {
    const moves = game.legalMoves();
    if (moves.length === 0) break;
    const move = moves[pick % moves.length];
    make(game, move);
    played.push(textOf(move));
  }
  return played;
}

/** Published positions, and how many paths of 1 to 4 moves lead from each. */
export const PERFT: Readonly<Record<string, readonly number[]>> = {
  'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1': [20, 400, 8902, 197281],
  'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1': [
    48, 2039, 97862, 4085603,
  ],
  '8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1': [14, 191, 2812, 43238],
  'r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1': [6, 264, 9467, 422333],
};
