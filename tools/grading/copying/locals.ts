// Naming a part of an expression changes nothing, and nor does a variable that is never used.
import ts from 'typescript';

export interface Locals {
  /** Declarations of variables that are used once, or not at all. */
  readonly skipped: Set<ts.Node>;
  /** For each such use, the variable's value. */
  readonly values: Map<ts.Node, ts.Node>;
}

export function localsIn(root: ts.Node): Locals {
  const uses = new Map<ts.VariableDeclaration, ts.Node[]>();
  const scopes: Map<string, ts.Node[]>[] = [];
  const visit = (node: ts.Node): void => {
    if (ts.isIdentifier(node) && isUse(node)) {
      scopes
        .findLast((scope) => scope.has(node.text))
        ?.get(node.text)
        ?.push(node);
    }
    const variables = ts.isBlock(node) ? variablesOf(node) : [];
    const scope = new Map<string, ts.Node[]>();
    for (const variable of variables) {
      const found: ts.Node[] = [];
      uses.set(variable, found);
      scope.set(variable.name.getText(), found);
    }
    // A parameter hides a variable of the same name.
    if (ts.isFunctionLike(node))
      for (const { name } of node.parameters) scope.set(name.getText(), []);
    scopes.push(scope);
    node.forEachChild(visit);
    scopes.pop();
  };
  visit(root);

  const locals: Locals = { skipped: new Set(), values: new Map() };
  for (const [variable, [use, ...others]] of uses) {
    if (others.length > 0) continue;
    locals.skipped.add(variable);
    if (use && variable.initializer) locals.values.set(use, variable.initializer);
  }
  return locals;
}

function variablesOf({ statements }: ts.Block): ts.VariableDeclaration[] {
  return statements
    .filter(ts.isVariableStatement)
    .flatMap(({ declarationList }) => declarationList.declarations)
    .filter(({ name }) => ts.isIdentifier(name));
}

function isUse(node: ts.Identifier): boolean {
  const { name, propertyName } = node.parent as { name?: ts.Node; propertyName?: ts.Node };
  return ts.isShorthandPropertyAssignment(node.parent) || (name !== node && propertyName !== node);
}
