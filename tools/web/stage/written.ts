// A value as the docs would write it. None of the student's code runs.
import { inspect, types } from 'node:util';
import { truncate, visible } from '../../shared/text';
import { classNameOf, HOLE, isObject, ownValue, type Parts, partsOf } from './parts';

export interface Style {
  /** The room for the whole text. */
  readonly length: number;
  /** How many levels of objects are opened. */
  readonly depth: number;
  /** For comparing: with no names of classes, and the fields in order of their names. */
  readonly isPlain?: boolean;
}

export const FULL: Style = { length: 2000, depth: 4 };
export const BRIEF: Style = { length: 60, depth: 1 };
const MAX_PARTS = 100;

export function written(value: unknown, style = FULL): string {
  const around: object[] = [];
  let room = style.length;

  const write = (part: unknown): string => {
    if (room < 0) return '…';
    const text = isObject(part) ? writeObject(part) : primitive(part, style.length);
    room -= isObject(part) ? 2 : text.length;
    return text;
  };

  const writeObject = (object: object): string => {
    const atom = atomOf(object);
    if (atom !== undefined) return atom;
    const className = classNameOf(object);
    const isOpen = around.length < style.depth && !around.includes(object);
    const parts = partsOf(object, isOpen ? MAX_PARTS : 0);
    if (parts.kind === 'class' || parts.kind === 'function') return `${parts.kind} ${className}`;
    around.push(object);
    const inside = isOpen ? insideOf(parts) : parts.more + parts.fields.length > 0 ? '…' : '';
    around.pop();
    if (parts.kind === 'array') return `[${inside}]`;
    if (parts.kind === 'map' || parts.kind === 'set')
      return `new ${className}(${inside && `[${inside}]`})`;
    const braces = inside === '' ? '{}' : inside === '…' ? '{…}' : `{ ${inside} }`;
    return parts.kind === 'plain' || style.isPlain ? braces : `${className} ${braces}`;
  };

  const insideOf = ({ kind, items, fields, more }: Parts): string => {
    const named = style.isPlain
      ? fields.filter(([name]) => !name.startsWith('#')).sort(([a], [b]) => (a < b ? -1 : 1))
      : fields;
    return [
      ...items.map(([key, item]) =>
        kind === 'map' ? `[${write(key)}, ${write(item)}]` : write(item),
      ),
      ...named.map(([name, field]) => `${keyOf(name)}: ${write(field)}`),
      ...(more > 0 ? [`… ${more} more`] : []),
    ].join(', ');
  };

  return truncate(write(value), style.length);
}

/** For an object that has no parts worth showing. */
export function atomOf(object: object): string | undefined {
  if (types.isDate(object)) {
    const time = new Date(Date.prototype.getTime.call(object));
    return `new Date(${Number.isNaN(time.getTime()) ? NaN : `'${time.toISOString()}'`})`;
  }
  if (types.isRegExp(object)) return String(structuredClone(object));
  // What `setTimeout` gives leads deep into Node.
  if (ownValue(object, '_onTimeout') !== undefined) return 'Timeout {…}';
  return types.isPromise(object) ? 'Promise {…}' : undefined;
}

function primitive(value: unknown, length: number): string {
  if (value === HOLE) return '<empty>';
  const short = typeof value === 'string' ? truncate(value, length) : value;
  return visible(inspect(short, { breakLength: Infinity, maxStringLength: null }));
}

function keyOf(name: string): string {
  return /^#?[\p{L}\d_$]+$/u.test(name) ? name : primitive(name, BRIEF.length);
}
