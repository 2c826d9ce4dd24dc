// Design specs ask how a class is declared. Words like `private` and `abstract` are gone by the
// time that code runs, so these helpers read the student's source.
import type * as TS from 'typescript';

export interface Member {
  /** As written, so `#discs` keeps its `#`. */
  readonly name: string;
  /** A constructor parameter marked `private`, `readonly` and so on is a field. */
  readonly kind: 'field' | 'method' | 'getter' | 'setter' | 'constructor';
  /** Both `private x` and `#x` are private. */
  readonly access: 'public' | 'protected' | 'private';
  readonly isStatic: boolean;
  readonly isReadonly: boolean;
  readonly isAbstract: boolean;
  readonly node: TS.Declaration;
}

export interface Declaration {
  readonly isAbstract: boolean;
  /** The members that the class itself declares, without inherited ones. */
  readonly members: readonly Member[];
  readonly node: TS.ClassLikeDeclaration;
}

/** How the student declared a class, in whichever file the kata uses. */
export function declarationOf(type: { readonly name: string }): Declaration {
  const ts = boardwork.typescript;
  const node = boardwork
    .sourceFiles()
    .flatMap((file) => descendantsOf(file).filter(ts.isClassLike))
    .find((candidate) => (ts.getNameOfDeclaration(candidate)?.getText() ?? '') === type.name);
  if (!node) throw new Error(`No file of this kata declares class ${type.name}.`);

  const parameterFields = node.members
    .filter(ts.isConstructorDeclaration)
    .flatMap((constructor) => constructor.parameters)
    .filter((parameter) => ts.isParameterPropertyDeclaration(parameter, parameter.parent));
  return {
    isAbstract: has(node, ts.ModifierFlags.Abstract),
    members: [...node.members, ...parameterFields].flatMap(describeMember),
    node,
  };
}

/** Every node below this one, for questions that `Member` does not answer. */
export function descendantsOf(node: TS.Node): TS.Node[] {
  const found: TS.Node[] = [];
  const visit = (child: TS.Node): void => {
    found.push(child);
    child.forEachChild(visit);
  };
  node.forEachChild(visit);
  return found;
}

/** Fails with the reason, in words, when a design rule is broken by any of the `offenders`. */
export function expectNone(offenders: readonly (Member | string)[], reason: string): void {
  if (offenders.length === 0) return;
  const names = offenders.map((each) => (typeof each === 'string' ? each : each.name));
  throw new Error(`${reason}\n\nLook at: ${[...new Set(names)].join(', ')}`);
}

/** Fails with the reason, in words, unless a design rule holds. */
export function expectDesign(holds: boolean, reason: string): void {
  if (!holds) throw new Error(reason);
}

function describeMember(node: TS.NamedDeclaration): Member[] {
  const { ModifierFlags } = boardwork.typescript;
  const kind = kindOf(node);
  if (!kind) return [];
  const name = node.name?.getText() ?? 'constructor';
  const isPrivate = name.startsWith('#') || has(node, ModifierFlags.Private);
  const openAccess = has(node, ModifierFlags.Protected) ? 'protected' : 'public';
  return [
    {
      name,
      kind,
      access: isPrivate ? 'private' : openAccess,
      isStatic: has(node, ModifierFlags.Static),
      isReadonly: has(node, ModifierFlags.Readonly),
      isAbstract: has(node, ModifierFlags.Abstract),
      node,
    },
  ];
}

function kindOf(node: TS.Node): Member['kind'] | undefined {
  const ts = boardwork.typescript;
  if (ts.isConstructorDeclaration(node)) return 'constructor';
  if (ts.isMethodDeclaration(node)) return 'method';
  if (ts.isGetAccessor(node)) return 'getter';
  if (ts.isSetAccessor(node)) return 'setter';
  return ts.isPropertyDeclaration(node) || ts.isParameter(node) ? 'field' : undefined;
}

function has(node: TS.Declaration, flag: TS.ModifierFlags): boolean {
  return (boardwork.typescript.getCombinedModifierFlags(node) & flag) !== 0;
}
