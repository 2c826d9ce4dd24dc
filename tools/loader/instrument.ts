// Rewrites a student's code so that it reports to the host as it runs. Nothing else about it changes.
import ts from 'typescript';
import { fieldMethodsOf } from './field-methods';

/** The name by which compiled code reaches its `Hooks`. */
export const HOOKS = '__hooks';

/** A method that is written as a field, at the moment that an object is given it. */
export interface FieldMethod {
  readonly className: string;
  readonly name: string;
  readonly self: object;
  readonly method: (...args: unknown[]) => unknown;
}

/** All that take a value give it back. */
export interface Hooks {
  /** A loop starts. `tick` is called each time round. */
  loop(line: number, isOverCollection: boolean): { tick(): void };
  /** A function starts. */
  call(line: number): void;
  /** While this is false, the next three need not be called. */
  isTracing: boolean;
  /** A branch depends on this value. */
  test(value: unknown): unknown;
  /** The two sides of a comparison. */
  left(value: unknown): unknown;
  right(value: unknown): unknown;
  /** `holder` has the method as its one property, which is how the function gets its name. */
  method(className: string, name: string, self: object, holder: object): unknown;
}

const same = (value: unknown): unknown => value;
const nothing = (): void => undefined;

export const IDLE_HOOKS: Hooks = {
  loop: () => ({ tick: nothing }),
  call: nothing,
  isTracing: false,
  test: same,
  left: same,
  right: same,
  method: (_, name, __, holder) => Reflect.get(holder, name),
};

type Loop = ts.IterationStatement | ts.LabeledStatement;

const { factory, SyntaxKind } = ts;

const MAX_REPEATED_LENGTH = 80;
const COMPARISONS = new Set([
  SyntaxKind.LessThanToken,
  SyntaxKind.LessThanEqualsToken,
  SyntaxKind.GreaterThanToken,
  SyntaxKind.GreaterThanEqualsToken,
  SyntaxKind.EqualsEqualsToken,
  SyntaxKind.EqualsEqualsEqualsToken,
  SyntaxKind.ExclamationEqualsToken,
  SyntaxKind.ExclamationEqualsEqualsToken,
]);
const SHORT_CIRCUITS = new Set([SyntaxKind.AmpersandAmpersandToken, SyntaxKind.BarBarToken]);

/**
 * `while (a < b) body` on line 7 becomes, in effect,
 * `{ const __loop0 = __hooks.loop(7); while (__hooks.left(a) < __hooks.right(b)) { __loop0.tick(); body } }`.
 */
