import { ChessGame } from '@kata/chess/chess-game';
import { attempt, gameAfter, gameFrom } from '../support/chess/positions';
import { refusalOf } from '../support/refusal';

/** The squares that the last line of a refusal names, in alphabetical order. */
function advice(game: ChessGame, move: string): string {
  const { message } = refusalOf(() => attempt(game, move));
  const lines = message.trim().split('\n');
  if (lines.length < 2)
    throw new Error(
      `The message for ${move} needs a last line with the legal moves. It is only:\n\n${message}`,
    );
  return (lines[lines.length - 1].match(/\b[a-h][1-8]\b/g) ?? []).sort().join(' ');
}

describe('the last line of an IllegalMoveError from a game', () => {
  it('names every square that the piece may go to, whatever was wrong', () => {
    const game = gameAfter('a2a4 e7e5');

    expect(advice(game, 'a1b3')).toBe('a2 a3');
    expect(advice(game, 'a1a5')).toBe('a2 a3');
    expect(advice(game, 'g1e2')).toBe('f3 h3');
  });

  it('names no square when the piece cannot move', () => {
    expect(advice(new ChessGame(), 'c1e3')).toBe('');
  });

  it('leaves out the moves that would leave the king in check', () => {
    expect(
      advice(
        gameFrom(`
      . . . . . . . k
      . . . . . . . .
      . . . . . . . .
      . . . . r . . .
      . . . . . . . .
      . . . . R . . .
      . . . . . . . .
      . . . . K . . .
    `),
        'e3a3',
      ),
    ).toBe('e2 e4 e5');
  });

  it('includes castling', () => {
    expect(
      advice(
        gameFrom(`
      . . . . k . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . P P P . .
      . . . Q K . . R
    `),
        'e1e3',
      ),
    ).toBe('f1 g1');
  });
});
