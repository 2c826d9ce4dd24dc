// What the bench may do with a class, and what its forms start with.
import ts from 'typescript';
import type { SampleCall } from './examples';
import { aboutOf, has, isOptional, oneLine, stepOf, visibilityOf } from './members';
import type { Operation, Parameter } from './protocol';
import type { IdOf } from './relations';

const MOST_CHOICES = 12;
const DEEPEST_VALUE = 3;

export class Operations {
  /** What the brief passes, by parameter and by its name and type, for a call that has no example. */
  private readonly usual = new Map<ts.Node | string | undefined, string>();

  constructor(
    private readonly checker: ts.TypeChecker,
    private readonly idOf: IdOf,
    private readonly samples: readonly SampleCall[],
  ) {}

  /** Those of all the classes together, because one's example can serve another. */
  of(classes: readonly ts.ClassDeclaration[]): Operation[][] {
    classes.forEach((declaration) => this.ofOne(declaration));
    return classes.map((declaration) => this.ofOne(declaration));
  }

  private ofOne(declaration: ts.ClassDeclaration): Operation[] {
    const instance = this.checker.getTypeAtLocation(declaration);
    const statics = this.checker.getTypeOfSymbol(instance.symbol);
    const name =
      instance.symbol.name === 'default' ? (declaration.name?.text ?? '') : instance.symbol.name;
    const makers = this.constructorsOf(instance).map((signature) =>
      this.operation('new', name, name, signature.declaration ?? declaration, signature),
    );
    return [
      ...makers,
      ...this.membersOf('static', statics, name),
      ...this.membersOf('method', instance, name),
    ];
  }

  private constructorsOf({ symbol }: ts.Type): ts.Signature[] {
    const declaration = symbol.valueDeclaration;
    if (!declaration || has(declaration, ts.ModifierFlags.Abstract)) return [];
    return this.checker
      .getTypeOfSymbol(symbol)
      .getConstructSignatures()
      .filter((each) => !each.declaration || visibilityOf(each.declaration) === '+');
  }

  private membersOf(kind: Operation['kind'], type: ts.Type, className: string): Operation[] {
    return type.getProperties().flatMap((symbol) => {
      const node = symbol.valueDeclaration;
      if (!node || !ts.isClassDeclaration(node.parent) || visibilityOf(node) !== '+') return [];
      if (symbol.name.startsWith('__@')) return [];
      const value = this.checker.getTypeOfSymbol(symbol);
      const signatures = value.getCallSignatures();
      if (symbol.flags & ts.SymbolFlags.GetAccessor) {
        return {
          ...this.operation(kind, symbol.name, className, node),
          gives: this.wordFor(value),
        };
      }
      return signatures.map((each) => this.operation(kind, symbol.name, className, node, each));
    });
  }

  private operation(
    kind: Operation['kind'],
    name: string,
    className: string,
    node: ts.Node,
    signature?: ts.Signature,
  ): Operation {
    const count = signature?.parameters.length ?? 0;
    const fitting = this.samples.filter(
      (call) =>
        call.name === name && call.args.length <= count && call.isStatic === (kind !== 'method'),
    );
    const sample = fitting.find((call) => call.className === className) ?? fitting.at(0);
    const returned = signature?.getReturnType();
    const awaited = returned && (this.checker.getAwaitedType(returned) ?? returned);
    return {
      kind,
      name,
      owner: (ts.isClassDeclaration(node.parent) && node.parent.name?.text) || className,
      parameters: signature?.parameters.map((each, at) => this.parameter(each, sample?.args[at])),
      gives: awaited && this.wordFor(awaited),
      isCommand: returned !== undefined && (returned.flags & ts.TypeFlags.Void) !== 0,
      isAsync: returned?.getSymbol()?.name === 'Promise',
      about: node.getSourceFile().isDeclarationFile ? undefined : aboutOf(node),
      step: ts.isClassDeclaration(node) ? undefined : stepOf(node),
    };
  }

