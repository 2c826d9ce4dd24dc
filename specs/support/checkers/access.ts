import type { Node } from 'typescript';
import { declarationOf, expectNone } from '../design';

/** Fails unless every field of the class is private, constants and the named exceptions aside. */
export function expectPrivateFields(type: { name: string }, ...exceptions: string[]): void {
  expectNone(
    declarationOf(type).members.filter(
      (member) =>
        member.kind === 'field' &&
        member.access !== 'private' &&
        !(member.isStatic && member.isReadonly) &&
        !exceptions.includes(member.name) &&
        // `show = (row, col) => ...` is a method in all but name.
        !isFunctionField(member.node),
    ),
    `The fields of ${type.name} must be private. Otherwise any code can change them, ` +
      'and get round the checks that the methods make.',
  );
}

function isFunctionField(node: Node): boolean {
  const ts = boardwork.typescript;
  return (
    ts.isPropertyDeclaration(node) && !!node.initializer && ts.isArrowFunction(node.initializer)
  );
}
