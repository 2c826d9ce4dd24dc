import { CastlingError, ChessGame, KingInCheckError } from '../../solutions/chess';
import { make, PERFT, textOf } from './moves';

// Depth 4 takes minutes.
const DEPTH = process.env.BOARDWORK_FULL ? 4 : 3;

/** How many paths there are of each length from 1 to `depth`. */
function countPaths(game, depth, counts = new Array(depth).fill(0), level = 0) {
  const moves = game.legalMoves();
  counts[level] += moves.length;
  if (level + 1 === depth) return counts;
  const fen = game.toFen();
  for (const move of moves)
    countPaths(make(ChessGame.fromFen(fen), move), depth, counts, level + 1);
  return counts;
}

it.each(Object.entries(PERFT))(
  `counts the published paths to depth ${DEPTH} from %s`,
  (fen, counts) => {
    expect(countPaths(ChessGame.fromFen(fen), DEPTH)).toEqual(counts.slice(0, DEPTH));
  },
  1_800_000,
);

it('refuses en passant that uncovers the king along the rank', () => {
  const game = ChessGame.fromFen('8/8/8/r2Pp2K/8/8/4k3/8 w - e6 0 1');

  expect(game.legalMoves().map(textOf)).not.toContain('d5e6');
  expect(() => game.move(3, 3, 2, 4)).toThrow(KingInCheckError);
});

it("refuses castling out of a pawn's check", () => {
  const game = ChessGame.fromFen('rnbqk2r/pppPppbp/5np1/8/8/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1');

  expect(game.legalMoves().map(textOf)).not.toContain('e8g8');
  expect(() => game.move(0, 4, 0, 6)).toThrow(CastlingError);
});

it("does not give a castling right back when another piece leaves the rook's corner", () => {
  const game = ChessGame.fromFen('4k3/1b6/8/7R/8/8/8/4K2R b K - 0 1');

  game.move(1, 1, 7, 7);
  game.move(3, 7, 4, 7);
  game.move(7, 7, 1, 1);
  game.move(4, 7, 7, 7);

  expect(game.toFen()).toBe('4k3/1b6/8/8/8/8/8/4K2R b - - 3 3');
});
