/**
 * For Ridgeline's own packages. These exports may change in any release.
 *
 * @module
 * @hidden
 */

export { requireReadableSize } from '../tables/table.js';
export { requireDecoded } from '../tables/undecoded-text.js';
export { getByteOrderMark } from '../tables/write-csv.js';
