/**
 * For Ridgeline's own packages. These exports may change in any release.
 *
 * @module
 * @hidden
 */

export { computeMerit } from '../goals/desirability.js';
export { checkGoals } from '../goals/goal.js';
