// What is left of code once names, layout, types and the wording of messages are taken away.
import ts from 'typescript';
import { unusedIn } from './unused';

export interface Token {
  readonly text: string;
  /** Where in the file it is. */
  readonly offset: number;
}

const Kind = ts.SyntaxKind;

/** Nobody can rename these, and they tell apart code that only has the same shape. */
const BUILT_IN_METHODS = new Set(
  [
    Array.prototype,
    String.prototype,
    Map.prototype,
    Set.prototype,
    Math,
    Number,
    Object,
    Array,
  ].flatMap((owner) => Object.getOwnPropertyNames(owner)),
);

const SAME_OPERATOR: Partial<Record<ts.SyntaxKind, ts.SyntaxKind>> = {
  [Kind.EqualsEqualsToken]: Kind.EqualsEqualsEqualsToken,
  [Kind.ExclamationEqualsToken]: Kind.ExclamationEqualsEqualsToken,
};
const MIRRORED_OPERATOR: Partial<Record<ts.SyntaxKind, ts.SyntaxKind>> = {
  [Kind.GreaterThanToken]: Kind.LessThanToken,
  [Kind.GreaterThanEqualsToken]: Kind.LessThanEqualsToken,
};

/** A word of ours, or a node that is still to be read. */
type Part = string | ts.Node | undefined;

export function tokensOf(root: ts.Node, file: ts.SourceFile): Token[] {
  const tokens: Token[] = [];
  const unused = unusedIn(root);
  const visit = (node: ts.Node): void => {
    if (unused.has(node)) return;
    for (const part of partsOf(node)) {
      if (typeof part === 'string') tokens.push({ text: part, offset: node.getStart(file) });
      else if (part) visit(part);
    }
  };
  visit(root);
  return tokens;
}

/** Two ways to write one thing get the same parts. */
function partsOf(node: ts.Node): Part[] {
  if (isUnseen(node)) return [];
  if (isWrapper(node)) return childrenOf(node);
  if (ts.isIdentifier(node) || ts.isPrivateIdentifier(node)) return ['name'];
  if (ts.isStringLiteralLike(node)) return ['text'];
  if (ts.isFunctionLike(node) && 'body' in node && node.body) {
    return [
      'function',
      ...node.parameters,
      !ts.isBlock(node.body) ? 'return' : undefined,
      node.body,
    ];
  }
  if (ts.isReturnStatement(node)) return ['return', node.expression];
  // The message is the first thing that a copier rewords.
  if (ts.isThrowStatement(node)) return ['throw'];
  if (ts.isShorthandPropertyAssignment(node)) return ['property', node.name];
  if (ts.isPropertyAssignment(node)) return ['property', node.initializer];
  if (ts.isBindingElement(node)) return [node.name, node.initializer];
  if (ts.isPropertyAccessExpression(node)) {
    if (isOwn(node.expression)) return ['name'];
    const { text } = node.name;
    const isCalled = ts.isCallExpression(node.parent) && node.parent.expression === node;
    return [isCalled && BUILT_IN_METHODS.has(text) ? `.${text}` : '.', node.expression];
  }
  if (ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node)) {
    if (node.operator === Kind.PlusPlusToken)
      return [Kind[Kind.PlusEqualsToken], node.operand, 'name'];
    if (node.operator === Kind.MinusMinusToken)
      return [Kind[Kind.MinusEqualsToken], node.operand, 'name'];
    return [`unary ${Kind[node.operator]}`, node.operand];
  }
  if (ts.isBinaryExpression(node)) {
    const { left, right, operatorToken } = node;
    const mirrored = MIRRORED_OPERATOR[operatorToken.kind];
    if (mirrored) return [Kind[mirrored], right, left];
    return [Kind[SAME_OPERATOR[operatorToken.kind] ?? operatorToken.kind], left, right];
  }
  // A constant and its number come to the same.
  if (ts.isNumericLiteral(node)) return ['name'];
  return [Kind[node.kind], ...childrenOf(node)];
}

/** `this` or a class of the work's. Their members can as well be plain functions and constants. */
function isOwn(owner: ts.Node): boolean {
  if (owner.kind === Kind.ThisKeyword) return true;
  return ts.isIdentifier(owner) && /^[A-Z][a-z0-9]/.test(owner.text) && !(owner.text in globalThis);
}

function isUnseen(node: ts.Node): boolean {
  return (
    (ts.isTypeNode(node) && node.kind !== Kind.NullKeyword) ||
    ts.isModifier(node) ||
    ts.isTypeAliasDeclaration(node) ||
    ts.isInterfaceDeclaration(node) ||
    ts.isEmptyStatement(node) ||
    (ts.isTemplateLiteralToken(node) && !ts.isStringLiteralLike(node)) ||
    node.kind === Kind.QuestionToken ||
    node.kind === Kind.QuestionDotToken ||
    node.kind === Kind.ColonToken
  );
}

function isWrapper(node: ts.Node): boolean {
  return (
    ts.isBlock(node) ||
    ts.isParenthesizedExpression(node) ||
    ts.isAssertionExpression(node) ||
    ts.isSatisfiesExpression(node) ||
    ts.isNonNullExpression(node) ||
    ts.isExpressionStatement(node) ||
    ts.isVariableStatement(node) ||
    ts.isVariableDeclarationList(node) ||
    ts.isParameter(node) ||
    ts.isTemplateSpan(node)
  );
}

export function childrenOf(node: ts.Node): ts.Node[] {
  const children: ts.Node[] = [];
  node.forEachChild((child) => void children.push(child));
  return children;
}
