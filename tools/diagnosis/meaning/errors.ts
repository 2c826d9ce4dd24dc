// Errors that are not thrown, or are caught in the wrong place.
import ts from 'typescript';
import { binary, functionAround, isLoop, isSame, nodesIn, ownNodesIn, quote } from './nodes';
import { type Context, type Rule, rule } from './rule';
import { inherits, instanceTypeOf, isError, isString } from './types';

const THROWING = 'errors.md#throwing';
const CATCHING = 'errors.md#catching';

export const ERROR_RULES: readonly Rule[] = [
  rule(
    'error-not-thrown',
    THROWING,
    ts.isNewExpression,
    (made, { typeOf }) =>
      ts.isExpressionStatement(made.parent) &&
      isError(typeOf(made)) &&
      `This makes a new \`${quote(made.expression)}\` and drops it, so the code carries on. Write \`throw\` before \`new\`.`,
  ),
  rule('error-returned', THROWING, ts.isReturnStatement, (statement, { typeOf, hasError }) => {
    const { expression } = statement;
    return (
      expression &&
      ts.isNewExpression(expression) &&
      isError(typeOf(expression)) &&
      hasError(statement, 2322, 2409, 2739, 2740, 2741) &&
      'This returns the error as if it were a result, so nothing can catch it. Write `throw` in place of `return`.'
    );
  }),
  rule(
    'text-thrown',
    THROWING,
    ts.isThrowStatement,
    ({ expression }, context) =>
      isString(expression, context) &&
      'This throws plain text, which is no kind of `Error`. Throw an error object that holds the text, as in `throw new Error(…)`.',
  ),
  rule(
    'class-thrown',
    THROWING,
    ts.isThrowStatement,
    ({ expression }, context) =>
      instanceTypeOf(expression, context) &&
      `This throws the class \`${quote(expression)}\` itself, not an error made from it. Write \`throw new ${quote(expression)}(…)\`.`,
  ),
  rule('base-class-tested-first', CATCHING, ts.isIfStatement, (first, context) => {
    const broad = first.expression;
    if (!binary('instanceof')(broad)) return false;
    const narrow = laterTests(first)
      .filter(binary('instanceof'))
      .find(
        (test) => isSame(test.left, broad.left) && isSubclass(test.right, broad.right, context),
      );
    return (
      narrow &&
      `Every \`${quote(narrow.right)}\` is also a \`${quote(broad.right)}\`, so this branch takes it before its own test. Test for the subclass first.`
    );
  }),
  rule('catch-swallows-own-throw', CATCHING, ts.isTryStatement, ({ tryBlock, catchClause }) => {
    if (!catchClause) return false;
    const own = ownNodesIn(tryBlock).find(
      (node) =>
        ts.isThrowStatement(node) &&
        ts.findAncestor(node, ts.isTryStatement)?.tryBlock === tryBlock,
    );
    const isIgnored = catchClause.block.statements.every((statement) =>
      /^console\./.test(statement.getText()),
    );
    return (
      own &&
      isIgnored &&
      !ts.findAncestor(tryBlock, isLoop) &&
      functionAround(own) && [
        catchClause,
        'This `catch` also takes the error that its own `try` throws, so the caller never sees it. Move the `throw` out of the `try`, or throw again here.',
      ]
    );
  }),
];

/** The conditions that are tested only if this one fails. */
function laterTests(first: ts.IfStatement): ts.Node[] {
  const tests: ts.Node[] = [];
  for (let next = first.elseStatement; next && ts.isIfStatement(next); next = next.elseStatement)
    tests.push(next.expression);
  const last = ts.isBlock(first.thenStatement)
    ? first.thenStatement.statements.at(-1)
    : first.thenStatement;
  const leaves = last && (ts.isReturnStatement(last) || ts.isThrowStatement(last));
  const siblings = leaves
    ? nodesIn(first.parent)
        .filter(ts.isIfStatement)
        .filter(({ parent, pos }) => parent === first.parent && pos >= first.end)
    : [];
  return [...tests, ...siblings.map(({ expression }) => expression)];
}

function isSubclass(narrow: ts.Node, broad: ts.Node, context: Context): boolean {
  const [child, base] = [narrow, broad].map((name) => instanceTypeOf(name, context));
  return child !== undefined && child !== base && inherits(child, (type) => type === base);
}