export const instrument: ts.TransformerFactory<ts.SourceFile> = (context) => (file) => {
  let loops = 0;
  const tested = new Set<ts.Node>();
  const fieldMethods = new Map<ts.Node, { className: string; name: string }>();

  const lineOf = (node: ts.Node): ts.Expression =>
    factory.createNumericLiteral(file.getLineAndCharacterOfPosition(node.getStart(file)).line + 1);
  const expression = (node: ts.Expression): ts.Expression =>
    ts.visitNode(node, visit, ts.isExpression);
  const visitChildren = <T extends ts.Node>(node: T, part?: ts.Node, replace?: () => ts.Node): T =>
    ts.visitEachChild(
      node,
      (child) => (child === part && replace ? replace() : visit(child)),
      context,
    );

  function visit(node: ts.Node): ts.Node {
    if (isCoverageCounter(node)) return node;
    for (const condition of conditionsOf(node)) tested.add(condition);
    if (ts.isClassLike(node)) {
      const className = node.name?.text ?? '';
      for (const { name, value } of fieldMethodsOf(node))
        fieldMethods.set(value, { className, name });
    }
    const result = rewrite(node);
    if (!ts.isExpression(result)) return result;
    const field = fieldMethods.get(node);
    if (!field) return tested.has(node) ? traced('test', node, result) : result;
    const [className, name] = [field.className, field.name].map((text) =>
      factory.createStringLiteral(text),
    );
    const holder = factory.createObjectLiteralExpression([
      factory.createPropertyAssignment(name, result),
    ]);
    return call(HOOKS, 'method', className, name, factory.createThis(), holder);
  }

  function rewrite(node: ts.Node): ts.Node {
    if (isLoop(node)) return withMeter(node);
    if (isComparison(node)) {
      const [left, right] = (['left', 'right'] as const).map((side) =>
        traced(side, node[side], expression(node[side])),
      );
      return factory.updateBinaryExpression(node, left, node.operatorToken, right);
    }
    // A constructor must call super first, so it is left alone.
    const body =
      ts.isFunctionLike(node) && !ts.isConstructorDeclaration(node) && 'body' in node && node.body;
    if (!body) return visitChildren(node);
    const tick = call(HOOKS, 'call', lineOf(node));
    return visitChildren(node, body, () => {
      if (!ts.isBlock(body)) {
        return factory.createParenthesizedExpression(factory.createComma(tick, expression(body)));
      }
      const { statements } = visitChildren(body);
      return factory.updateBlock(body, [factory.createExpressionStatement(tick), ...statements]);
    });
  }

  /** A call for each comparison would halve the speed, so short code is written twice instead. */
  function traced(hook: string, original: ts.Node, value: ts.Expression): ts.Expression {
    if (original.getWidth(file) > MAX_REPEATED_LENGTH) return call(HOOKS, hook, value);
    const isTracing = factory.createPropertyAccessExpression(
      factory.createIdentifier(HOOKS),
      'isTracing',
    );
    return factory.createParenthesizedExpression(
      factory.createConditionalExpression(
        isTracing,
        undefined,
        call(HOOKS, hook, value),
        undefined,
        value,
      ),
    );
  }

  function withMeter(node: Loop): ts.Statement {
    const meter = `__loop${loops++}`;
    const kind = isOverCollection(node) ? factory.createTrue() : factory.createFalse();
    const start = call(HOOKS, 'loop', lineOf(node), kind);
    const declaration = factory.createVariableDeclaration(meter, undefined, undefined, start);
    const list = factory.createVariableDeclarationList([declaration], ts.NodeFlags.Const);
    return factory.createBlock([
      factory.createVariableStatement(undefined, list),
      ticking(node, meter),
    ]);
  }

  /** A label has to stay directly in front of its loop. */
  function ticking(node: Loop, meter: string): ts.Statement {
    for (const condition of conditionsOf(node)) tested.add(condition);
    const inner = node.statement;
    return visitChildren(node, inner, () =>
      ts.isLabeledStatement(node) && isLoop(inner)
        ? ticking(inner, meter)
        : factory.createBlock([
            factory.createExpressionStatement(call(meter, 'tick')),
            ts.visitNode(inner, visit, ts.isStatement),
          ]),
    );
  }

  return visitChildren(file);
};

/** The function that `--coverage` adds. It is not the student's, and must never be blamed. */
function isCoverageCounter(node: ts.Node): boolean {
  return ts.isFunctionDeclaration(node) && /^cov_[0-9a-z]{6,}$/.test(node.name?.text ?? '');
}

function isLoop(node: ts.Node): node is Loop {
  return ts.isIterationStatement(node, true);
}

function isOverCollection(node: ts.Node): boolean {
  if (ts.isLabeledStatement(node)) return isOverCollection(node.statement);
  return ts.isForOfStatement(node) || ts.isForInStatement(node);
}

function isComparison(node: ts.Node): node is ts.BinaryExpression {
  return ts.isBinaryExpression(node) && COMPARISONS.has(node.operatorToken.kind);
}

/** The values that decide which way a statement or an expression goes, comparisons aside. */
function conditionsOf(node: ts.Node): ts.Node[] {
  if (ts.isConditionalExpression(node) || ts.isForStatement(node)) return leavesOf(node.condition);
  if (ts.isBinaryExpression(node) && SHORT_CIRCUITS.has(node.operatorToken.kind))
    return leavesOf(node.left);
  const isBranch =
    ts.isIfStatement(node) ||
    ts.isWhileStatement(node) ||
    ts.isDoStatement(node) ||
    ts.isSwitchStatement(node);
  return isBranch ? leavesOf(node.expression) : [];
}

function leavesOf(node?: ts.Expression): ts.Node[] {
  if (!node || isComparison(node)) return [];
  if (ts.isParenthesizedExpression(node)) return leavesOf(node.expression);
  if (ts.isPrefixUnaryExpression(node) && node.operator === SyntaxKind.ExclamationToken)
    return leavesOf(node.operand);
  return ts.isBinaryExpression(node) && SHORT_CIRCUITS.has(node.operatorToken.kind)
    ? leavesOf(node.right)
    : [node];
}

export function call(target: string, method: string, ...args: ts.Expression[]): ts.Expression {
  const callee = factory.createPropertyAccessExpression(factory.createIdentifier(target), method);
  return factory.createCallExpression(callee, undefined, args);
}
