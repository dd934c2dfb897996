import type { Strategy } from '@ridgeline/core';
import { createUnknownNameError } from './suggestion.js';

/** Creates the strategy for `requestedName`, in any letter case, and sets its `name` to the matching key. */
export function createNamedStrategy<Result extends Strategy>(
  kind: string,
  factories: Readonly<Record<string, () => Result>>,
  requestedName: string,
): Result {
  const name = requestedName.toLowerCase();
  if (Object.hasOwn(factories, name)) return { ...factories[name](), name };
  throw createUnknownNameError(kind, requestedName, Object.keys(factories));
}
