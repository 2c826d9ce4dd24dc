// A class's members, as they are written.
import ts from 'typescript';
import { truncate } from '../../shared/text';
import type { SourceClass } from './protocol';

export type Declaration = ts.ClassDeclaration | ts.InterfaceDeclaration;
export type Written = ts.ClassElement | ts.TypeElement | ts.ParameterDeclaration;

/** With the fields that a constructor declares in its parameters, and an overloaded name once. */
export function writtenIn(declaration: Declaration): Written[] {
  const all = [...declaration.members].flatMap((member): Written[] => {
    if (!ts.isConstructorDeclaration(member)) return member.name ? [member] : [];
    const fields = member.parameters.filter((each) =>
      ts.isParameterPropertyDeclaration(each, member),
    );
    return [...fields, member];
  });
  const keyOf = (member: Written): string =>
    `${member.kind} ${has(member, ts.ModifierFlags.Static)} ${nameOf(member)}`;
  return [...new Map(all.map((member) => [keyOf(member), member])).values()];
}

export function memberOf(member: Written, checker: ts.TypeChecker): SourceClass['members'][number] {
  const name = nameOf(member);
  const code = functionOf(member);
  const isStatic = has(member, ts.ModifierFlags.Static);
  let text: string;
  if (code) {
    const accessor = ts.isGetAccessor(code) ? 'get ' : ts.isSetAccessor(code) ? 'set ' : '';
    const parameters = code.parameters.map(
      (each) =>
        `${each.dotDotDotToken ? '...' : ''}${oneLine(each.name)}${isOptional(each) ? '?' : ''}`,
    );
    const gives = code.type && oneLine(code.type);
    text = `${accessor}${name}(${parameters.join(', ')})${gives && gives !== 'void' ? `: ${gives}` : ''}`;
  } else {
    const written = 'type' in member && member.type && oneLine(member.type);
    const type = checker.getTypeAtLocation(member);
    text = `${name}: ${written || checker.typeToString(type)}`;
  }
  return {
    name,
    text,
    visibility: visibilityOf(member),
    isMethod: code !== undefined,
    isStatic,
    isAbstract: has(member, ts.ModifierFlags.Abstract),
    isOverride: has(member, ts.ModifierFlags.Override) || (!isStatic && replaces(member, checker)),
    step: stepOf(member),
  };
}

/** It overrides, whether or not it says so. */
function replaces(member: Written, checker: ts.TypeChecker): boolean {
  if (!ts.isClassDeclaration(member.parent) || nameOf(member) === 'constructor') return false;
  const parents = checker.getTypeAtLocation(member.parent).getBaseTypes() ?? [];
  return parents.some((parent) => parent.getProperty(nameOf(member)));
}

export function visibilityOf(member: ts.NamedDeclaration): string {
  const isHashed = member.name !== undefined && ts.isPrivateIdentifier(member.name);
  if (isHashed || has(member, ts.ModifierFlags.Private)) return '-';
  return has(member, ts.ModifierFlags.Protected) ? '#' : '+';
}

/** The step that a `todo` in it names. */
export function stepOf(node: ts.Node): number | undefined {
  const step =
    ts.isCallExpression(node) && node.expression.getText() === 'todo' && node.arguments[1];
  return step && ts.isNumericLiteral(step) ? Number(step.text) : node.forEachChild(stepOf);
}

export function aboutOf(node: ts.Node): string | undefined {
  const { text } = node.getSourceFile();
  const range = ts.getLeadingCommentRanges(text, node.pos)?.at(-1);
  if (!range || !text.startsWith('/**', range.pos)) return undefined;
  const words = text
    .slice(range.pos + 3, range.end - 2)
    .replace(/^[ \t]*\*/gm, '')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^@returns (.)/, (_, first: string) => `Gives ${first.toLowerCase()}`);
  const sentence = words.split(/(?<=\.) |(?:^| )@/)[0].replaceAll('`', '');
  return truncate(sentence, 200) || undefined;
}

export function has(node: ts.Declaration, flag: ts.ModifierFlags): boolean {
  return (ts.getCombinedModifierFlags(node) & flag) !== 0;
}

export function isOptional(parameter: ts.ParameterDeclaration): boolean {
  return Boolean(parameter.questionToken ?? parameter.initializer);
}

export function functionOf(member: Written): ts.SignatureDeclaration | undefined {
  if (ts.isFunctionLike(member)) return member;
  const value = ts.isPropertyDeclaration(member) ? member.initializer : undefined;
  return ts.isFunctionLike(value) ? value : undefined;
}

export function nameOf({ name }: Written): string {
  return name ? oneLine(name) : 'constructor';
}

export function oneLine(node: ts.Node): string {
  return node.getText().replace(/\s+/g, ' ');
}
