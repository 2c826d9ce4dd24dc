import { BoardError } from '@kata/checkers/board-error';
import { EmptySquareError } from '@kata/checkers/empty-square-error';
import { InvalidPieceError } from '@kata/checkers/invalid-piece-error';
import { InvalidSizeError } from '@kata/checkers/invalid-size-error';
import { OccupiedSquareError } from '@kata/checkers/occupied-square-error';
import { OutOfBoundsError } from '@kata/checkers/out-of-bounds-error';
import { expectDesign, expectNone } from '../support/design';

describe('BoardError', () => {
  it('keeps the message that it was given', () => {
    expect(new BoardError('The board is upside down.').message).toBe('The board is upside down.');
  });

  it('has the name of its own class, and so has each subclass', () => {
    expect(new BoardError('Something is wrong.').name).toBe('BoardError');
    expect(new InvalidSizeError(0).name).toBe('InvalidSizeError');
    expect(new InvalidPieceError(7).name).toBe('InvalidPieceError');
    expect(new OutOfBoundsError(9, 1).name).toBe('OutOfBoundsError');
    expect(new EmptySquareError(3, 4).name).toBe('EmptySquareError');
    expect(new OccupiedSquareError(2, 1).name).toBe('OccupiedSquareError');
  });
});

describe('its subclasses', () => {
  it('carry the offending values as fields', () => {
    expect(new InvalidSizeError(-3).size).toBe(-3);
    expect(new InvalidPieceError(7).piece).toBe(7);
    for (const SquareError of [OutOfBoundsError, EmptySquareError, OccupiedSquareError]) {
      const { row, col } = new SquareError(5, 2);
      expect({ of: SquareError.name, row, col }).toEqual({ of: SquareError.name, row: 5, col: 2 });
    }
  });

  it('name the offending values in their messages', () => {
    expect(new InvalidSizeError(365).message).toContain('365');
    expect(new InvalidPieceError(77).message).toContain('77');
    for (const SquareError of [OutOfBoundsError, EmptySquareError, OccupiedSquareError]) {
      expect(new SquareError(41, 53).message).toContain('41');
      expect(new SquareError(41, 53).message).toContain('53');
    }
  });
});

describe('design', () => {
  it('makes each of the five a BoardError, and none of them a kind of another', () => {
    const errors: Error[] = [
      new InvalidSizeError(0),
      new InvalidPieceError(7),
      new OutOfBoundsError(9, 1),
      new EmptySquareError(3, 4),
      new OccupiedSquareError(2, 1),
    ];
    expectDesign(
      new BoardError('Something is wrong.') instanceof Error,
      'BoardError must extend Error, which gives it a message and a stack trace.',
    );
    expectNone(
      errors.filter((error) => !(error instanceof BoardError)).map((each) => each.constructor.name),
      'Each error must extend BoardError, so that one instanceof test recognises them all.',
    );
    expectNone(
      errors
        .filter((error) =>
          errors.some((other) => other !== error && error instanceof other.constructor),
        )
        .map((error) => error.constructor.name),
      'None of the five may extend another, or a caller could mistake one cause for the other.',
    );
  });
});
