import {
  ChessError,
  GameFileError,
  IllegalMoveError,
  NoPieceError,
  OffBoardError,
  OwnPieceError,
  PathBlockedError,
  WrongPatternError,
} from '@kata/chess/errors';
import { expectDesign } from '../support/design';

describe('a ChessError', () => {
  it('is an Error that keeps its message', () => {
    const error = new ChessError('Not like that.');

    expect(error).toBeInstanceOf(Error);
    expect(error.message).toBe('Not like that.');
  });

  it('takes its name from its own class', () => {
    expect(new ChessError('No.').name).toBe('ChessError');
    expect(new NoPieceError('No.').name).toBe('NoPieceError');
    expect(new PathBlockedError('No.').name).toBe('PathBlockedError');
  });

  describe('design', () => {
    it('names a subclass that it has never heard of', () => {
      class ClockError extends ChessError {}

      expectDesign(
        new ClockError('Out of time.').name === 'ClockError',
        'A new subclass with an empty body should get its name from the constructor of ChessError. Use new.target.name there.',
      );
    });

    it('is the root of one family, with a branch for illegal moves', () => {
      for (const Reason of [OwnPieceError, WrongPatternError, PathBlockedError]) {
        expect(new Reason('No.')).toBeInstanceOf(IllegalMoveError);
      }
      expect(new IllegalMoveError('No.')).toBeInstanceOf(ChessError);
      expect(new NoPieceError('No.')).toBeInstanceOf(ChessError);
      expect(new OffBoardError(8, 0)).toBeInstanceOf(ChessError);
      expect(new GameFileError('game.txt', 'No.')).toBeInstanceOf(ChessError);
    });
  });
});

describe('an OffBoardError', () => {
  it('keeps the row and the column, and shows both in its message', () => {
    const error = new OffBoardError(12, -3);

    expect([error.row, error.column]).toEqual([12, -3]);
    expect(error.message).toContain('12');
    expect(error.message).toContain('-3');
  });
});

describe('a GameFileError', () => {
  it('keeps the file and the line, and shows them in its message with the reason', () => {
    const error = new GameFileError('game.txt', 'That is no piece.', 42);

    expect([error.filename, error.line]).toEqual(['game.txt', 42]);
    for (const part of ['game.txt', '42', 'That is no piece.'])
      expect(error.message).toContain(part);
  });

  it('has null for its line when it is given none, and keeps that out of its message', () => {
    const error = new GameFileError('game.txt', 'It is empty.');

    expect(error.line).toBeNull();
    expect(error.message).toContain('game.txt');
    expect(error.message).toContain('It is empty.');
    expect(error.message).not.toMatch(/null|undefined/);
  });
});
