// The objects that some variables reach, nearest first. None of the student's code runs.
import { truncate, visible } from '../../shared/text';
import { classesOf, classNameOf, isClass, isObject, nameOf, type Parts, partsOf } from './parts';
import type { ObjectGraph, Shown, ShownObject } from './protocol';
import { atomOf, BRIEF, written } from './written';

const MAX_OBJECTS = 300;
/** A chess board may be one array. */
const MAX_FIELDS = 64;
/** By custom, a static with such a name never changes. */
const CONSTANT = /^#?[A-Z][A-Z\d_]*$/;

/** Numbers objects in the order in which they are first seen. */
export class ObjectIds {
  private readonly ids = new WeakMap<object, number>();
  private count = 0;

  of(object: object): number {
    const id = this.ids.get(object) ?? ++this.count;
    this.ids.set(object, id);
    return id;
  }
}

export function graphOf(variables: Readonly<Record<string, unknown>>, ids: ObjectIds): ObjectGraph {
  const seen = new Set<object>();
  const waiting: object[] = [];
  const objects: ShownObject[] = [];
  const classes = new Set(Object.values(variables).filter(isClass));
  let isCut = false;

  const show = (value: unknown): Shown => {
    const isAtom = !isObject(value) || typeof value === 'function' || atomOf(value) !== undefined;
    if (isAtom) return { text: written(value, BRIEF) };
    if (!seen.has(value)) {
      if (seen.size >= MAX_OBJECTS) {
        isCut = true;
        return { text: `${classNameOf(value)} …` };
      }
      seen.add(value);
      waiting.push(value);
    }
    return { id: ids.of(value) };
  };

  const add = (object: object, parts: Parts): void => {
    const { kind, more } = parts;
    const lineage = kind === 'instance' ? classesOf(object) : [];
    for (const type of lineage.filter(isClass)) classes.add(type);
    objects.push({
      id: ids.of(object),
      kind,
      className: classNameOf(object),
      ...(lineage.length > 0 && { lineage: lineage.map(nameOf) }),
      fields: rowsOf(parts).map(([name, value]) => ({ name, value: show(value) })),
      ...(more > 0 && { more }),
    });
  };

  const addWaiting = (): void => {
    for (let next; (next = waiting.shift());) add(next, partsOf(next, MAX_FIELDS));
  };

  const roots = Object.entries(variables)
    .filter(([, value]) => typeof value !== 'function')
    .map(([name, value]) => ({ name, value: show(value) }));
  addWaiting();
  // A class is shown for statics that may change, or that share an object with an instance.
  for (const type of classes) {
    const parts = partsOf(type, MAX_FIELDS);
    const fields = parts.fields.filter(
      ([name, value]) => !CONSTANT.test(name) || (isObject(value) && seen.has(value)),
    );
    if (fields.length === 0) continue;
    roots.push({ name: nameOf(type), value: { id: ids.of(type) } });
    add(type, { ...parts, fields });
    addWaiting();
  }
  return { roots, objects, isCut };
}

function rowsOf({ kind, items, fields }: Parts): (readonly [string, unknown])[] {
  const rows = items.flatMap(([key, value], index): [string, unknown][] => {
    if (kind !== 'map') return [[String(key), value]];
    if (!isObject(key)) return [[written(key, BRIEF), value]];
    return [
      [`key ${index}`, key],
      [`value ${index}`, value],
    ];
  });
  return [
    ...rows,
    ...fields.map(([name, value]) => [truncate(visible(name), BRIEF.length), value] as const),
  ];
}
