import ts from 'typescript';
import { applyEdits, type Edit, parse, remove, replace } from './source-edits';

const GIVEN = '@boardwork/given';

/** Imports `todo` where it is called, and drops every name that is no longer used. */
export function tidyImports(text: string): string {
  const file = parse(text);
  const imports = file.statements.filter(ts.isImportDeclaration);
  const used = new Set<string>();
  const visit = (node: ts.Node): void => {
    const isMemberName = ts.isClassElement(node.parent) && node.parent.name === node;
    const isParameterName = ts.isParameter(node.parent) && node.parent.name === node;
    if (ts.isIdentifier(node) && !isMemberName && !isParameterName) used.add(node.text);
    if (!ts.isImportDeclaration(node)) node.forEachChild(visit);
  };
  file.forEachChild(visit);

  const edits = imports.map((declaration) => rewrite(declaration, used));
  if (used.has('todo') && !imports.some(isFromGiven)) {
    const line = `import { todo } from '${GIVEN}';\n${imports.length === 0 ? '\n' : ''}`;
    return line + applyEdits(text, edits).replace(/^\n(?=import)/, '');
  }
  return applyEdits(text, edits);
}

function isFromGiven({ moduleSpecifier }: ts.ImportDeclaration): boolean {
  return ts.isStringLiteral(moduleSpecifier) && moduleSpecifier.text === GIVEN;
}

function rewrite(declaration: ts.ImportDeclaration, used: ReadonlySet<string>): Edit {
  const { importClause: clause, moduleSpecifier } = declaration;
  const bindings = clause?.namedBindings;
  if (!bindings || !ts.isNamedImports(bindings)) {
    const name = bindings?.name ?? clause?.name;
    return name && used.has(name.text)
      ? replace(declaration, declaration.getText())
      : remove(declaration);
  }
  const typesOnly = ts.isTypeOnlyImportDeclaration(clause);
  const names = bindings.elements
    .filter(({ name }) => used.has(name.text))
    .map((element) => element.getText());
  if (isFromGiven(declaration) && used.has('todo')) {
    const all = [...names.map((name) => (typesOnly ? `type ${name}` : name)), 'todo'];
    return replace(declaration, `import { ${all.join(', ')} } from ${moduleSpecifier.getText()};`);
  }
  return names.length === 0 ? remove(declaration) : replace(bindings, `{ ${names.join(', ')} }`);
}
