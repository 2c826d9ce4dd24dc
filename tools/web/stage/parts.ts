// Takes an object apart without running any of the student's code: no getter, proxy or iterator.
import { types } from 'node:util';
import { fieldsOf } from '../../loader';
import type { ShownObject } from './protocol';

/** Stands for a place in an array that was never filled. */
export const HOLE = Symbol('hole');
export const NO_NAME = '(no name)';

export interface Parts {
  readonly kind: ShownObject['kind'];
  /** Of an array, a set or a map. A key is an index, except in a map. */
  readonly items: readonly (readonly [key: unknown, value: unknown])[];
  readonly fields: readonly (readonly [name: string, value: unknown])[];
  /** How many items and fields were left out. */
  readonly more: number;
}

const sourceOf = Function.prototype.toString;
const typedLength = getterOf(Object.getPrototypeOf(Uint8Array.prototype), 'length');
const mapSize = getterOf(Map.prototype, 'size');
const setSize = getterOf(Set.prototype, 'size');
/** By class. Reading `#private` fields is slow, so it is done only where the source may have one. */
const mentionsPrivate = new WeakMap<object, boolean>();

export function isObject(value: unknown): value is object {
  return typeof value === 'function' || (typeof value === 'object' && value !== null);
}

export function isClass(value: unknown): value is object {
  return typeof value === 'function' && /^class\b/.test(sourceOf.call(value));
}

export function ownValue(object: object, name: PropertyKey): unknown {
  return types.isProxy(object) ? undefined : Object.getOwnPropertyDescriptor(object, name)?.value;
}

/** Of a function or a class. */
export function nameOf(type: object): string {
  const name = ownValue(type, 'name');
  return typeof name === 'string' && name !== '' ? name : NO_NAME;
}

/** Its class and that class's ancestors, nearest first, without `Object`. */
export function classesOf(object: object): object[] {
  const classes: object[] = [];
  const parentOf = (child: object): object | null =>
    types.isProxy(child) ? null : Object.getPrototypeOf(child);
  for (let owner = parentOf(object); owner && parentOf(owner); owner = parentOf(owner)) {
    const type = ownValue(owner, 'constructor');
    if (typeof type === 'function') classes.push(type);
  }
  return classes;
}

export function classNameOf(object: object): string {
  if (types.isProxy(object)) return 'Proxy';
  if (typeof object === 'function') return nameOf(object);
  const [type] = classesOf(object);
  return type ? nameOf(type) : 'Object';
}

export function partsOf(object: object, limit: number): Parts {
  if (types.isProxy(object)) return { kind: 'instance', items: [], fields: [], more: 0 };
  const { kind, size, entries } = contentsOf(object);
  const items: [unknown, unknown][] = [];
  for (const entry of entries) {
    if (items.length === limit) break;
    items.push(entry);
  }
  // The keys of a long array take too long to list.
  const names = kind === 'array' && size > limit ? [] : fieldNamesOf(object, kind);
  const fields = names.slice(0, limit).map((name) => [name, ownValue(object, name)] as const);
  const hidden = size > limit || names.length > limit ? [] : privateFieldsOf(object);
  return {
    kind,
    items,
    fields: [...fields, ...hidden].filter(
      ([name, value]) => kind === 'plain' || !isMethod(name, value),
    ),
    more: size - items.length + names.length - fields.length,
  };
}

interface Contents {
  readonly kind: Parts['kind'];
  readonly size: number;
  readonly entries: Iterable<[unknown, unknown]>;
}

function contentsOf(object: object): Contents {
  if (Array.isArray(object) || types.isTypedArray(object)) {
    const size = Array.isArray(object) ? object.length : typedLength.call(object);
    return { kind: 'array', size, entries: placesOf(object, size) };
  }
  if (types.isMap(object)) {
    return { kind: 'map', size: mapSize.call(object), entries: Map.prototype.entries.call(object) };
  }
  if (types.isSet(object)) {
    return {
      kind: 'set',
      size: setSize.call(object),
      entries: numbered(Set.prototype.values.call(object)),
    };
  }
  const none = { size: 0, entries: [] };
  if (typeof object === 'function')
    return { kind: isClass(object) ? 'class' : 'function', ...none };
  return { kind: classesOf(object).length > 0 ? 'instance' : 'plain', ...none };
}

function* placesOf(array: object, size: number): Generator<[number, unknown]> {
  for (let index = 0; index < size; index++) {
    yield [index, Object.hasOwn(array, index) ? ownValue(array, index) : HOLE];
  }
}

function* numbered(values: Iterable<unknown>): Generator<[number, unknown]> {
  let index = 0;
  for (const value of values) yield [index++, value];
}

function fieldNamesOf(object: object, kind: Parts['kind']): string[] {
  const isData = (name: string): boolean =>
    'value' in (Object.getOwnPropertyDescriptor(object, name) ?? {});
  const isIndex = (name: string): boolean => kind === 'array' && /^\d+$/.test(name);
  const names = new Set([
    ...(types.isNativeError(object) ? ['message'] : []),
    ...Object.keys(object),
  ]);
  return [...names].filter((name) => !isIndex(name) && isData(name));
}

function privateFieldsOf(object: object): [string, unknown][] {
  const owners = typeof object === 'function' ? [object] : classesOf(object);
  const mayHaveSome = owners.filter(isClass).some((type) => {
    if (!mentionsPrivate.has(type))
      mentionsPrivate.set(type, /#[\p{L}_$]/u.test(sourceOf.call(type)));
    return mentionsPrivate.get(type);
  });
  return mayHaveSome
    ? [...fieldsOf(object)].filter(([name]) => name.startsWith('#') && !Object.hasOwn(object, name))
    : [];
}

/** A method that is written as a field is no part of the object's state. */
function isMethod(name: string, value: unknown): boolean {
  return (
    typeof value === 'function' &&
    !isClass(value) &&
    [name, `bound ${name}`].includes(nameOf(value))
  );
}

function getterOf(owner: object, name: string): (this: object) => number {
  return Object.getOwnPropertyDescriptor(owner, name)?.get as () => number;
}
