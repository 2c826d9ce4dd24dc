// What the design specs need in order to see how a board uses its columns.
import type { C4Board } from '@kata/connect-four/c4-board';
import { C4Col } from '@kata/connect-four/c4-col';
import { type Declaration, descendantsOf, type Member } from '../design';
import { boardAfter } from './boards';

const BOARD_API = 'turn drop getDisc legalMoves isFull display winner play copy'.split(' ');

/** Plays the moves, and gives the `C4Col` that received each disc. */
export function columnsUsedBy(moves: string): unknown[] {
  const addDisc = jest.spyOn(C4Col.prototype, 'addDisc');
  try {
    boardAfter(moves);
    return [...addDisc.mock.contexts];
  } finally {
    addDisc.mockRestore();
  }
}

/**
 * Plays the moves on columns that store an O for the game's first disc, and an X for its second.
 * A board that asks its columns sees the swap. A board with a second record of the discs does not.
 */
export function boardWithFirstTwoDiscsSwapped(moves: string): C4Board {
  const addDisc = C4Col.prototype.addDisc;
  const swaps: ('X' | 'O')[] = ['O', 'X'];
  C4Col.prototype.addDisc = function (this: C4Col, disc) {
    addDisc.call(this, swaps.shift() ?? disc);
  };
  try {
    return boardAfter(moves);
  } finally {
    C4Col.prototype.addDisc = addDisc;
  }
}

/** The fields and setters that code outside the class can reach. */
export function exposedState({ members }: Declaration): Member[] {
  return members.filter(
    ({ kind, access, isStatic, isReadonly }) =>
      (kind === 'field' || kind === 'setter') && access !== 'private' && !(isStatic && isReadonly),
  );
}

/** The methods and getters that are declared to hand a `C4Col` to code outside the class. */
export function columnLeaks({ members }: Declaration): Member[] {
  const ts = boardwork.typescript;
  return members.filter(
    ({ access, node }) =>
      access !== 'private' &&
      ts.isFunctionLike(node) &&
      /\bC4Col\b/.test(node.type?.getText() ?? ''),
  );
}

/** The student's own methods through which `winner` or `drop` looks at the discs. */
export function winHelpers({ members }: Declaration): Member[] {
  const ts = boardwork.typescript;
  const namesUsedBy = (member: Member): string[] =>
    descendantsOf(member.node)
      .filter(ts.isPropertyAccessExpression)
      .map((access) => access.name.text);
  const extras = members.filter(({ kind, name }) => kind === 'method' && !BOARD_API.includes(name));
  const reachedFrom = (starts: readonly Member[]): Member[] => {
    const reached = new Set(starts);
    for (const member of reached) {
      const names = namesUsedBy(member);
      for (const extra of extras) if (names.includes(extra.name)) reached.add(extra);
    }
    return [...reached];
  };
  const readsDiscs = (member: Member): boolean =>
    reachedFrom([member]).flatMap(namesUsedBy).includes('getDisc');

  const starts = members.filter(({ name }) => name === 'winner' || name === 'drop');
  return reachedFrom(starts).filter((member) => extras.includes(member) && readsDiscs(member));
}
