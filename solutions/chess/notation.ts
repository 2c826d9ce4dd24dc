import { squareNamed } from './board';
import { NotationError } from './errors';
import type { Move, Promotion } from './types';

// \p{Pd} is any dash: some editors turn a typed hyphen into a longer one.
const MOVE = /^([a-h][1-8])[\s\p{Pd}]*([a-h][1-8])\s*([qrbn]?)$/u;
const PROMOTION_BY_LETTER: Readonly<Partial<Record<string, Promotion>>> = {
  q: 'queen',
  r: 'rook',
  b: 'bishop',
  n: 'knight',
};
const LONGEST_QUOTE = 80;

/**
 * Reads a move as people type it: `e2e4`, `e2 e4`, `E2-E4` or `e7e8q`.
 *
 * @param text The move, with no space around it.
 * @returns The move, which may or may not be legal.
 * @throws {@link NotationError} If the text is not a move.
 * @internal
 */
export function parseMove(text: string): Move {
  const match = MOVE.exec(text.toLowerCase());
  if (!match) {
    throw new NotationError(`${quote(text)} is not a move. Name two squares, such as e2e4.`);
  }
  const [, from, to, letter] = match;
  const { row: newRow, column: newColumn } = squareNamed(to);
  return { ...squareNamed(from), newRow, newColumn, promotion: PROMOTION_BY_LETTER[letter] };
}

/**
 * Makes somebody's text safe to show in a message.
 *
 * @param text Any text.
 * @returns Its start, in quotes, with nothing that a terminal would take as a command.
 * @internal
 */
export function quote(text: string): string {
  return `"${text.slice(0, LONGEST_QUOTE).replace(/\p{C}/gu, '?')}"`;
}
