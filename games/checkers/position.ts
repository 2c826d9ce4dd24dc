import type { CheckersMatch } from '@kata/checkers/checkers-match';

const INDICES = [0, 1, 2, 3, 4, 5, 6, 7];
/** The symbol of each code, from 0 to 4. */
export const SYMBOLS = ['.', 'r', 'b', 'R', 'B'];

/** The code on each of the 64 squares. */
export function codesOf(match: CheckersMatch): number[] {
  return INDICES.flatMap((row) => INDICES.map((col) => match.show(row, col)));
}

/** The symbols of a board, a set or a match, row by row, with `?` for what is not a code. */
export function cellsOf(subject: Pick<CheckersMatch, 'show'>): string[][] {
  const symbolFor = (code: unknown): string => SYMBOLS.find((_, each) => each === code) ?? '?';
  return INDICES.map((row) => INDICES.map((col) => symbolFor(subject.show(row, col))));
}

/** The position, with its rows and columns numbered and the unused light squares left blank. */
export function drawMatch(match: CheckersMatch): string {
  const cells = cellsOf(match);
  const symbolAt = (row: number, col: number): string => {
    const symbol = cells[row][col];
    return symbol === '.' && (row + col) % 2 === 0 ? ' ' : symbol;
  };
  const edge = '─'.repeat(24);
  return [
    `    ${INDICES.join('  ')}`,
    `  ┌${edge}┐`,
    ...INDICES.map((row) => `${row} │ ${INDICES.map((col) => symbolAt(row, col)).join('  ')} │`),
    `  └${edge}┘`,
  ].join('\n');
}
