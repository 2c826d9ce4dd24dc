// Has the methods and constructors of every class report to a `CallTracer`, while that is on.
import ts from 'typescript';
import { fieldMethodsOf } from '../../loader';
import { call } from '../../loader/instrument';
import { NO_NAME } from './parts';

/** The name by which compiled code reaches the tracer. */
export const TRACER = '__tracer';
const [CALL, RESULT, ERROR] = ['__call', '__result', '__error'];

const { factory } = ts;
const name = factory.createIdentifier;

type Member = readonly [owner: string, method: string];

/**
 * `new A(1)` becomes `new (__tracer.maker(A, 'A'))(1)`. The body of a method becomes, in effect,
 * `const __call = __tracer.enter(...); try { body } finally { __call?.end(__result); }`.
 */
export const traceCalls: ts.TransformerFactory<ts.SourceFile> = (context) => (file) => {
  /** By their nodes in the source, from before the watchdog's changes. */
  const members = new Map<ts.Node, Member>();

  function visit(node: ts.Node): ts.Node {
    const original = ts.getOriginalNode(node);
    if (ts.isClassLike(original)) {
      for (const [part, member] of membersOf(original, file)) members.set(part, member);
    }
    const result = ts.visitEachChild(node, visit, context);
    if (ts.isNewExpression(result) && ts.isNewExpression(original)) {
      const text = factory.createStringLiteral(original.expression.getText(file).slice(0, 80));
      const maker = factory.createParenthesizedExpression(
        call(TRACER, 'maker', result.expression, text),
      );
      return factory.updateNewExpression(result, maker, undefined, result.arguments);
    }
    const member = members.get(original);
    return member ? traced(result as ts.FunctionLikeDeclaration, member) : result;
  }

  function traced(node: ts.FunctionLikeDeclaration, member: Member): ts.Node {
    const { body } = node;
    // A generator's body runs long after the call.
    if (!body || node.asteriskToken) return node;
    const block = ts.isBlock(body)
      ? body
      : factory.createBlock([factory.createReturnStatement(body)]);
    const replace = (child: ts.Node): ts.Node =>
      child === body
        ? guarded(entry(node, member), ts.visitEachChild(block, keepResult, context))
        : child;
    return ts.visitEachChild(node, replace, context);
  }

  function keepResult(node: ts.Node): ts.Node {
    if (ts.isFunctionLike(node) || ts.isExpression(node)) return node;
    if (!ts.isReturnStatement(node) || !node.expression)
      return ts.visitEachChild(node, keepResult, context);
    // The comma keeps a function that is returned from taking the variable's name.
    const value = factory.createComma(factory.createNumericLiteral(0), node.expression);
    return factory.updateReturnStatement(node, factory.createAssignment(name(RESULT), value));
  }

  return ts.visitEachChild(file, visit, context);
};

function membersOf(type: ts.ClassLikeDeclaration, file: ts.SourceFile): [ts.Node, Member][] {
  const owner = type.name?.text ?? NO_NAME;
  const declared = type.members.flatMap((member): [ts.Node, Member][] => {
    if (!ts.isFunctionLike(member)) return [];
    const prefix = ts.isGetAccessor(member) ? 'get ' : ts.isSetAccessor(member) ? 'set ' : '';
    return [[member, [owner, prefix + (member.name?.getText(file) ?? 'constructor')]]];
  });
  const fields = fieldMethodsOf(type).filter(({ value }) => ts.isFunctionLike(value));
  return [
    ...declared,
    ...fields.map((field): [ts.Node, Member] => [field.value, [owner, field.name]]),
  ];
}

function entry(node: ts.FunctionLikeDeclaration, member: Member): ts.Expression {
  const [owner, method] = member.map((text) => factory.createStringLiteral(text));
  const args = ts.isArrowFunction(node)
    ? factory.createArrayLiteralExpression(node.parameters.flatMap(argumentsOf))
    : name('arguments');
  const enter = ts.isConstructorDeclaration(node)
    ? call(
        TRACER,
        'enterConstructor',
        owner,
        factory.createMetaProperty(ts.SyntaxKind.NewKeyword, name('target')),
        args,
      )
    : call(TRACER, 'enter', owner, method, factory.createThis(), args);
  return factory.createLogicalAnd(
    factory.createPropertyAccessExpression(name(TRACER), 'isOn'),
    enter,
  );
}

/** An arrow function has no `arguments`. What it takes apart at once cannot be had. */
function argumentsOf({ name: variable, dotDotDotToken }: ts.ParameterDeclaration): ts.Expression[] {
  if (!ts.isIdentifier(variable)) return [];
  return [dotDotDotToken ? factory.createSpreadElement(name(variable.text)) : name(variable.text)];
}

function guarded(enter: ts.Expression, body: ts.Block): ts.Block {
  const tell = (what: string, value: string): ts.Statement =>
    factory.createIfStatement(
      name(CALL),
      factory.createExpressionStatement(call(CALL, what, name(value))),
    );
  const variables = [
    factory.createVariableDeclaration(CALL, undefined, undefined, enter),
    factory.createVariableDeclaration(RESULT),
  ];
  const rethrow = factory.createBlock([
    tell('threw', ERROR),
    factory.createThrowStatement(name(ERROR)),
  ]);
  return factory.createBlock(
    [
      factory.createVariableStatement(
        undefined,
        factory.createVariableDeclarationList(variables, ts.NodeFlags.Let),
      ),
      factory.createTryStatement(
        body,
        factory.createCatchClause(ERROR, rethrow),
        factory.createBlock([tell('end', RESULT)]),
      ),
    ],
    true,
  );
}
