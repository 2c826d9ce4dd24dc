const JEST_GLOBALS = ['expect', 'it', 'test', 'describe', 'boardwork'];
const BUILT_INS = [
  'Object',
  'Array',
  'String',
  'Number',
  'RegExp',
  'Set',
  'Map',
  'JSON',
  'Reflect',
  'Promise',
];
/** Locking these would stop ordinary objects from being given their own. */
const OVERRIDABLE = ['constructor', 'toString', 'valueOf', 'toLocaleString', 'then'];

/** Keeps student code from replacing `expect`, its matchers, or the built-ins that they rely on. */
export function lockGlobals(global: object): void {
  for (const name of [...JEST_GLOBALS, ...BUILT_INS]) {
    const value = Reflect.get(global, name);
    Object.defineProperty(global, name, { value, writable: false, configurable: false });
    lockMethods(value);
    if (name !== 'Object' && value.prototype) lockMethods(value.prototype);
  }
  const registry = Reflect.get(global, Symbol.for('$$jest-matchers-object'));
  for (const part of [registry, registry.matchers, registry.customEqualityTesters])
    Object.freeze(part);
}

function lockMethods(owner: object): void {
  for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(owner))) {
    if (typeof value !== 'function' || OVERRIDABLE.includes(name)) continue;
    Object.defineProperty(owner, name, { writable: false, configurable: false });
  }
}
