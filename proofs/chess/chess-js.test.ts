import { Chess, SQUARES } from 'chess.js';
import fc from 'fast-check';
import { ChessGame } from '../../solutions/chess';
import { make, PERFT, textOf } from './moves';

const GAMES = 200;
// Random games run long, so they are cut short unless there are minutes to spare.
const MOVES = process.env.BOARDWORK_FULL ? 300 : 12;
const STARTS = Object.keys(PERFT);

// The public `moves` is this list with a name and two positions worked out for each move, which
// takes many times as long. Its squares are numbered 16 to a row.
function movesOf(oracle) {
  const nameOf = (square) => SQUARES[(square >> 4) * 8 + (square & 7)];
  return oracle
    ._moves()
    .map((move) => nameOf(move.from) + nameOf(move.to) + (move.promotion ?? ''));
}

function statusOf(oracle, canMove) {
  if (oracle.inCheck()) return canMove ? 'check' : 'checkmate';
  return canMove ? 'playing' : 'stalemate';
}

// chess.js leaves the en passant square out unless the capture is possible.
const withoutEnPassant = (fen) => fen.split(' ').toSpliced(3, 1).join(' ');

it(`agrees with chess.js on every list of legal moves in ${GAMES} seeded games of up to ${MOVES} moves`, () => {
  const picks = fc.array(fc.noBias(fc.nat()), { minLength: MOVES, maxLength: MOVES });
  const seen = new Set();

  for (const [index, numbers] of fc.sample(picks, { seed: 64, numRuns: GAMES }).entries()) {
    const start = STARTS[index % STARTS.length];
    const [game, oracle] = [ChessGame.fromFen(start), new Chess(start)];
    for (const pick of numbers) {
      const [ours, theirs, status] = [game.legalMoves(), movesOf(oracle), game.status()];
      expect([withoutEnPassant(game.toFen()), status, ours.map(textOf).sort().join(' ')]).toEqual([
        withoutEnPassant(oracle.fen()),
        statusOf(oracle, theirs.length > 0),
        theirs.toSorted().join(' '),
      ]);
      seen.add(status);
      if (ours.length === 0) break;

      const text = theirs[pick % theirs.length];
      make(
        game,
        ours.find((move) => textOf(move) === text),
      );
      const made = oracle.move({
        from: text.slice(0, 2),
        to: text.slice(2, 4),
        promotion: text[4],
      });
      if (made.isEnPassant()) seen.add('en passant');
      if (made.isPromotion()) seen.add('promotion');
      if (made.isKingsideCastle()) seen.add('short castling');
      if (made.isQueensideCastle()) seen.add('long castling');
    }
  }

  const rareMoves = ['en passant', 'promotion', 'short castling', 'long castling'];
  const endings = process.env.BOARDWORK_FULL ? ['checkmate', 'stalemate'] : [];
  expect([...seen]).toEqual(expect.arrayContaining(['check', ...rareMoves, ...endings]));
}, 1_800_000);
