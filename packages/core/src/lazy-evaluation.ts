/** A function that calls `compute` on its first call, and then returns the cached result. */
export function memoize<Value>(compute: () => Value): () => Value {
  let cached: { readonly value: Value } | undefined;
  return () => {
    cached ??= { value: compute() };
    return cached.value;
  };
}

const READERS = Symbol('readers');
const descriptorCache = new Map<string, PropertyDescriptor>();

/**
 * Defines a getter on `target` for each of `readers`, which is called on every read. A getter in an
 * object literal would do the same, but V8 allocates each in the old generation, where it retains
 * everything that the object references: that doubled the cost of a small fit. These getters are
 * shared.
 */
export function defineGetters<Plain extends object, Computed extends object>(
  target: Plain,
  readers: { readonly [Name in keyof Computed]: () => Computed[Name] },
): Plain & Readonly<Computed> {
  Object.defineProperty(target, READERS, { value: readers });
  for (const name in readers) Object.defineProperty(target, name, getSharedDescriptor(name));
  return target as Plain & Computed;
}

function getSharedDescriptor(name: string): PropertyDescriptor {
  return descriptorCache.getOrInsertComputed(name, () => ({
    enumerable: true,
    configurable: true,
    get(this: { [READERS]: Record<string, () => unknown> }): unknown {
      return this[READERS][name]();
    },
  }));
}
