// What the design specs of this kata ask about a class and its base class.
import type * as TS from 'typescript';
import { declarationOf, descendantsOf, type Member } from '../design';

interface Class {
  readonly name: string;
}

/** Builds an object, while `listen` sees, and may replace, the arguments that reach `super(...)`. */
export function listeningToSuper<T>(
  subclass: Class,
  listen: (args: unknown[]) => unknown[],
  build: () => T,
): T {
  // `super(...)` looks the base class up at each call, so a stand-in can be slipped between.
  const base: new (...args: unknown[]) => object = Object.getPrototypeOf(subclass);
  const standIn = new Proxy(base, {
    construct: (target, args, newTarget) => Reflect.construct(target, listen(args), newTarget),
  });
  Object.setPrototypeOf(subclass, standIn);
  try {
    return build();
  } finally {
    Object.setPrototypeOf(subclass, base);
  }
}

/** The public fields and `set` accessors through which anyone could assign to an object. */
export function assignableMembersOf(type: Class): Member[] {
  return publicMembersOf(type).filter(
    (member) => member.kind === 'setter' || (member.kind === 'field' && !member.isReadonly),
  );
}

/** The public methods that are named `set...`, or that store a parameter straight in a field. */
export function setterMethodsOf(type: Class): Member[] {
  const ts = boardwork.typescript;
  return publicMembersOf(type).filter(({ name, node }) => {
    if (!ts.isMethodDeclaration(node)) return false;
    if (/^set($|[A-Z])/.test(name)) return true;
    const parameters = node.parameters.map((parameter) => parameter.name.getText());
    return descendantsOf(node)
      .filter(ts.isBinaryExpression)
      .some(
        ({ left, operatorToken, right }) =>
          operatorToken.kind === ts.SyntaxKind.EqualsToken &&
          left.getText().startsWith('this.') &&
          parameters.includes(right.getText()),
      );
  });
}

/** The public members that the class itself declares. */
export function publicMembersOf(type: Class): Member[] {
  return declarationOf(type).members.filter((member) => member.access === 'public');
}

/** Which of these names a class uses in its code, without having declared them itself. */
export function borrowedNames(type: Class, names: readonly string[]): string[] {
  const ts = boardwork.typescript;
  const identifiers = descendantsOf(declarationOf(type).node).filter(ts.isIdentifier);
  const isDeclared = (identifier: TS.Identifier): boolean =>
    [
      ts.isClassElement,
      ts.isParameter,
      ts.isVariableDeclaration,
      ts.isTypeParameterDeclaration,
    ].some((isKind) => isKind(identifier.parent) && identifier.parent.name === identifier);
  return names.filter((name) => {
    const uses = identifiers.filter((identifier) => identifier.text === name);
    return uses.length > 0 && !uses.some(isDeclared);
  });
}
