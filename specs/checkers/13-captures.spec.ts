import { IllegalMoveError } from '@kata/checkers/illegal-move-error';
import { path } from '../support/checkers/paths';
import { matchFrom } from '../support/checkers/pictures';
import '../support/checkers/matchers';

// A square is written as its row and then its column: '23-45' goes from (2, 3) to (4, 5).

describe('a capture', () => {
  it('jumps over an enemy checker or king to the empty square behind it', () => {
    const position = `
      . . . . . . . .
      . . . . . . . .
      . . . b . . . .
      . . r . R . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    `;
    const match = matchFrom('black', position);
    expect(match).toAllowDraughtsMoves(['23-41', '23-45']);
  });

  it('takes the jumped piece off the board, and passes the turn', () => {
    const position = `
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . b . b . .
      . . . . r . . .
      . . . . . . . .
      . . . . . . . .
    `;
    const match = matchFrom('red', position);
    match.play(path('54-32'));
    expect(match).toShowCheckers(`
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . r . . . . .
      . . . . . b . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    `);
    expect(match.turn).toBe('black');
  });

  it('must be made, so no simple move is legal while there is one', () => {
    const position = `
      . . . . . . . .
      . . . . . . b .
      . b . . . . . .
      . . r . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    `;
    const match = matchFrom('black', position);
    expect(match).toAllowDraughtsMoves(['21-43']);
    expect(() => match.play(path('16-25'))).toBeRefusedWith(IllegalMoveError, 'Playing 16-25');
  });

  it('needs an empty square on the board to land on', () => {
    const position = `
      . . . . . b . .
      . . . . . . r .
      . b . . . . . .
      r . r . . . . .
      . . . r . . . .
      . . . . . . . .
      . . . . . b . .
      . . . . . . r .
    `;
    const match = matchFrom('black', position);
    expect(match).toAllowDraughtsMoves(['05-27']);
  });

  it('never jumps a piece of its own side', () => {
    const position = `
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . b . .
      r . R . . . r .
      . r . . . . . .
      . . . . . . . .
    `;
    const match = matchFrom('red', position);
    expect(match).toAllowDraughtsMoves(['56-34']);
  });

  it('goes backwards for a king, but not for a checker', () => {
    const position = `
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . r . . . r .
      . b . . . . . B
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    `;
    const match = matchFrom('black', position);
    expect(match).toAllowDraughtsMoves(['47-25']);
  });
});
