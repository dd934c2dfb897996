/**
 * For Ridgeline's own packages. These exports may change in any release.
 *
 * @module
 * @hidden
 */

export { DOMAIN_CHECKS } from '../checks.js';
export { selectRepresentativeRuns } from '../representative-runs.js';
