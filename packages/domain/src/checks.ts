import type { DomainCheck } from '@ridgeline/core';
import { box } from './box.js';
import { convexHull } from './convex-hull.js';
import { enclosingSimplex } from './validity/enclosing-simplex.js';
import { enclosingSphere } from './validity/enclosing-sphere.js';

/** The factory of each check, by the identifier that a saved domain records. Each validates its options. */
export const DOMAIN_CHECKS: Readonly<
  Record<string, (options?: Record<never, never>) => DomainCheck>
> = {
  hull: convexHull,
  box,
  seh: enclosingSphere,
  es: enclosingSimplex,
};
