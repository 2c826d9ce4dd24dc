import fc from 'fast-check';
import { C4Board } from '../../solutions/connect-four';
import { boardChosenBy, completedLines, slotsOf } from './boards';

const SEEDED = { seed: 69, numRuns: 200 };
const choices = fc.array(fc.nat(419), { maxLength: 42, size: 'max' });
const stateOf = (board) => [slotsOf(board), board.turn, board.winner(), board.legalMoves()];

it('a drop that is not a legal move is refused, and changes nothing', () => {
  fc.assert(
    fc.property(choices, fc.double(), (picks, anyNumber) => {
      const board = boardChosenBy(picks);
      const before = stateOf(board);
      const illegal = [-1, 0, 1, 2, 3, 4, 5, 6, 7, anyNumber].filter(
        (column) => !board.legalMoves().includes(column),
      );

      for (const column of illegal) expect(() => board.drop(column)).toThrow(RangeError);
      expect(stateOf(board)).toEqual(before);
    }),
    SEEDED,
  );
});

it('a legal move fills the lowest empty slot of its column, and no other', () => {
  fc.assert(
    fc.property(choices, (picks) => {
      for (const column of boardChosenBy(picks).legalMoves()) {
        const board = boardChosenBy(picks);
        const row = [0, 1, 2, 3, 4, 5].find((each) => board.getDisc(column, each) === ' ');
        const wanted = [...slotsOf(board)].with(row * 7 + column, board.turn).join('');
        board.drop(column);

        expect(slotsOf(board)).toBe(wanted);
      }
    }),
    SEEDED,
  );
});

it('the winner is whoever a look at all 69 lines finds', () => {
  fc.assert(
    fc.property(choices, (picks) => {
      const board = boardChosenBy(picks);
      const [line] = completedLines(board);

      expect(board.winner()).toBe(line ? board.getDisc(...line.slots[0]) : null);
    }),
    { ...SEEDED, numRuns: 1000 },
  );
});

it('a copy starts equal, and neither board sees a move on the other', () => {
  fc.assert(
    fc.property(choices, fc.boolean(), (picks, moveOnCopy) => {
      const original = boardChosenBy(picks);
      const before = stateOf(original);
      const copy = original.copy();
      expect(stateOf(copy)).toEqual(before);

      const [moved, still] = moveOnCopy ? [copy, original] : [original, copy];
      while (moved.legalMoves().length > 0) moved.drop(moved.legalMoves()[0]);
      expect(stateOf(still)).toEqual(before);
    }),
    SEEDED,
  );
});

it('play makes the legal moves among any words, however they are spread over lines', async () => {
  const word = fc.oneof(fc.constantFrom(...'01234567'), fc.stringMatching(/^[a-z.]{1,3}\d?$/));
  const gap = fc.constantFrom(' ', '\t', '\n', '\r\n', ' \n\n ');
  const input = fc.array(fc.tuple(word, gap), { maxLength: 60, size: 'max' });
  await fc.assert(
    fc.asyncProperty(input, async (pairs) => {
      const wanted = new C4Board();
      for (const [text] of pairs) {
        if (wanted.legalMoves().map(String).includes(text)) wanted.drop(Number(text));
      }
      const lines = pairs.flat().join('').split('\n');
      const board = new C4Board();
      await board.play({ write: () => undefined, read: async () => lines.shift() ?? null });

      expect(stateOf(board)).toEqual(stateOf(wanted));
    }),
    SEEDED,
  );
});
