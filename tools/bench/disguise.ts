// Hides a copy as a machine can, and leaves what it does unchanged. The benchmark's class and the
// tests of the comparison are made with it.
import path from 'node:path';
import ts from 'typescript';

/** The text of each file, by its path within the kata's folder. */
export type Files = Readonly<Record<string, string>>;

const { factory, SyntaxKind: Kind } = ts;

const MIRRORS = new Map<ts.SyntaxKind, ts.BinaryOperator>([
  [Kind.LessThanToken, Kind.GreaterThanToken],
  [Kind.GreaterThanToken, Kind.LessThanToken],
  [Kind.LessThanEqualsToken, Kind.GreaterThanEqualsToken],
  [Kind.GreaterThanEqualsToken, Kind.LessThanEqualsToken],
]);

/**
 * Renames variables, helpers, private members and files, reorders methods and functions, drops
 * comments and types, adds unused variables, and changes braces, quotes, semicolons, `const`, `++` and comparisons.
 *
 * @param stubs What the specs rely on, which keeps its name.
 * @param seed Each gives other names and another order.
 * @param options With `keepTypes`, code that passed the type checker still does.
 */
export function disguise(
  files: Files,
  stubs: Files,
  seed: number,
  { keepTypes = false } = {},
): Files {
  const trees = Object.entries(files).map(([name, text]) => parse(name, text));
  const stubTrees = Object.entries(stubs).map(([name, text]) => parse(name, text));
  const names = newNames(trees, stubTrees, seed);
  const stems = Object.keys(files)
    .filter((file) => !(file in stubs) && !file.endsWith('index.ts'))
    .map((file) => file.replace(/\.ts$/, ''));
  const moved = (stem: string, from: string): string =>
    stems.includes(path.posix.join(from, '..', stem)) ? `${stem}-${seed}` : stem;

  const printer = ts.createPrinter({ removeComments: true });
  return Object.fromEntries(
    trees.map((tree) => {
      const visit = (node: ts.Node): ts.Node => {
        if (ts.isStringLiteral(node)) {
          const isImport =
            ts.isImportDeclaration(node.parent) || ts.isExportDeclaration(node.parent);
          return factory.createStringLiteral(
            isImport ? moved(node.text, tree.fileName) : node.text,
          );
        }
        return (
          renamed(node, names, visit) ??
          restyled(ts.visitEachChild(node, visit, undefined), seed, keepTypes)
        );
      };
      const text = printer.printFile(visit(tree) as ts.SourceFile);
      // A line that starts with a bracket would run on from the one before.
      const bare = text.replace(/;(?=\n\s*[\w}])/g, '');
      return [
        `${moved(tree.fileName.replace(/\.ts$/, ''), 'top')}.ts`,
        `// Version ${seed}\n${bare}`,
      ];
    }),
  );
}

function parse(name: string, text: string): ts.SourceFile {
  return ts.createSourceFile(name, text, ts.ScriptTarget.Latest, true);
}

function nodesIn(node: ts.Node): ts.Node[] {
  const nodes = [node];
  for (const each of nodes) each.forEachChild((child) => void nodes.push(child));
  return nodes;
}

interface Names {
  readonly variables: ReadonlyMap<string, string>;
  readonly members: ReadonlyMap<string, string>;
}

function newNames(
  trees: readonly ts.SourceFile[],
  stubs: readonly ts.SourceFile[],
  seed: number,
): Names {
  const [variables, members, fixedVariables, fixedMembers] = [1, 2, 3, 4].map(
    () => new Set<string>(),
  );
  for (const node of stubs.flatMap(nodesIn).filter(ts.isIdentifier)) {
    if (!ts.isParameter(node.parent)) fixedVariables.add(node.text);
    fixedMembers.add(node.text);
  }
  for (const node of trees.flatMap(nodesIn).filter(ts.isIdentifier)) {
    const { parent, text } = node;
    if (ts.isPropertyAccessExpression(parent) && parent.name === node) {
      // It may be a built-in's, or be exported by a module that is imported whole.
      if (parent.expression.kind !== Kind.ThisKeyword)
        [fixedMembers, fixedVariables].forEach((set) => set.add(text));
    } else if (ts.getNameOfDeclaration(parent as ts.Declaration) !== node) {
      if (ts.isBindingElement(parent)) fixedMembers.add(text);
    } else if (ts.isParameterPropertyDeclaration(parent, parent.parent)) {
      [fixedMembers, fixedVariables].forEach((set) => set.add(text));
    } else if (ts.isClassElement(parent)) {
      const isPrivate = ts.getCombinedModifierFlags(parent) & ts.ModifierFlags.Private;
      (isPrivate ? members : fixedMembers).add(text);
    } else if (ts.isImportSpecifier(parent)) {
      const from = parent.parent.parent.parent.moduleSpecifier.getText();
      if (from[1] !== '.') fixedVariables.add(text);
    } else if (
      ts.isVariableDeclaration(parent) ||
      ts.isParameter(parent) ||
      ts.isFunctionDeclaration(parent)
    ) {
      if (!(text in globalThis) && text !== 'this') variables.add(text);
    } else fixedMembers.add(text);
  }
  const rename = (all: Set<string>, fixed: Set<string>, prefix: string): Map<string, string> =>
    new Map(
      [...all]
        .filter((name) => !fixed.has(name))
        .map((name, index) => [name, `${prefix}${seed}x${index}`]),
    );
  return {
    variables: rename(variables, fixedVariables, 'v'),
    members: rename(members, fixedMembers, 'm'),
  };
}

