// The lines of TypeScript that the bench's actions are.
import { type Heap, hopText } from '../diagrams/heap';
import type { ShownObject } from '../stage/protocol';
import type { Operation, Parameter, SourceClass } from './protocol';

/** Something that an operation can be applied to. */
export interface Subject {
  /** How a line names it. */
  readonly code: string;
  readonly label: string;
  readonly operations: readonly Operation[];
  readonly object?: ShownObject;
  /** No code outside its holder can name it. */
  readonly isHidden?: boolean;
}

export function classSubject({ id, operations, isDesign }: SourceClass): Subject {
  const label = isDesign ? `${id} (design)` : id;
  return { code: id, label, operations: operations.filter(({ kind }) => kind !== 'method') };
}

export function objectSubject(
  object: ShownObject,
  heap: Heap,
  classes: readonly SourceClass[],
): Subject {
  const { root = '', hops = [] } = heap.wayTo(object.id) ?? {};
  const code = hops.reduce((path, hop) => {
    if (hop.holder.kind === 'set') return `[...${path}]${hopText(hop)}`;
    const members = ancestryOf(hop.holder, classes).flatMap((each) => each.members);
    const isGuarded = members.some(
      ({ name, visibility }) => name === hop.name && visibility !== '+',
    );
    // Brackets are TypeScript's own way past `private`.
    return path + (isGuarded && !hop.name.startsWith('#') ? `['${hop.name}']` : hopText(hop));
  }, root);
  return {
    code,
    label: `${heap.pathTo(object.id)}: ${object.className}`,
    operations:
      ancestryOf(object, classes)[0]?.operations.filter(({ kind }) => kind === 'method') ?? [],
    object,
    isHidden: hops.some(({ name }) => /^(#|key \d|value \d)/.test(name)),
  };
}

/** The student's classes that an object is an instance of, nearest first. */
function ancestryOf(
  { lineage = [], className, fields }: ShownObject,
  classes: readonly SourceClass[],
): SourceClass[] {
  const misfit = ({ members }: SourceClass): number =>
    members.filter(
      (each) => !each.isMethod && !each.isStatic && !fields.some(({ name }) => name === each.name),
    ).length;
  return [...new Set([className, ...lineage])].flatMap((name) =>
    classes
      .filter((each) => each.name === name)
      .sort((a, b) => misfit(a) - misfit(b))
      .slice(0, 1),
  );
}

/** The variables whose objects a parameter takes, latest first. */
export function variablesFor(
  { takes }: Parameter,
  heap: Heap,
  classes: readonly SourceClass[],
): string[] {
  const fits = (object: ShownObject): boolean => {
    const own = ancestryOf(object, classes);
    const interfaces = own.flatMap(({ relations }) =>
      relations.filter(({ kind }) => kind !== 'has'),
    );
    const kinds = ['Object', ...own.map(({ id }) => id), ...interfaces.map(({ to }) => to)];
    if (object.kind === 'array') kinds.push('Array');
    return object.kind !== 'class' && takes.some((name) => kinds.includes(name));
  };
  return heap.graph.roots
    .filter(({ value }) => [heap.objectOf(value) ?? []].flat().some(fits))
    .map(({ name }) => name)
    .reverse();
}

export function lineOf(
  subject: Subject,
  operation: Operation,
  args: readonly string[],
  lines: readonly string[],
): string {
  const { kind, name, parameters, gives, isAsync } = operation;
  const given = args.slice(0, args.findLastIndex((each) => each.trim() !== '') + 1);
  const list = parameters ? `(${given.map((each) => each.trim() || 'undefined').join(', ')})` : '';
  const call = kind === 'new' ? `new ${subject.code}${list}` : `${subject.code}.${name}${list}`;
  const line = `${isAsync ? 'await ' : ''}${call};`;
  return gives && gives !== 'list' ? kept(line, gives, lines) : line;
}

/** The same line, with a new variable for its value. */
export function kept(line: string, word: string, lines: readonly string[]): string {
  const stem = word.replace(/^./, (first) => first.toLowerCase());
  const taken = new Set(lines.flatMap(namesIn));
  let count = 1;
  while (taken.has(`${stem}${count}`)) count++;
  return `const ${stem}${count} = ${line}`;
}

export function declaredBy(line: string): string | undefined {
  return /^\s*(?:const|let|var)\s+([\p{L}\p{N}_$]+)/u.exec(line)?.[1];
}

export function pieceOf(line: string, classes: readonly SourceClass[]): string {
  const names = namesIn(line);
  return (
    classes.map(({ id, importLine = '' }) => (names.includes(id) ? importLine : '')).join('') + line
  );
}

function namesIn(line: string): string[] {
  return line.match(/[\p{L}\p{N}_$]+/gu) ?? [];
}
