import ts from 'typescript';

/** The name by which compiled code reaches its `Meters`. */
export const METERS = '__meters';

const { factory } = ts;

/**
 * Makes every loop and function report to the watchdog, which is how an endless one is
 * stopped and its line named. `while (x) body` on line 7 becomes
 * `{ const __loop0 = __meters.loop(7); while (x) { __loop0.tick(); body } }`.
 */
export const addMeters: ts.TransformerFactory<ts.SourceFile> = (context) => (file) => {
  let loops = 0;

  const lineOf = (node: ts.Node): ts.Expression =>
    factory.createNumericLiteral(file.getLineAndCharacterOfPosition(node.getStart(file)).line + 1);

  const visitChildren = <T extends ts.Node>(node: T, part?: ts.Node, replace?: () => ts.Node): T =>
    ts.visitEachChild(
      node,
      (child) => (child === part && replace ? replace() : visit(child)),
      context,
    );

  function visit(node: ts.Node): ts.Node {
    if (isLoop(node)) {
      const meter = `__loop${loops++}`;
      const start = call(METERS, 'loop', lineOf(node));
      const declaration = factory.createVariableDeclaration(meter, undefined, undefined, start);
      const list = factory.createVariableDeclarationList([declaration], ts.NodeFlags.Const);
      return factory.createBlock([
        factory.createVariableStatement(undefined, list),
        meterLoop(node, meter),
      ]);
    }
    // A constructor must call super first, so it is left alone.
    const body =
      ts.isFunctionLike(node) && !ts.isConstructorDeclaration(node) && 'body' in node && node.body;
    if (!body) return visitChildren(node);
    const tick = call(METERS, 'call', lineOf(node));
    return visitChildren(node, body, () => {
      if (!ts.isBlock(body)) {
        return factory.createParenthesizedExpression(
          factory.createComma(tick, ts.visitNode(body, visit, ts.isExpression)),
        );
      }
      const { statements } = visitChildren(body);
      return factory.updateBlock(body, [factory.createExpressionStatement(tick), ...statements]);
    });
  }

  /** A label has to stay directly in front of its loop. */
  function meterLoop(node: Loop, meter: string): ts.Statement {
    const inner = node.statement;
    return visitChildren(node, inner, () =>
      ts.isLabeledStatement(node) && isLoop(inner)
        ? meterLoop(inner, meter)
        : factory.createBlock([
            factory.createExpressionStatement(call(meter, 'tick')),
            ts.visitNode(inner, visit, ts.isStatement),
          ]),
    );
  }

  return visitChildren(file);
};

type Loop = ts.IterationStatement | ts.LabeledStatement;

function isLoop(node: ts.Node): node is Loop {
  return ts.isIterationStatement(node, true);
}

function call(target: string, method: string, ...args: ts.Expression[]): ts.Expression {
  const callee = factory.createPropertyAccessExpression(factory.createIdentifier(target), method);
  return factory.createCallExpression(callee, undefined, args);
}
