import ts from 'typescript';

/** The local variables that nothing mentions again. Strewn about, they would break every run. */
export function unusedIn(root: ts.Node): Set<ts.Node> {
  const variables: ts.VariableDeclaration[] = [];
  const used = new Set<string>();
  const visit = (node: ts.Node): void => {
    if (ts.isVariableDeclaration(node) && ts.isIdentifier(node.name)) {
      if (ts.isVariableStatement(node.parent.parent)) variables.push(node);
      if (node.initializer) visit(node.initializer);
    } else if (ts.isIdentifier(node)) used.add(node.text);
    else node.forEachChild(visit);
  };
  visit(root);
  return new Set(variables.filter(({ name }) => !used.has(name.getText())));
}
