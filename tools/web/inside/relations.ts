// What a class extends, implements and has.
import ts from 'typescript';
import { type Declaration, functionOf, nameOf, oneLine, type Written, writtenIn } from './members';
import type { Relation } from './protocol';

const DEEPEST_TYPE = 5;

/** The id of the kata's own class or interface that a type is. */
export type IdOf = (type: ts.Type) => string | undefined;

export function relationsOf(
  declaration: Declaration,
  checker: ts.TypeChecker,
  idOf: IdOf,
): Relation[] {
  const parents = (declaration.heritageClauses ?? []).flatMap(({ token, types }) =>
    types.map((node): Relation => ({
      kind: token === ts.SyntaxKind.ExtendsKeyword ? 'extends' : 'implements',
      to: idOf(checker.getTypeAtLocation(node)) ?? oneLine(node.expression),
    })),
  );

  const held = new Map<string, boolean>();
  const visit = (type: ts.Type, isMany: boolean, depth = 0): void => {
    if (type.getConstructSignatures().length > 0) return;
    const id = idOf(type);
    if (id !== undefined) return void held.set(id, isMany || held.get(id) === true);
    if (depth > DEEPEST_TYPE || type.getCallSignatures().length > 0) return;
    const deeper = (inner: readonly ts.Type[], many: boolean): void =>
      inner.forEach((each) => visit(each, many, depth + 1));
    if (type.isUnionOrIntersection()) return deeper(type.types, isMany);
    if (type.flags & ts.TypeFlags.TypeParameter)
      return deeper([type.getConstraint() ?? []].flat(), isMany);
    if (!(type.flags & ts.TypeFlags.Object)) return;
    if ((type as ts.ObjectType).objectFlags & ts.ObjectFlags.Reference) {
      const isCollection = type.getProperty('forEach') !== undefined;
      return deeper(checker.getTypeArguments(type as ts.TypeReference), isMany || isCollection);
    }
    deeper(
      checker.getIndexInfosOfType(type).map((info) => info.type),
      true,
    );
    if (type.isClassOrInterface()) return;
    const parts = type.getProperties().map((part) => checker.getTypeOfSymbol(part));
    for (const part of parts)
      deeper([part], isMany || parts.indexOf(part) < parts.lastIndexOf(part));
  };
  for (const field of writtenIn(declaration).filter((member) => !functionOf(member))) {
    const type = checker.getTypeAtLocation(field);
    visit(type, false);
    // `Array(7).fill(new Thing())` has the type `any[]`, so only the code says what it holds.
    if (!/\bany\b|\bunknown\b/.test(checker.typeToString(type))) continue;
    for (const made of madeFor(field, declaration)) {
      visit(
        checker.getTypeAtLocation(made),
        checker.isArrayLikeType(type) && !(type.flags & ts.TypeFlags.Any),
      );
    }
  }
  return [...parents, ...[...held].map(([to, isMany]): Relation => ({ kind: 'has', to, isMany }))];
}

/** Each `new` in the field's initialiser, or in a statement that starts with the field. */
function madeFor(field: Written, declaration: Declaration): ts.NewExpression[] {
  const made: ts.NewExpression[] = [];
  const visit = (node: ts.Node, isInside: boolean): void => {
    if (isInside && ts.isNewExpression(node)) made.push(node);
    const target = ts.isExpressionStatement(node) && /^this\.([#\w$]+)/.exec(node.getText())?.[1];
    node.forEachChild((child) =>
      visit(child, isInside || node === field || target === nameOf(field)),
    );
  };
  visit(declaration, false);
  return made;
}
