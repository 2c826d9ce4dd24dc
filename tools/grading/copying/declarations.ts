// Which of a work's declarations the assigned steps need. It goes by names alone, so it does not
// matter which file holds what, and code with type errors is read like any other.
import ts from 'typescript';
import { childrenOf } from './tokens';

export interface Declaration {
  /** What other code says to reach it. A constructor goes by the name of its class. */
  readonly name: string;
  /** With its class: `Piece.getValue`. */
  readonly fullName: string;
  readonly node: ts.Node;
  readonly file: ts.SourceFile;
}

/** The name of the statements that run when a file loads. */
const ON_LOAD = '';
const CALLED_UNSEEN = ['toString', 'toJSON', 'valueOf'];

export function parse(name: string, text: string): ts.SourceFile {
  const languageVersion = ts.ScriptTarget.Latest;
  const jsDocParsingMode = ts.JSDocParsingMode.ParseNone;
  return ts.createSourceFile(name, text, { languageVersion, jsDocParsingMode }, true);
}

export function declarationsOf(file: ts.SourceFile): Declaration[] {
  const declare = (node: ts.Node, name: string, fullName = name): Declaration => ({
    name,
    fullName,
    node,
    file,
  });
  const within = (node: ts.Node): Declaration[] => {
    if (ts.isClassDeclaration(node)) {
      const owner = node.name?.text ?? 'default';
      const members = node.members.map((member) => {
        const name = nameOf(member);
        const isNamed = name !== undefined && !CALLED_UNSEEN.includes(name);
        return declare(member, isNamed ? name : owner, `${owner}.${name ?? 'constructor'}`);
      });
      return [...members, ...(node.heritageClauses ?? []).map((each) => declare(each, owner))];
    }
    if (ts.isVariableStatement(node)) return node.declarationList.declarations.flatMap(within);
    if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node))
      return aliasesIn(node).flatMap(within);
    return [declare(node, nameOf(node) ?? ON_LOAD)];
  };
  // An import may give a default export any name, so that counts as needed.
  return file.statements.flatMap((statement) => {
    const flags = ts.canHaveModifiers(statement) ? ts.getModifiers(statement) : undefined;
    const isDefault = flags?.some(({ kind }) => kind === ts.SyntaxKind.DefaultKeyword);
    const name = isDefault && 'name' in statement && (statement.name as ts.Node | undefined);
    return [...within(statement), ...(name ? [declare(name, ON_LOAD)] : [])];
  });
}

/** Keeps what the stubs of these steps lead to. That leaves out later steps, and dead code. */
export function neededBy(
  stubs: readonly Declaration[],
  steps: readonly number[],
): (all: readonly Declaration[]) => Declaration[] {
  const toDo = stubs.flatMap((stub) => {
    const step = /\btodo\('[^']*', (\d+)\)/.exec(stub.node.getText(stub.file))?.[1];
    return step ? [{ ...stub, isAssigned: steps.includes(Number(step)) }] : [];
  });
  const assigned = toDo.filter(({ isAssigned }) => isAssigned);
  const barred = new Set(toDo.map(({ fullName }) => fullName));
  for (const { fullName } of assigned) barred.delete(fullName);

  return (all) => {
    const byName = new Map<string, Declaration[]>();
    for (const each of all.filter(({ fullName }) => !barred.has(fullName))) {
      if (!byName.get(each.name)?.push(each)) byName.set(each.name, [each]);
    }
    const reached = new Set([ON_LOAD, 'default', ...assigned.map(({ name }) => name)]);
    // The loop also meets the names that it adds.
    for (const name of reached) {
      for (const { node } of byName.get(name) ?? []) addNamesIn(node, reached);
    }
    return all.filter(({ name, fullName }) => reached.has(name) && !barred.has(fullName));
  };
}

/** The outermost ones. Tables of data are alike in every solution. */
export function functionsIn(node: ts.Node): ts.Node[] {
  if (ts.isFunctionLike(node)) return 'body' in node && node.body ? [node] : [];
  return childrenOf(node).flatMap(functionsIn);
}

function aliasesIn(node: ts.Node): ts.Node[] {
  if (ts.isImportSpecifier(node) || ts.isExportSpecifier(node)) return [node];
  return childrenOf(node).flatMap(aliasesIn);
}

function nameOf(node: ts.Node): string | undefined {
  const name = ts.getNameOfDeclaration(node as ts.Declaration);
  return name && (ts.isMemberName(name) || ts.isStringLiteral(name)) ? name.text : undefined;
}

function addNamesIn(root: ts.Node, names: Set<string>): void {
  // Without recursion, since a long sum is a deep tree.
  const waiting = [root];
  for (const node of waiting) {
    if (ts.isMemberName(node) || ts.isStringLiteral(node)) names.add(node.text);
    else if (!ts.isTypeReferenceNode(node)) node.forEachChild((child) => void waiting.push(child));
  }
}
