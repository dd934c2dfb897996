import type { Domain } from './strategies.js';

/** It leaves 2^-36, about 1.5e-11, of the initial distance. */
const BISECTION_COUNT = 36;

/** The point `from + fraction * (to - from)`. */
export function interpolatePoints(
  from: readonly number[],
  to: readonly number[],
  fraction: number,
): number[] {
  return from.map((value, axis) => value + fraction * (to[axis] - value));
}

/** A boundary point of `domain` on the segment from `anchor` to `point`. It is inside if `anchor` is. */
export function bisectToBoundary(
  domain: Pick<Domain, 'contains'>,
  anchor: readonly number[],
  point: readonly number[],
): number[] {
  let [inside, outside] = [[...anchor], point];
  for (let step = 0; step < BISECTION_COUNT; step++) {
    const midpoint = interpolatePoints(inside, outside, 0.5);
    if (domain.contains(midpoint)) inside = midpoint;
    else outside = midpoint;
  }
  return inside;
}
