// A seeded fault is a thin wrapper round the student's own class. The correct pair is wrapped in
// the same way, so that only behaviour tells the two apart.

/** What a faulty class does differently. Whatever it leaves out is done by the real class. */
export interface Fault<Real, Source> {
  /** Stands in for the constructor. */
  readonly create?: (source: Source) => Real;
  /** Stands in for some methods of each object. */
  readonly methods?: (real: Real) => Partial<Real>;
}

const realObjects = new WeakMap<object, object>();

/** A class that looks like `RealClass` and passes every call on to it, but for the fault. */
export function wrap<Real extends object, Source, Class extends new (source: Source) => Real>(
  RealClass: Class,
  fault: Fault<Real, Source> = {},
): Class {
  const Wrapped: Class = new Proxy(RealClass, {
    construct(_, args): Real {
      const real: Real = fault.create
        ? fault.create(realObjects.get(args[0]) ?? args[0])
        : Reflect.construct(RealClass, args.map(unwrap));
      return wrapObject(real, Wrapped, fault.methods?.(real) ?? {});
    },
  });
  return Wrapped;
}

function wrapObject<Real extends object>(real: Real, type: object, methods: object): Real {
  // A blank target, because a proxy may not stand in for the members of a frozen object.
  const wrapper: Real = new Proxy(Object.create(Object.getPrototypeOf(real)), {
    get(_, name): unknown {
      if (name === 'constructor') return type;
      const member: unknown = Reflect.get(Object.hasOwn(methods, name) ? methods : real, name);
      if (typeof member !== 'function') return member;
      return (...args: unknown[]): unknown => member.apply(real, args.map(unwrap));
    },
  });
  realObjects.set(wrapper, real);
  return wrapper;
}

/** Real methods get real objects, since a `#private` field cannot be read through a wrapper. */
function unwrap(value: unknown): unknown {
  return (typeof value === 'object' && value !== null && realObjects.get(value)) || value;
}
