export { box } from './box.js';
export { convexHull, type HullDomain } from './convex-hull.js';
export { loadDomain } from './load-domain.js';
export { type Limits, restrict } from './restrict.js';
export * from './validity/index.js';
