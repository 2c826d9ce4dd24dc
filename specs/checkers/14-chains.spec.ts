import { IllegalMoveError } from '@kata/checkers/illegal-move-error';
import { path } from '../support/checkers/paths';
import { matchFrom } from '../support/checkers/pictures';
import '../support/checkers/matchers';

// A square is written as its row and then its column: '01-23-45' is a chain of two jumps.

describe('a chain of jumps', () => {
  it('is one move, which may turn corners and captures every piece that it jumps', () => {
    const position = `
      . b . . . . . .
      . . r . . . . .
      . . . . . . . .
      . . . . r . . .
      . . . . . . . .
      . . . . r . . .
      . . . . . . . .
      . . . . . . r .
    `;
    const match = matchFrom('black', position);
    match.play(path('01-23-45-63'));
    expect(match).toShowCheckers(`
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . b . . . .
      . . . . . . r .
    `);
    expect(match.turn).toBe('red');
  });

  it('may not stop while the piece can jump again', () => {
    const position = `
      . b . . . . . .
      . . r . . . . .
      . . . . . . . .
      . . . . r . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    `;
    const match = matchFrom('black', position);
    expect(match).toAllowDraughtsMoves(['01-23-45']);
    expect(() => match.play(path('01-23'))).toBeRefusedWith(IllegalMoveError, 'Playing 01-23');
    expect(match).toShowCheckers(position);
  });

  it('may take any branch, and need not be the longest', () => {
    const position = `
      . . . . . . . .
      . . . . . . b .
      . b . . . . . r
      . . . . . . . .
      . . . b . b . .
      . . . . . . . .
      . . . b . . . .
      . . r . . . . .
    `;
    const match = matchFrom('red', position);
    expect(match).toAllowDraughtsMoves(['72-54-32-10', '72-54-36', '27-05']);
  });

  it('captures along the path that was played, when two paths end on one square', () => {
    const position = `
      . . . b . . . .
      . . r . r . . .
      . . . . . . . .
      . . r . r . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    `;
    const [left, right] = [matchFrom('black', position), matchFrom('black', position)];
    left.play(path('03-21-43'));
    right.play(path('03-25-43'));
    expect(left).toShowCheckers(`
      . . . . . . . .
      . . . . r . . .
      . . . . . . . .
      . . . . r . . .
      . . . b . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    `);
    expect(right).toShowCheckers(`
      . . . . . . . .
      . . r . . . . .
      . . . . . . . .
      . . r . . . . .
      . . . b . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    `);
  });

  it('ends when a checker is crowned, although a king would jump on', () => {
    const position = `
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      b . . . . . . .
      . r . . . . . .
      . . . . . . . .
      . . . r . r . .
      . . . . . . . .
    `;
    const match = matchFrom('black', position);
    expect(match).toAllowDraughtsMoves(['30-52-74']);
    match.play(path('30-52-74'));
    expect(match).toShowCheckers(`
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . r . .
      . . . . B . . .
    `);
  });

  it('goes on past the far row for a piece that is already a king', () => {
    const position = `
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      B . . . . . . .
      . r . . . . . .
      . . . . . . . .
      . . . r . r . .
      . . . . . . . .
    `;
    const match = matchFrom('black', position);
    expect(match).toAllowDraughtsMoves(['30-52-74-56']);
  });

  it('can bring a king back to where it began, but jumps no piece twice', () => {
    const position = `
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . b . b . . .
      . . . . . . . .
      . . b . b . . .
      . . . R . . . .
      . . . . . . . .
    `;
    const match = matchFrom('red', position);
    expect(match).toAllowDraughtsMoves(['63-41-23-45-63', '63-45-23-41-63']);
    match.play(path('63-41-23-45-63'));
    expect(match).toShowCheckers(`
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . R . . . .
      . . . . . . . .
    `);
  });
});
