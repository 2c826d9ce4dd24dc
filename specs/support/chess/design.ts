// The questions that the design specs of this kata ask about the student's classes.
import { ChessPiece } from '@kata/chess/chess-piece';
import { declarationOf, descendantsOf, expectDesign, expectNone, type Member } from '../design';
import type { PieceClass } from './positions';

type Class = { readonly name: string };

const SHARED = ['move', 'row', 'column', 'color', 'board'];

/** Fails unless a class gets its place, its colour and its `move` from ChessPiece. */
export function expectToInheritTheRest(Piece: PieceClass): void {
  expectDesign(
    Piece.prototype instanceof ChessPiece,
    `${Piece.name} must be usable wherever a piece is. Declare it with \`extends ChessPiece\`.`,
  );
  for (let type: Class = Piece; type !== ChessPiece; type = Object.getPrototypeOf(type)) {
    expectNone(
      declarationOf(type).members.filter((member) => SHARED.includes(member.name)),
      `${type.name} has its own copy of something that ChessPiece gives to every piece. Delete it, and put what differs in canMoveBy.`,
    );
  }
}

/** The members with these names to which outside code could assign. */
export function assignable(type: Class, names: readonly string[]): Member[] {
  return declarationOf(type)
    .members.filter(({ name, access }) => names.includes(name) && access === 'public')
    .filter(({ kind, isReadonly }) => kind === 'setter' || (kind === 'field' && !isReadonly));
}

/** The six kinds of piece that the code of a class names, leaving comments aside. */
export function kindsNamedIn(type: Class): string[] {
  const ts = boardwork.typescript;
  return descendantsOf(declarationOf(type).node)
    .flatMap((node) => (ts.isIdentifier(node) || ts.isStringLiteral(node) ? [node.text] : []))
    .filter((text) => /^Chess(Rook|Bishop|Queen|Knight|King|Pawn)$/.test(text));
}