function renamed(
  node: ts.Node,
  { variables, members }: Names,
  visit: (node: ts.Node) => ts.Node,
): ts.Node | undefined {
  if (ts.isShorthandPropertyAssignment(node) && !node.objectAssignmentInitializer) {
    return factory.createPropertyAssignment(
      node.name.text,
      factory.createIdentifier(variables.get(node.name.text) ?? node.name.text),
    );
  }
  if (
    ts.isBindingElement(node) &&
    ts.isObjectBindingPattern(node.parent) &&
    !node.propertyName &&
    !node.dotDotDotToken
  ) {
    const initializer = node.initializer && (visit(node.initializer) as ts.Expression);
    return factory.createBindingElement(
      undefined,
      node.name.getText(),
      visit(node.name) as ts.BindingName,
      initializer,
    );
  }
  if (!ts.isIdentifier(node)) return undefined;
  const { parent } = node;
  const isMember = ts.isBindingElement(parent)
    ? parent.propertyName === node
    : (ts.isPropertyAccessExpression(parent) ||
        ts.isClassElement(parent) ||
        ts.isObjectLiteralElement(parent) ||
        ts.isEnumMember(parent)) &&
      parent.name === node;
  return factory.createIdentifier((isMember ? members : variables).get(node.text) ?? node.text);
}

function restyled(node: ts.Node, seed: number, keepTypes: boolean): ts.Node {
  if (ts.isSourceFile(node)) {
    return factory.updateSourceFile(
      node,
      reordered(node.statements, ts.isFunctionDeclaration, seed),
    );
  }
  if (ts.isClassDeclaration(node)) {
    const members = reordered(node.members, ts.isMethodDeclaration, seed);
    return factory.updateClassDeclaration(
      node,
      node.modifiers,
      node.name,
      node.typeParameters,
      node.heritageClauses,
      members,
    );
  }
  if (!keepTypes && ts.isVariableDeclarationList(node) && node.flags & ts.NodeFlags.Const) {
    const untyped = node.declarations.map(({ name, initializer }) =>
      factory.createVariableDeclaration(name, undefined, undefined, initializer),
    );
    return factory.createVariableDeclarationList(untyped, ts.NodeFlags.Let);
  }
  if (ts.isBlock(node) && node.statements.length > 1) {
    const idle = factory.createVariableDeclaration(
      `idle${seed}`,
      undefined,
      undefined,
      factory.createNumericLiteral(seed),
    );
    const statement = factory.createVariableStatement(undefined, [idle]);
    return factory.createBlock(node.statements.toSpliced(-1, 0, statement), true);
  }
  if (ts.isIfStatement(node) && !ts.isBlock(node.thenStatement)) {
    return factory.createIfStatement(
      node.expression,
      factory.createBlock([node.thenStatement], true),
      node.elseStatement,
    );
  }
  if (ts.isArrowFunction(node) && !ts.isBlock(node.body)) {
    const body = factory.createBlock([factory.createReturnStatement(node.body)], true);
    return factory.createArrowFunction(
      node.modifiers,
      node.typeParameters,
      node.parameters,
      node.type,
      undefined,
      body,
    );
  }
  if (
    ts.isForStatement(node) &&
    node.incrementor &&
    ts.isPostfixUnaryExpression(node.incrementor)
  ) {
    const { operand, operator } = node.incrementor;
    const by = operator === Kind.PlusPlusToken ? Kind.PlusEqualsToken : Kind.MinusEqualsToken;
    const step = factory.createBinaryExpression(operand, by, factory.createNumericLiteral(1));
    return factory.createForStatement(node.initializer, node.condition, step, node.statement);
  }
  const mirror = ts.isBinaryExpression(node) && MIRRORS.get(node.operatorToken.kind);
  return mirror ? factory.createBinaryExpression(node.right, mirror, node.left) : node;
}

/** Only those that can move without harm change places. */
function reordered<T extends ts.Node>(
  nodes: readonly T[],
  canMove: (node: T) => boolean,
  seed: number,
): T[] {
  const movers = nodes.filter(canMove).reverse();
  let next = seed;
  return nodes.map((node) => (canMove(node) ? movers[next++ % movers.length] : node));
}
