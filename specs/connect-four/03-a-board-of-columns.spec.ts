import { C4Board } from '@kata/connect-four/c4-board';
import { C4Col } from '@kata/connect-four/c4-col';
import { boardAfter } from '../support/connect-four/boards';
import {
  boardWithFirstTwoDiscsSwapped,
  columnLeaks,
  columnsUsedBy,
  exposedState,
} from '../support/connect-four/composition';
import '../support/connect-four/matchers';
import { declarationOf, expectDesign, expectNone } from '../support/design';

describe('a board of columns', () => {
  it('starts empty, whatever has been played on other boards', () => {
    new C4Board().drop(3);
    const board = new C4Board();
    expect(board).toHoldDiscs('. . . . . . .');
    expect(board.turn).toBe('X');
  });

  it('gives the turn to X and O alternately', () => {
    const board = new C4Board();
    const turns = [board.turn];
    for (const column of [3, 3, 0]) {
      board.drop(column);
      turns.push(board.turn);
    }
    expect(turns).toEqual(['X', 'O', 'X', 'O']);
  });

  it('drops the disc of the player on turn into the chosen column', () => {
    expect(boardAfter('0 1 2 3 4 6 5')).toHoldDiscs('X O X O X X O');
  });

  it('piles up the discs of each column', () => {
    expect(boardAfter('1 1 1 1 1 1 5 4 4')).toHoldDiscs(`
      . O . . . . .
      . X . . . . .
      . O . . . . .
      . X . . . . .
      . O . . X . .
      . X . . O X .
    `);
  });

  it('refuses a drop into a column that does not exist, and changes nothing', () => {
    const board = boardAfter('2');
    for (const column of [-1, 7, 2.5, NaN]) {
      expect(() => board.drop(column)).toBeRefusedWith(RangeError, `drop(${column})`);
      expect(board.turn).toBe('O');
    }
    expect(board).toHoldDiscs('. . X . . . .');
  });

  it('refuses a drop into a full column, and the same player keeps the turn', () => {
    const board = boardAfter('0 0 0 0 0 0');
    expect(() => board.drop(0)).toBeRefusedWith(RangeError, 'The seventh drop(0)');
    board.drop(1);
    expect(board).toHoldDiscs(`
      O . . . . . .
      X . . . . . .
      O . . . . . .
      X . . . . . .
      O . . . . . .
      X X . . . . .
    `);
  });

  it('refuses to look into a slot that does not exist', () => {
    const board = new C4Board();
    expect(board.getDisc(6, 5)).toBe(' ');
    for (const column of [-1, 7, 0.5]) {
      expect(() => board.getDisc(column, 0)).toBeRefusedWith(RangeError, `getDisc(${column}, 0)`);
    }
    for (const row of [-1, 6, 0.5]) {
      expect(() => board.getDisc(0, row)).toBeRefusedWith(RangeError, `getDisc(0, ${row})`);
    }
  });

  describe('design', () => {
    it('has seven C4Cols, and is not one itself', () => {
      expectDesign(
        !(new C4Board() instanceof C4Col),
        'A board is not a kind of column, so C4Board must not extend C4Col. Give it a field that holds columns.',
      );
      const columns = columnsUsedBy('0 1 2 3 4 5 6');
      expectDesign(
        new Set(columns).size === 7,
        `Drops into the seven columns should call the addDisc method of seven different C4Cols. They reached ${new Set(columns).size}.`,
      );
    });

    it('keeps its discs only in its columns', () => {
      const board = boardWithFirstTwoDiscsSwapped('0 1');
      expectDesign(
        board.getDisc(0, 0) === 'O' && board.getDisc(1, 0) === 'X',
        'This spec changed the discs inside the columns, and the board did not notice. Two records of the same discs can disagree: let getDisc ask the C4Col.',
      );
    });

    it('keeps its columns private', () => {
      expect(boardAfter('0').getDisc(0, 0)).toBe('X');
      expectNone(
        exposedState(declarationOf(C4Board)).filter(({ name }) => name !== 'turn'),
        'Code that can reach the columns can add a disc out of turn. Make every field of C4Board but turn private, and give it no setter.',
      );
      expectNone(
        columnLeaks(declarationOf(C4Board)),
        'Code that is handed a column can add a disc out of turn. Make every method that returns a C4Col private.',
      );
    });
  });
});
