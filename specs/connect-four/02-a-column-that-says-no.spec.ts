import { C4Col } from '@kata/connect-four/c4-col';
import { exposedState } from '../support/connect-four/composition';
import { declarationOf, expectNone } from '../support/design';

describe('a column that says no', () => {
  it('refuses a disc when it is full', () => {
    const column = new C4Col();
    for (let count = 1; count <= 6; count++) column.addDisc('X');
    expect(() => column.addDisc('O')).toBeRefusedWith(RangeError, 'The seventh addDisc');
  });

  it('is just as it was after refusing a disc', () => {
    const column = new C4Col(2);
    column.addDisc('O');
    column.addDisc('X');
    expect(() => column.addDisc('O')).toBeRefusedWith(RangeError, 'The third addDisc');
    expect([column.getDisc(0), column.getDisc(1)]).toEqual(['O', 'X']);
    expect(column.isFull()).toBe(true);
    expect(column.getMaxDiscs()).toBe(2);
  });

  it('refuses a row below its bottom or above its top', () => {
    for (const size of [6, 2, 9]) {
      const column = new C4Col(size);
      expect([column.getDisc(0), column.getDisc(size - 1)]).toEqual([' ', ' ']);
      for (const row of [-1, size, 100]) {
        const call = `new C4Col(${size}).getDisc(${row})`;
        expect(() => column.getDisc(row)).toBeRefusedWith(RangeError, call);
      }
    }
  });

  it('refuses a row that is not a whole number', () => {
    const column = new C4Col();
    expect(column.getDisc(1)).toBe(' ');
    for (const row of [1.5, NaN]) {
      expect(() => column.getDisc(row)).toBeRefusedWith(RangeError, `getDisc(${row})`);
    }
  });

  it('refuses a size that is not a whole number of at least 1', () => {
    expect(new C4Col(1).getMaxDiscs()).toBe(1);
    for (const size of [0, -3, 2.5, NaN]) {
      expect(() => new C4Col(size)).toBeRefusedWith(RangeError, `new C4Col(${size})`);
    }
  });

  describe('design', () => {
    it('keeps every field private, and has no setter', () => {
      expect(new C4Col().getDisc(0)).toBe(' ');
      expectNone(
        exposedState(declarationOf(C4Col)),
        'A column can only keep its rules if addDisc is the one way to change it. Make its fields private, and give it no setter.',
      );
    });
  });
});
