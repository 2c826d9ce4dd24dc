import { BoardError } from '@kata/checkers/board-error';
import { CheckersMatch } from '@kata/checkers/checkers-match';
import { IllegalMoveError } from '@kata/checkers/illegal-move-error';
import { path } from '../support/checkers/paths';
import { matchFrom, START } from '../support/checkers/pictures';
import { refusalOf } from '../support/refusal';
import '../support/checkers/matchers';

// A square is written as its row and then its column: '21-30' goes from (2, 1) to (3, 0).

describe('legalMoves', () => {
  it('lets a black checker go one square diagonally down, and a red one up', () => {
    const position = `
      . . . . . . . .
      . . . . . . . .
      . . . b . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . r . . .
      . . . . . . . .
      . . . . . . . .
    `;
    expect(matchFrom('black', position)).toAllowDraughtsMoves(['23-32', '23-34']);
    expect(matchFrom('red', position)).toAllowDraughtsMoves(['54-43', '54-45']);
  });

  it('lets a king go one square along any diagonal', () => {
    const position = `
      . . . . . . . .
      . . . . . . . .
      . . . B . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . R . . .
      . . . . . . . .
      . . . . . . . .
    `;
    expect(matchFrom('black', position)).toAllowDraughtsMoves(['23-12', '23-14', '23-32', '23-34']);
    expect(matchFrom('red', position)).toAllowDraughtsMoves(['54-43', '54-45', '54-63', '54-65']);
  });

  it('keeps every piece on the board', () => {
    const position = `
      . . . . . . . B
      . . . . . . . .
      . . . . . . . .
      b . . . . . . .
      . . . . . . . .
      . . . . . . r .
      . . . . . . . .
      B . . . . . . .
    `;
    const match = matchFrom('black', position);
    expect(match).toAllowDraughtsMoves(['07-16', '30-41', '70-61']);
  });

  it('gives Black seven first moves, as no piece may go to an occupied square', () => {
    expect(new CheckersMatch()).toAllowDraughtsMoves([
      '21-30',
      '21-32',
      '23-32',
      '23-34',
      '25-34',
      '25-36',
      '27-36',
    ]);
  });
});

describe('play', () => {
  it('moves the piece and passes the turn', () => {
    const match = new CheckersMatch();
    match.play(path('21-30'));
    expect(match.turn).toBe('red');
    match.play(path('56-47'));
    expect(match.turn).toBe('black');
    expect(match).toShowCheckers(`
      . b . b . b . b
      b . b . b . b .
      . . . b . b . b
      b . . . . . . .
      . . . . . . . r
      r . r . r . . .
      . r . r . r . r
      r . r . r . r .
    `);
  });

  it('crowns a checker that reaches the far row, and no other', () => {
    const position = `
      . . . . . . . .
      . . . . . . r .
      . . . r . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . b . . .
      . b . . . . . .
      . . . . . . . .
    `;
    const match = matchFrom('black', position);
    for (const move of ['61-70', '16-07', '54-65', '23-12']) match.play(path(move));
    expect(match).toShowCheckers(`
      . . . . . . . R
      . . r . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . b . .
      B . . . . . . .
    `);
  });

  it('leaves a king as it is, on either end row', () => {
    const position = `
      . . . . . . . .
      B . . . . . R .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . R . . . . . B
      . . . . . . . .
    `;
    const match = matchFrom('black', position);
    for (const move of ['10-01', '61-70', '67-76', '16-07']) match.play(path(move));
    expect(match).toShowCheckers(`
      . B . . . . . R
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      R . . . . . B .
    `);
  });

  it('refuses a path that is not a legal move, and changes nothing', () => {
    const match = new CheckersMatch();
    const illegal = {
      'a move straight down': path('21-31'),
      'a move of three rows': path('01-32'),
      'a move by the other side': path('50-41'),
      'a move from an empty square': path('30-41'),
      'a move off the board': path('27-38'),
      'two moves in one': path('21-30-41'),
      'a path of one square': path('21'),
      'an empty path': [],
    };
    for (const [what, move] of Object.entries(illegal)) {
      expect(() => match.play(move)).toBeRefusedWith(IllegalMoveError, `Playing ${what}`);
    }
    expect(match).toShowCheckers(START);
    expect(match.turn).toBe('black');
  });

  it('refuses with a BoardError that carries the move, and names its squares', () => {
    const error = refusalOf(() => new CheckersMatch().play(path('25-47')));
    expect(error).toBeInstanceOf(BoardError);
    expect(error).toHaveProperty('move', path('25-47'));
    for (const number of ['2', '5', '4', '7']) expect(error.message).toContain(number);
  });

  it('leaves a copy of the match alone', () => {
    const match = new CheckersMatch();
    const copy = new CheckersMatch(match);
    match.play(path('21-30'));
    expect(match.turn).toBe('red');
    expect(copy.turn).toBe('black');
    expect(copy).toShowCheckers(START);
  });
});
