// Turns one solution file into its stub. The rules are in docs/authoring.md.
import ts from 'typescript';
import { UserError } from '../../shared/user-error';
import { tidyImports } from './imports';
import { applyEdits, type Edit, hasModifier, parse, remove, replace } from './source-edits';

const { ExportKeyword, PrivateKeyword, ReadonlyKeyword, StaticKeyword } = ts.SyntaxKind;

type Callable =
  | ts.FunctionDeclaration
  | ts.MethodDeclaration
  | ts.ConstructorDeclaration
  | ts.AccessorDeclaration;

/** The stub, or `undefined` for a file that students design for themselves. */
export function stubOf(kataId: string, solution: string): string | undefined {
  const edits = parse(solution).statements.flatMap((statement) => {
    if (
      ts.isImportDeclaration(statement) ||
      ts.isExportDeclaration(statement) ||
      tag(statement, 'given')
    )
      return [];
    if (isLeftOut(statement)) return [remove(statement)];
    if (ts.isClassDeclaration(statement))
      return statement.members.flatMap((member) => stubMember(kataId, member));
    return isCallable(statement) ? stubCallable(kataId, statement) : [];
  });
  const stub = tidyImports(withoutTags(applyEdits(solution, edits)));
  return parse(stub).statements.length === 0 ? undefined : stub;
}

/** The solution as it would stand for a student who has finished `step` and no more. */
export function solvedUpTo(kataId: string, solution: string, step: number): string {
  const isWritten = (node: ts.Node): boolean => !isLeftOut(node) && !tag(node, 'given');
  const edits = parse(solution)
    .statements.filter(isWritten)
    .flatMap((statement): ts.Node[] =>
      ts.isClassDeclaration(statement) ? statement.members.filter(isWritten) : [statement],
    )
    .filter(isCallable)
    .flatMap((node) =>
      node.body && stepOf(node) > step ? [replace(node.body, todoBody(kataId, node))] : [],
    );
  return tidyImports(applyEdits(solution, edits));
}

function isLeftOut(node: ts.Node): boolean {
  if (tag(node, 'internal')) return true;
  if (!ts.isClassElement(node)) return !hasModifier(node, ExportKeyword);
  const hasPrivateName = node.name !== undefined && ts.isPrivateIdentifier(node.name);
  return (
    hasPrivateName || hasModifier(node, PrivateKeyword) || ts.isClassStaticBlockDeclaration(node)
  );
}

function stubMember(kataId: string, member: ts.ClassElement): Edit[] {
  if (tag(member, 'given')) return [];
  if (isLeftOut(member)) return [remove(member)];
  if (isCallable(member)) return stubCallable(kataId, member);
  if (
    !ts.isPropertyDeclaration(member) ||
    !member.initializer ||
    hasModifier(member, StaticKeyword)
  )
    return [];
  if (!member.type)
    throw new UserError(
      `The field ${member.name.getText()} needs a type, because its stub has no value.`,
    );
  return [{ start: member.type.end, end: member.initializer.end, text: '' }];
}

function stubCallable(kataId: string, node: Callable): Edit[] {
  if (!node.body) return [];
  // Whether to keep a parameter in a private field, or to write a generator, is the student's choice.
  const choices = node.parameters
    .filter((parameter) => hasModifier(parameter, PrivateKeyword))
    .flatMap((parameter) => ts.getModifiers(parameter) ?? [])
    .filter(({ kind }) => kind === PrivateKeyword || kind === ReadonlyKeyword);
  const dropped = [...choices, ...(node.asteriskToken ? [node.asteriskToken] : [])];
  return [
    ...dropped.map((token) => replace(token, ' ')),
    replace(node.body, todoBody(kataId, node)),
  ];
}

function todoBody(kataId: string, node: Callable): string {
  const todo = `todo('${kataId}', ${stepOf(node)})`;
  if (ts.isConstructorDeclaration(node)) {
    const superCall = node.body?.statements
      .filter(ts.isExpressionStatement)
      .map(({ expression }) => expression)
      .filter(ts.isCallExpression)
      .find(({ expression }) => expression.kind === ts.SyntaxKind.SuperKeyword);
    const first = superCall ? `super(${superCall.arguments.map(() => todo).join(', ')});` : '';
    return `{ ${first} ${todo}; }`;
  }
  const returnsNothing = ts.isSetAccessor(node) || node.type?.kind === ts.SyntaxKind.VoidKeyword;
  return `{ ${returnsNothing ? '' : 'return '}${todo}; }`;
}

function stepOf(node: Callable): number {
  const overloads = node.parent
    .getChildren()
    .flatMap((list) => list.getChildren())
    .filter(isCallable)
    .filter(
      (other) =>
        !other.body && other.kind === node.kind && other.name?.getText() === node.name?.getText(),
    );
  const stepTag = [node, ...overloads, node.parent].map((each) => tag(each, 'step')).find(Boolean);
  const step = parseInt(ts.getTextOfJSDocComment(stepTag?.comment) ?? '', 10);
  if (Number.isNaN(step))
    throw new UserError(`${node.name?.getText() ?? 'A constructor'} needs a @step tag.`);
  return step;
}

function isCallable(node: ts.Node): node is Callable {
  return (
    ts.isFunctionDeclaration(node) ||
    ts.isMethodDeclaration(node) ||
    ts.isConstructorDeclaration(node) ||
    ts.isAccessor(node)
  );
}

function tag(node: ts.Node, name: string): ts.JSDocTag | undefined {
  return ts.getJSDocTags(node).find(({ tagName }) => tagName.text === name);
}

function withoutTags(text: string): string {
  return text.replace(/^ *\/\*\*[^]*?\*\/\n?/gm, (comment) => {
    const rest = comment
      .replace(/^ *\* @(step \d+|given) *\n/gm, '')
      .replace(/ @(step \d+|given)\b/g, '')
      .replace(/(^ *\*\n)+(?= *\*\/)/m, '');
    if (/^[\s/*]*$/.test(rest)) return '';
    return rest === comment ? rest : rest.replace(/\/\*\*\n *\* (.{1,88})\n *\*\//, '/** $1 */');
  });
}
