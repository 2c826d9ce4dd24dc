import { webGame } from '../../games/chess/table-top';
import { ChessGame } from '../../solutions/chess/chess-game';
import { ChessQueen } from '../../solutions/chess/chess-queen';
import { ChessRook } from '../../solutions/chess/chess-rook';
import { PathBlockedError, WrongTurnError } from '../../solutions/chess/errors';
import { plainTools } from '../plain-tools';

afterEach(() => jest.restoreAllMocks());

function after(mode, moves = '', tools = plainTools()) {
  const top = webGame.start(mode, tools);
  for (const [from, to] of (moves.match(/\S+/g) ?? []).map((move) => move.match(/../g))) {
    top.play({ from, to });
  }
  return top;
}
const offersFrom = (top, square) =>
  top
    .view()
    .offers.filter((offer) => offer.startsWith(square))
    .map((offer) => offer.slice(2))
    .join(' ');
const rank = (top, number) => top.view().cells[8 - number].join('');
const unwritten = () => {
  throw new Error('Not written.');
};

describe('the free board', () => {
  it("offers what the piece accepts, and lets the piece's refusal through", () => {
    expect(offersFrom(after('free'), 'd4')).toBe('d6 d5 c4 e4 f4 g4 h4 d3 d2 d1');
    expect(() => after('free', 'd4d8')).toThrow(PathBlockedError);
  });

  it('lets a wrong rook go wrong', () => {
    jest.spyOn(ChessRook.prototype, 'canMoveBy').mockReturnValue(true);

    expect(offersFrom(after('free'), 'd4')).toContain('e5');
    expect(rank(after('free', 'd4e5'), 5)).toBe('....R...');
  });

  it('loses only the dots of a kind that is not written', () => {
    jest.spyOn(ChessQueen.prototype, 'canMoveBy').mockImplementation(unwritten);
    const tools = plainTools();
    const top = after('free', '', tools);

    expect([offersFrom(top, 'a7'), offersFrom(top, 'b4')]).toEqual(['', 'b5']);
    expect([...tools.failed]).toEqual(['Moving a queen']);
  });

  it('adds and clears pieces, and its dots follow', () => {
    const top = after('free');
    expect(offersFrom(top, 'd4')).not.toContain('a4');
    top.play({ put: 'n', on: 'h4' });
    top.play({ put: '.', on: 'b4' });

    expect(rank(top, 4)).toBe('...R...n');
    expect(offersFrom(top, 'd4')).toContain('a4');
  });

  it('points out a piece that disagrees with its board', () => {
    jest.spyOn(ChessRook.prototype, 'row', 'get').mockReturnValue(0);

    expect(after('free').view().warning).toMatch(/\(d4\) holds a .* on row 0/);
  });
});

describe('a game', () => {
  it('leaves it to the game to refuse the wrong side', () => {
    expect(() => after('capture', 'e7e6')).toThrow(WrongTurnError);
  });

  it('takes its dots from the pieces, and from legalMoves once that is written', () => {
    const moves = 'e2e4 e7e5 g1f3 g8f6 f1c4 f8c5';

    expect(offersFrom(after('two', moves, plainTools(22)), 'e1')).toBe('e2 f1');
    expect(offersFrom(after('two', moves), 'e1')).toContain('g1');
  });

  it.each([9, 24])('shows a king under attack, after step %d', (step) => {
    expect(after('two', 'e2e4 f7f6', plainTools(step)).view().check).toBeUndefined();
    expect(after('two', 'e2e4 f7f6 d1h5', plainTools(step)).view().check).toBe('e8');
  });

  it('asks for the legal moves once in each position', () => {
    const legalMoves = jest.spyOn(ChessGame.prototype, 'legalMoves');
    const top = after('two');
    top.view();
    top.view();
    top.play({ from: 'e2', to: 'e4' });

    expect(offersFrom(top, 'g8')).toBe('f6 h6');
    expect(legalMoves).toHaveBeenCalledTimes(2);
  });

  it('asks for a choice only where the game promotes', () => {
    const top = after('two', 'a2a4 b7b5 a4b5 a7a6 b5a6 c8b7 a6b7 b8c6');

    expect(top.view().promotions.toSorted()).toEqual(['b7a8', 'b7b8']);
    top.play({ from: 'b7', to: 'a8', promotion: 'knight' });
    expect(rank(top, 8)).toBe('N..qkbnr');
  });

  it('ends at checkmate, and goes on while status is not written', () => {
    const top = after('rival', 'f2f3 e7e5 g2g4 d8h4');

    expect(top.status()).toEqual({ text: 'Checkmate. Black wins!', isOver: true, isWon: false });
    jest.spyOn(ChessGame.prototype, 'status').mockImplementation(unwritten);
    expect(after('rival', 'f2f3 e7e5 g2g4 d8h4').status()).toEqual({ text: 'White to move.' });
  });

  it.each(['capture', 'rival'])('has a rival in %s that finds its one way out of check', (mode) => {
    const top = after(mode, 'e2e4 f7f6 d1h5');
    const before = top.view();

    expect(top.reply()).toEqual({ from: 'g7', to: 'g6' });
    expect(top.view()).toEqual(before);
    expect(after(mode).reply()).toBeUndefined();
  });
});
