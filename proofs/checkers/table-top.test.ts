import { readPath, writePath } from '../../games/checkers/notation';
import { webGame } from '../../games/checkers/table-top';
import {
  CheckersMatch,
  EmptySquareError,
  IllegalMoveError,
  OccupiedSquareError,
} from '../../solutions/checkers';
import { plainTools } from '../plain-tools';

afterEach(() => jest.restoreAllMocks());

function after(mode, moves = '', tools = plainTools()) {
  const top = webGame.start(mode, tools);
  for (const move of moves.match(/\S+/g) ?? []) top.play({ path: readPath(move) });
  return top;
}
const row = (top, number) => top.view().cells[number].join('');

it("places and removes on a free board, and lets the board's refusals through", () => {
  const top = after('board');
  const on = { row: 0, col: 2 };

  top.play({ put: 'R', on });
  expect(row(top, 0)).toBe('..R.....');
  expect(() => top.play({ put: 'b', on })).toThrow(OccupiedSquareError);
  top.play({ put: '.', on });
  expect(() => top.play({ put: '.', on })).toThrow(EmptySquareError);
});

it('carries a piece of the set to any empty square', () => {
  expect(row(after('set', '01-44'), 4)).toBe('....b...');
});

it('holds the fox to its step, after the set has had its say', () => {
  const top = after('fox', '74-44');

  expect(row(top, 7)).toBe('....R...');
  expect(top.status().text).toContain('one square diagonally');
  expect(() => after('fox', '74-01')).toThrow(OccupiedSquareError);
});

it('lets the fox win by drawing level with the last hound', () => {
  const top = after('fox', '74-63 01-10 63-52 03-14 52-41 05-16 41-32 16-27 32-23 07-16');

  expect(top.status()).toEqual({ text: 'Your move.' });
  top.play({ path: readPath('23-12') });
  expect(top.status()).toMatchObject({ isOver: true, isWon: true });
});

it.each(['fox', 'computer'])('plays %s to its end against the rival', (mode) => {
  const top = after(mode);
  for (let move = 0; move < 400 && !top.status().isOver; move++) {
    top.play(top.reply() ?? { path: top.view().offers[0] });
  }

  expect(top.status()).toMatchObject({ isOver: true });
  expect(top.reply()).toBeUndefined();
});

it("offers the match's own moves, and leaves it to the match to refuse", () => {
  const top = after('two', '21-32 54-43');

  expect(top.view().offers.map(writePath)).toEqual(['32-54']);
  expect(() => top.play({ path: readPath('32-41') })).toThrow(IllegalMoveError);
});

it('can be played while winner is not written', () => {
  jest.spyOn(CheckersMatch.prototype, 'winner').mockImplementation(() => {
    throw new Error('Not written.');
  });
  const tools = plainTools(14);

  expect(after('two', '21-32', tools).status()).toEqual({ text: 'Red to move.' });
  expect([...tools.failed]).toEqual(['Finding the winner']);
});
