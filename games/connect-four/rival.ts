import { C4Board } from '@kata/connect-four/c4-board';
import type { Table } from '../game';

/** The rival leans towards the middle, so the middle is in its hat more often. */
const HAT = [0, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 6];

/** O's move on the board that `moves` led to. It needs no `copy`, because it plays them again. */
export function rivalsColumn(
  board: C4Board,
  moves: readonly number[],
  luck: Pick<Table, 'shuffle'>,
): number {
  const imagine = (...more: number[]): C4Board => {
    const trial = new C4Board();
    for (const column of [...moves, ...more]) trial.drop(column);
    return trial;
  };
  const open = board.legalMoves();
  const drawn = [...new Set(luck.shuffle(HAT))].filter((column) => open.includes(column));
  const wins = (column: number): boolean => imagine(column).winner() === 'O';
  const isSafe = (column: number): boolean =>
    imagine(column)
      .legalMoves()
      .every((reply) => imagine(column, reply).winner() === null);
  return drawn.find(wins) ?? drawn.find(isSafe) ?? drawn[0];
}
