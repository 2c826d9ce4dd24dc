// What an object graph says: who holds what, what is shared, and what has changed.
import type { ObjectGraph, Shown, ShownObject } from '../stage/protocol';

export type Field = ShownObject['fields'][number];

/** One step of the shortest way to an object. */
export interface Hop {
  readonly holder: ShownObject;
  readonly name: string;
}

export interface Change {
  readonly path: string;
  readonly was?: string;
  readonly now?: string;
}

export class Heap {
  private readonly objects: ReadonlyMap<number, ShownObject>;
  private readonly earlier?: ReadonlyMap<number, ShownObject>;
  private readonly counts = new Map<number, number>();
  private readonly ways = new Map<number, { root: string; hops: readonly Hop[] }>();
  private readonly reached = new Map<number, Set<number>>();

  constructor(
    readonly graph: ObjectGraph,
    private readonly before?: ObjectGraph,
  ) {
    this.objects = new Map(graph.objects.map((object) => [object.id, object]));
    this.earlier = before && new Map(before.objects.map((object) => [object.id, object]));
    for (const { value } of [...graph.roots, ...graph.objects.flatMap(({ fields }) => fields)]) {
      if ('id' in value) this.counts.set(value.id, this.referencesTo(value.id) + 1);
    }
    for (const { name, value } of graph.roots) {
      if ('id' in value && !this.ways.has(value.id))
        this.ways.set(value.id, { root: name, hops: [] });
    }
    for (const [id, { root, hops }] of this.ways) {
      const holder = this.objects.get(id);
      for (const { name, value } of holder?.fields ?? []) {
        if (!holder || !('id' in value) || this.ways.has(value.id)) continue;
        this.ways.set(value.id, { root, hops: [...hops, { holder, name }] });
      }
    }
  }

  /** What a value refers to, unless it is a primitive. */
  objectOf(value: Shown): ShownObject | undefined {
    return 'id' in value ? this.objects.get(value.id) : undefined;
  }

  textOf(value: Shown): string {
    if ('text' in value) return value.text;
    const object = this.objects.get(value.id) ?? this.earlier?.get(value.id);
    return object ? nounOf(object) : '…';
  }

  referencesTo(id: number): number {
    return this.counts.get(id) ?? 0;
  }

  variablesOf(id: number): string[] {
    return this.graph.roots
      .filter(({ value }) => 'id' in value && value.id === id)
      .map(({ name }) => name);
  }

  /** A collection that one field alone holds is drawn inside its owner. */
  isInline(object: ShownObject): boolean {
    const { id, kind } = object;
    if (this.isRecordInList(object)) return false;
    const depth = this.ways.get(id)?.hops.length ?? 0;
    if (kind === 'instance' || kind === 'class' || this.referencesTo(id) > 1) return false;
    // A linked list of plain objects would otherwise be one box as deep as the list is long.
    const last = this.ways.get(id)?.hops.slice(-3) ?? [];
    return depth > 0 && (depth <= 3 || last.some(({ holder }) => holder.kind === 'instance'));
  }

  /** Such as one of a list of moves. A line in its slot is enough until it is opened. */
  isRecordInList({ id, kind }: ShownObject): boolean {
    const holder = this.ways.get(id)?.hops.at(-1)?.holder;
    return kind === 'plain' && holder?.kind === 'array' && this.referencesTo(id) === 1;
  }

  /** An object, and all that is drawn inside it. */
  partsOf(object: ShownObject): ShownObject[] {
    const inner = this.heldBy(object).filter((held) => this.isInline(held));
    return [object, ...inner.flatMap((held) => this.partsOf(held))];
  }

  /** The boxes that the arrows from this one's box lead to. */
  targetsOf(object: ShownObject): ShownObject[] {
    const walk = (holder: ShownObject): ShownObject[] =>
      this.heldBy(holder).flatMap((held) => (this.isInline(held) ? walk(held) : [held]));
    return [...new Set(walk(object))];
  }

  reaches(from: ShownObject, to: ShownObject): boolean {
    let ids = this.reached.get(from.id);
    if (!ids) {
      const found = new Set(this.heldBy(from));
      for (const each of found) for (const held of this.heldBy(each)) found.add(held);
      this.reached.set(from.id, (ids = new Set([...found].map(({ id }) => id))));
    }
    return ids.has(to.id);
  }

  wayTo(id: number): { root: string; hops: readonly Hop[] } | undefined {
    return this.ways.get(id);
  }

  /** Such as `board.columns[3]`. */
  pathTo(id: number): string {
    const { root = '', hops = [] } = this.ways.get(id) ?? {};
    return root + hops.map(hopText).join('');
  }

  isNew(id: number): boolean {
    if (this.objects.get(id)?.kind === 'class') return false;
    return this.earlier !== undefined && !this.earlier.has(id) && !this.before?.isCut;
  }

  /** What a field held before, if it has changed. That is `nothing` for a field that is new. */
  formerly(holder: ShownObject, { name, value }: Field): string | undefined {
    const earlier = this.earlier?.get(holder.id);
    const old = earlier?.fields.find((field) => field.name === name)?.value;
    if (!earlier || JSON.stringify(old) === JSON.stringify(value)) return undefined;
    return old ? this.textOf(old) : 'nothing';
  }

  hasChanged(object: ShownObject): boolean {
    return this.partsOf(object).some((part) => this.changesIn(part).length > 0);
  }

  changes(): Change[] {
    return this.graph.objects.flatMap((object) => this.changesIn(object));
  }

  private changesIn(holder: ShownObject): Change[] {
    const pathOf = (name: string): string => this.pathTo(holder.id) + hopText({ holder, name });
    const set = holder.fields.flatMap((field) => {
      const was = this.formerly(holder, field);
      if (was === undefined) return [];
      const isAnother = 'id' in field.value && was === this.textOf(field.value);
      const [path, now] = [pathOf(field.name), this.textOf(field.value)];
      return isAnother ? { path, now: `another ${now}` } : { path, was, now };
    });
    const gone = (this.earlier?.get(holder.id)?.fields ?? [])
      .filter(({ name }) => !holder.fields.some((field) => field.name === name))
      .map(({ name, value }) => ({ path: pathOf(name), was: this.textOf(value), now: 'nothing' }));
    return [...set, ...gone];
  }

  private heldBy({ fields }: ShownObject): ShownObject[] {
    return fields.flatMap(({ value }) => this.objectOf(value) ?? []);
  }
}

export function nounOf({ kind, className }: ShownObject): string {
  if (kind === 'class') return `class ${className}`;
  return { array: 'array', plain: 'object' }[kind as string] ?? className;
}

export function hopText({ holder, name }: Hop): string {
  if (holder.kind === 'map') return `.get(${name})`;
  if (/^\d+$/.test(name)) return `[${name}]`;
  return /^#?[\p{L}_$][\p{L}\p{N}_$]*$/u.test(name) ? `.${name}` : `[${JSON.stringify(name)}]`;
}
