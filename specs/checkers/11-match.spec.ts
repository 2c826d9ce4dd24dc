import { CheckersMatch } from '@kata/checkers/checkers-match';
import { Game } from '@kata/checkers/game';
import { OutOfBoundsError } from '@kata/checkers/out-of-bounds-error';
import { expectPrivateFields } from '../support/checkers/access';
import { checkersFrom, matchFrom, START } from '../support/checkers/pictures';
import { expectDesign } from '../support/design';
import '../support/checkers/matchers';

const ENDGAME = `
  . . . . . . . .
  . . . . . . . .
  . . . b . . . .
  . . . . . . . .
  . . . . . R . .
  . . . . . . . .
  . . . . . . . .
  B . . . . . . .
`;

describe('a CheckersMatch', () => {
  it('begins in the starting position, with Black to move', () => {
    const match = new CheckersMatch();
    expect(match).toShowCheckers(START);
    expect(match.turn).toBe('black');
  });

  it('refuses to show a square that is not on the board', () => {
    const match = new CheckersMatch();
    expect(() => match.show(8, 0)).toThrowBoardError(
      OutOfBoundsError,
      { row: 8, col: 0 },
      'show(8, 0)',
    );
  });

  it('can begin in any position, with either side to move', () => {
    const position = checkersFrom(ENDGAME);
    expect(CheckersMatch.fromPosition(position, 'red')).toShowCheckers(ENDGAME);
    expect(CheckersMatch.fromPosition(position, 'red').turn).toBe('red');
    expect(CheckersMatch.fromPosition(position, 'black').turn).toBe('black');
  });

  it('takes its own copy of that position', () => {
    const position = checkersFrom(ENDGAME);
    const match = CheckersMatch.fromPosition(position, 'red');
    position.remove(2, 3);
    expect(match).toShowCheckers(ENDGAME);
  });

  it('is copied with its position and its turn', () => {
    const copy = new CheckersMatch(matchFrom('red', ENDGAME));
    expect(copy).toShowCheckers(ENDGAME);
    expect(copy.turn).toBe('red');
  });
});

describe('design', () => {
  it('keeps its pieces private, and is not itself a Game', () => {
    expectDesign(
      !(new CheckersMatch() instanceof Game),
      'A match must have a Checkers, not be one. With place and remove, a player could cheat.',
    );
    expectPrivateFields(CheckersMatch, 'turn');
  });
});
