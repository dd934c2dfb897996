import type { Domain } from './strategies.js';

/**
 * Tests a batch of points for membership of a domain, with `containsEach` if it has one.
 *
 * @param domain - The region.
 * @param points - Rows in natural units, in the order of `domain.inputs`.
 * @returns One boolean for each point.
 * @throws {RidgelineError} `invalid-data`, from a built-in domain, unless each point has one finite
 *   number for each input.
 * @example
 * ```ts
 * import { whichInside } from '@ridgeline/core';
 * import { box } from '@ridgeline/domain';
 *
 * console.log(whichInside(box().fit({ time: [0, 10] }), [[5], [11]])); // [true, false]
 * ```
 */
export function whichInside(domain: Domain, points: readonly (readonly number[])[]): boolean[] {
  return domain.containsEach?.(points) ?? points.map((point) => domain.contains(point));
}
