export { enclosingSimplex } from './enclosing-simplex.js';
export {
  type EnclosingSphereOptions,
  enclosingSphere,
  type SphereDomain,
} from './enclosing-sphere.js';
export { validTestPoints } from './test-points.js';
