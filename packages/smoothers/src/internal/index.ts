/**
 * For Ridgeline's own packages. These exports may change in any release.
 *
 * @module
 * @hidden
 */

export { smootherLoaders } from '../loaders.js';
