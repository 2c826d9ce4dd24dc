import { Checkers } from '@kata/checkers/checkers';
import { expectInPicture, locate, pictureWith } from '../support/checkers/display';
import { checkersFrom, upTo } from '../support/checkers/pictures';

const CODES = ['EMPTY', 'RED', 'BLACK', 'RED_KING', 'BLACK_KING'];

const MIXED = `
  . R . b . . . b
  b . . . B . r .
  . . . . . . . .
  r . R . B . b .
  . b . . . . . R
  . . . . r . . .
  . B . r . b . .
  r . . . . . B .
`;

describe('display', () => {
  it('draws an empty square and the four kinds of piece in five different ways', () => {
    const game = new Checkers();
    const pictures = CODES.map((_, code) => pictureWith(game, code, 3, 4));
    pictures.forEach((picture, code) => {
      const twin = pictures.indexOf(picture);
      expectInPicture(twin === code, `${CODES[twin]} and ${CODES[code]} look alike.`, game);
    });
  });

  it('draws each row on a line of its own, from row 0 downwards', () => {
    const game = checkersFrom(MIXED);
    const lines = upTo(8).map((row) => locate(game, row, 0).line);
    for (const row of upTo(8)) {
      expectInPicture(
        row === 0 || lines[row] > lines[row - 1],
        `Row ${row} is not below row ${row - 1}.`,
        game,
      );
      expectInPicture(
        locate(game, row, 7).line === lines[row],
        `Row ${row} is not all on one line.`,
        game,
      );
    }
  });

  it('lines up each column, from column 0 rightwards, whatever pieces there are', () => {
    const game = checkersFrom(MIXED);
    const top = upTo(8).map((col) => locate(game, 0, col).along);
    for (const col of upTo(8)) {
      expectInPicture(
        col === 0 || top[col] > top[col - 1],
        `Column ${col} is not to the right of column ${col - 1}.`,
        game,
      );
      for (const row of upTo(8)) {
        expectInPicture(
          locate(game, row, col).along === top[col],
          `In column ${col}, row ${row} does not line up with row 0.`,
          game,
        );
      }
    }
  });
});
