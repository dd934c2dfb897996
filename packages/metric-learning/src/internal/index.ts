// For Ridgeline's own packages. These exports may change in any release.
export { neighbourLoaders } from '../model.js';