  private parameter(symbol: ts.Symbol, sample: string | undefined): Parameter {
    const { checker } = this;
    const node = symbol.declarations?.find(ts.isParameter);
    const type = checker.getTypeOfSymbol(symbol);
    const mayBeLeft = node !== undefined && (isOptional(node) || node.dotDotDotToken !== undefined);
    const name = node ? oneLine(node.name) : symbol.name;
    const text = node?.type ? oneLine(node.type) : checker.typeToString(type);
    // An error is made with the values that do not work.
    const isOfError = /Error$/.test(ts.findAncestor(node, ts.isClassDeclaration)?.name?.text ?? '');
    const keys = isOfError ? [node] : [node, `${name}: ${text}`];
    for (const key of keys)
      if (sample !== undefined && !this.usual.has(key)) this.usual.set(key, sample);

    const parts = partsOf(type);
    const literals = parts.flatMap((part) => this.literalOf(part) ?? []);
    const choices =
      literals.length === parts.length && parts.length <= MOST_CHOICES ? literals : undefined;
    const example = [sample, ...keys.map((key) => this.usual.get(key))].find(
      (value) => value !== undefined && (choices?.includes(value) ?? true),
    );
    const takes = parts.flatMap((part) => {
      if (part.flags & (ts.TypeFlags.Any | ts.TypeFlags.Unknown)) return 'Object';
      if (checker.isArrayLikeType(part)) return 'Array';
      const named = part.flags & ts.TypeFlags.TypeParameter ? (part.getConstraint() ?? part) : part;
      return this.idOf(named) ?? [];
    });
    const start = mayBeLeft ? '' : (example ?? this.valueOf(type));
    return { name, type: text, isOptional: mayBeLeft, start, choices, takes };
  }

  /** Code for some value of a type. */
  private valueOf(whole: ts.Type, depth = 0): string {
    const { checker } = this;
    const parts = partsOf(whole);
    const [type = whole] = parts;
    const literal = this.literalOf(type);
    if (literal !== undefined) return literal;
    if (type.flags & ts.TypeFlags.NumberLike) return '1';
    if (type.flags & ts.TypeFlags.StringLike) return "'A'";
    if (type.flags & ts.TypeFlags.VoidLike) return 'undefined';
    if (depth > DEEPEST_VALUE || !(type.flags & ts.TypeFlags.Object)) return 'null';
    if (checker.isArrayLikeType(type) || type.getSymbol()?.name === 'Iterable') return '[]';
    const [signature] = type.getCallSignatures();
    if (signature) {
      const returned = signature.getReturnType();
      const awaited = checker.getAwaitedType(returned) ?? returned;
      return `${awaited === returned ? '' : 'async '}() => ${this.valueOf(awaited, depth + 1).replace(/^\{.*/, '($&)')}`;
    }
    const id = this.idOf(type);
    if (id !== undefined && type.symbol.flags & ts.SymbolFlags.Class) {
      const [maker] = this.constructorsOf(type);
      if (!maker) return 'null';
      const sample = this.samples.find((call) => call.isStatic && call.name === id);
      const needed = maker.parameters.filter(
        (each) => !each.declarations?.filter(ts.isParameter).some(isOptional),
      );
      const args = needed.map(
        (each, at) => sample?.args[at] ?? this.valueOf(checker.getTypeOfSymbol(each), depth + 1),
      );
      return `new ${id}(${args.join(', ')})`;
    }
    if (type.getSymbol()?.valueDeclaration?.getSourceFile().isDeclarationFile) return 'null';
    const fields = type
      .getProperties()
      .filter(({ flags }) => !(flags & ts.SymbolFlags.Optional))
      .map((field) => `${field.name}: ${this.valueOf(checker.getTypeOfSymbol(field), depth + 1)}`);
    return `{ ${fields.join(', ')} }`;
  }

  private literalOf(type: ts.Type): string | undefined {
    if (type.isStringLiteral() && !(type.flags & ts.TypeFlags.EnumLiteral)) {
      return `'${JSON.stringify(type.value).slice(1, -1).replaceAll("'", "\\'")}'`;
    }
    const isLiteral = type.flags & (ts.TypeFlags.Literal | ts.TypeFlags.Null);
    return isLiteral ? this.checker.typeToString(type) : undefined;
  }

  private wordFor(whole: ts.Type): string | undefined {
    const type = this.checker.getNonNullableType(whole);
    if (type.flags & ts.TypeFlags.Any) return undefined;
    return this.checker.isArrayType(type) ? 'list' : this.idOf(type);
  }
}

/** `null` comes first, so that a stand-in for a reader of input ends at once. */
function partsOf(type: ts.Type): ts.Type[] {
  return (type.isUnion() ? type.types : [type]).filter(
    ({ flags }) => !(flags & ts.TypeFlags.Undefined),
  );
}
