import { Board } from '@kata/kalaha/board';
import { boardFrom, tidy } from '../support/kalaha/positions';

/** Sets a board up like the picture, and expects print() to draw that same picture. */
function expectPrinted(picture: string): void {
  expect(tidy(boardFrom(picture).print())).toBe(tidy(picture));
}

describe('print', () => {
  it('draws North along the top, South along the bottom, and a store at each end', () => {
    expectPrinted(`
               N1   N2   N3   N4   N5   N6
              [ 4] [ 4] [ 4] [ 4] [ 4] [ 4]
      N0 [ 0]                               [ 0] S0
              [ 4] [ 4] [ 4] [ 4] [ 4] [ 4]
               S6   S5   S4   S3   S2   S1
    `);
  });

  it('shows the seeds of each pit in its own place', () => {
    expectPrinted(`
               N1   N2   N3   N4   N5   N6
              [ 1] [ 2] [ 3] [ 4] [ 5] [16]
      N0 [27]                               [ 8] S0
              [ 9] [10] [ 0] [12] [13] [14]
               S6   S5   S4   S3   S2   S1
    `);
  });

  it('is as wide as the number of houses calls for', () => {
    expectPrinted(`
               N1
              [ 1]
      N0 [ 2]      [ 3] S0
              [ 4]
               S1
    `);
    expectPrinted(`
               N1   N2   N3
              [ 1] [ 2] [ 3]
      N0 [ 0]                [ 0] S0
              [ 4] [ 5] [ 6]
               S3   S2   S1
    `);
  });

  it('ends each label in the column of the last digit of its count', () => {
    expectPrinted(`
               N1   N2   N3   N4   N5   N6   N7   N8   N9  N10
              [ 1] [ 1] [ 1] [ 1] [ 1] [ 1] [ 1] [ 1] [ 1] [ 1]
      N0 [ 0]                                                   [ 0] S0
              [ 2] [ 2] [ 2] [ 2] [ 2] [ 2] [ 2] [ 2] [ 2] [ 2]
              S10   S9   S8   S7   S6   S5   S4   S3   S2   S1
    `);
  });

  it('leaves the board as it was, and draws it afresh each time', () => {
    const board = new Board(3, 2);
    board.print();
    board.getPit('south', 1).drop();

    const picture = `
               N1   N2   N3
              [ 2] [ 2] [ 2]
      N0 [ 0]                [ 0] S0
              [ 2] [ 2] [ 3]
               S3   S2   S1
    `;
    expect(board).toHoldSeeds(picture);
    expect(tidy(board.print())).toBe(tidy(picture));
  });
});
