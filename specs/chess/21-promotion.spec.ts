import { ChessBishop } from '@kata/chess/chess-bishop';
import { ChessKnight } from '@kata/chess/chess-knight';
import { ChessQueen } from '@kata/chess/chess-queen';
import { ChessRook } from '@kata/chess/chess-rook';
import { PromotionError } from '@kata/chess/errors';
import { main } from '@kata/chess/main';
import type { Promotion } from '@kata/chess/types';
import { expectBadLine, fileWith } from '../support/chess/files';
import '../support/chess/matchers';
import { gameFrom, pieceOn, play } from '../support/chess/positions';
import { ScriptedTerminal } from '../support/scripted-terminal';

const NEARLY_THERE = `
  . . r . . . . .
  . P . . . . . .
  . . . . . . . k
  . . . . . . . .
  . . . . . . . .
  . . . . . . . K
  . . . . . . p .
  . . . . . . . .
`;

describe('a pawn that reaches the far end', () => {
  it('becomes a queen of its colour, unless it is told otherwise', () => {
    expect(play(gameFrom(NEARLY_THERE), 'b7b8 g2g1')).toHavePosition(`
      . Q r . . . . .
      . . . . . . . .
      . . . . . . . k
      . . . . . . . .
      . . . . . . . .
      . . . . . . . K
      . . . . . . . .
      . . . . . . q .
    `);
  });

  it('becomes the piece that is chosen', () => {
    const choices = { q: ChessQueen, r: ChessRook, b: ChessBishop, n: ChessKnight };

    for (const [letter, Piece] of Object.entries(choices)) {
      expect(pieceOn(play(gameFrom(NEARLY_THERE), `b7b8${letter}`), 'b8')).toBeInstanceOf(Piece);
    }
  });

  it('may get there by capturing, and then moves as its new self', () => {
    expect(play(gameFrom(NEARLY_THERE), 'b7c8n h6g6 c8e7')).toHavePosition(`
      . . . . . . . .
      . . . . N . . .
      . . . . . . k .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . K
      . . . . . . p .
      . . . . . . . .
    `);
  });

  it('cannot become anything else, and then stays where it was', () => {
    const game = gameFrom(NEARLY_THERE);

    for (const choice of ['king', 'pawn', '', 'toString']) {
      const promote = (): void => game.move(1, 1, 0, 1, choice as Promotion);
      expect(promote).toBeRefusedWith(PromotionError, `Promotion to '${choice}'`);
    }
    expect(game).toHavePosition(NEARLY_THERE);
    expect(game.turn).toBe('white');
  });

  it('is the only piece to be promoted: other moves ignore the choice', () => {
    const game = gameFrom(`
      . . . . . . . .
      . . . . . . . .
      . P . . . . . k
      . . . . . . . .
      . . . . . . . .
      . . . . . . . K
      r . . . . . . .
      . . . . . . . .
    `);

    expect(play(game, 'b6b7n a2a1n b7b8b')).toHavePosition(`
      . B . . . . . .
      . . . . . . . .
      . . . . . . . k
      . . . . . . . .
      . . . . . . . .
      . . . . . . . K
      . . . . . . . .
      r . . . . . . .
    `);
  });

  it('takes its choice from a letter after the move, in a move file', () => {
    const choices = {
      b7b8q: ChessQueen,
      'B7-B8R': ChessRook,
      'b7 b8 b': ChessBishop,
      b7b8n: ChessKnight,
      b7b8: ChessQueen,
    };

    for (const [line, Piece] of Object.entries(choices)) {
      const game = gameFrom(NEARLY_THERE);
      game.playFile(fileWith(line));
      expect(pieceOn(game, 'b8')).toBeInstanceOf(Piece);
    }
    expectBadLine(() => gameFrom(NEARLY_THERE).playFile(fileWith('b7b8k')), 1, 'The move b7b8k');
  });

  it('takes its choice from the same letter at the keyboard', async () => {
    const game = gameFrom(NEARLY_THERE);

    await main(new ScriptedTerminal('b7b8r'), game);

    expect(pieceOn(game, 'b8')).toBeInstanceOf(ChessRook);
  });
});
