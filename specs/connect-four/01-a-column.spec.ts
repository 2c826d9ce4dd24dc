import { C4Col } from '@kata/connect-four/c4-col';

/** What the column holds in each of its first rows, from the bottom up. */
function slotsOf(column: C4Col, rows: number): string[] {
  return Array.from({ length: rows }, (_, row) => column.getDisc(row));
}

describe('a column', () => {
  it('has room for six discs, unless it is given another size', () => {
    expect(new C4Col().getMaxDiscs()).toBe(6);
    expect(new C4Col(1).getMaxDiscs()).toBe(1);
    expect(new C4Col(9).getMaxDiscs()).toBe(9);
  });

  it('starts with a space in every slot', () => {
    expect(slotsOf(new C4Col(), 6)).toEqual([' ', ' ', ' ', ' ', ' ', ' ']);
    expect(slotsOf(new C4Col(8), 8)).toEqual([' ', ' ', ' ', ' ', ' ', ' ', ' ', ' ']);
  });

  it('lets its first disc fall to row 0', () => {
    const column = new C4Col();
    column.addDisc('O');
    expect(slotsOf(column, 6)).toEqual(['O', ' ', ' ', ' ', ' ', ' ']);
  });

  it('piles each disc on the one before, right up to the top', () => {
    const column = new C4Col();
    for (const disc of ['X', 'O', 'O', 'X', 'X', 'O'] as const) column.addDisc(disc);
    expect(slotsOf(column, 6)).toEqual(['X', 'O', 'O', 'X', 'X', 'O']);
    expect(column.getMaxDiscs()).toBe(6);
  });

  it('is full after its sixth disc, and not before', () => {
    const column = new C4Col();
    const answers = [column.isFull()];
    for (let count = 1; count <= 6; count++) {
      column.addDisc('X');
      answers.push(column.isFull());
    }
    expect(answers).toEqual([false, false, false, false, false, false, true]);
  });

  it('goes by its own size to tell when it is full', () => {
    const column = new C4Col(2);
    column.addDisc('X');
    expect(column.isFull()).toBe(false);
    column.addDisc('O');
    expect(column.isFull()).toBe(true);
  });

  it('shares no discs with another column', () => {
    const first = new C4Col();
    const second = new C4Col();
    first.addDisc('X');
    second.addDisc('O');
    expect(slotsOf(first, 2)).toEqual(['X', ' ']);
    expect(slotsOf(second, 2)).toEqual(['O', ' ']);
  });
});
