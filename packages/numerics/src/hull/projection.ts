import type { Dense } from '../dense.js';
import { ConvexCombination, computeInnerProduct, LENGTH_TOLERANCE } from './convex-combination.js';
import {
  findMinimumAmongColumns,
  findMinimumProjection,
  SCAN_BATCH_SIZE,
} from './minimum-projection.js';

/** The limit on iterations that do not reduce the distance, per dimension. */
const MAX_STALLS_PER_DIMENSION = 4;
/**
 * A scan's batch minimisers are reused while they give this fraction of the gain that the scan
 * found.
 */
const MIN_GAIN_FRACTION = 0.01;
const MIN_POINT_COUNT_FOR_CANDIDATES = 4 * SCAN_BATCH_SIZE;

/** In a thinner simplex, rounding could change the sign of a barycentric coordinate. */
const MAX_BARYCENTRIC_COEFFICIENT = 1e3;

/** Distance queries against the convex hull of the columns of `points`. */
export interface HullSearch {
  findNearestPoint(points: Dense, query: readonly number[]): number[];
  /**
   * Whether the hull is within `distance` of `query`, which is often decided without the nearest
   * point. It moves the columns that it uses towards the front of `points`, so later scans end
   * earlier.
   */
  isWithin(points: Dense, query: readonly number[], distance: number): boolean;
  /**
   * A region in which every query has the result of the last `isWithin`: a simplex inside the hull,
   * or a half-space outside it. Its affine functions, all positive there, each have a coefficient
   * for each axis and then a constant. Undefined if there is no region that is safe to reuse.
   */
  createCertificate(): number[] | undefined;
}

/**
 * Wolfe's (1976) active-set method. It builds no facets and needs no full rank, so it works in many
 * dimensions, for mixtures, and with fewer points than dimensions.
 *
 * Any point that lies beyond the query reduces the distance. So if the first few points are spread
 * over the hull, the cost of an interior query does not depend on the point count.
 */
export function createHullSearch(dimensions: number): HullSearch {
  const combination = new ConvexCombination(dimensions);
  const offset = new Float64Array(dimensions);

  /**
   * How the last search ended. For `separated`, `halfSpaceConstant` is the constant of the
   * half-space beyond the hull.
   */
  let outcome: 'enclosed' | 'separated' | undefined;
  let halfSpaceConstant = 0;

  let front = SCAN_BATCH_SIZE;
  const moveToFront = ({ values }: Dense, column: number): number => {
    if (column < front) return column;
    for (let axis = 0; axis < dimensions; axis++) {
      const [frontIndex, columnIndex] = [front * dimensions + axis, column * dimensions + axis];
      [values[frontIndex], values[columnIndex]] = [values[columnIndex], values[frontIndex]];
    }
    return front++;
  };

  /**
   * Writes the vector from `query` to the nearest point to `offset`, and returns its norm. Stops
   * early once the distance is known to exceed `maxDistance`.
   */
  const minimizeDistance = (
    points: Dense,
    query: readonly number[],
    maxDistance: number,
  ): number => {
    for (let axis = 0; axis < dimensions; axis++) combination.query[axis] = query[axis];
    let distance = Infinity;
    outcome = undefined;
    // In a very thin hull an iteration's gain can be lost to rounding. Limiting such iterations
    // prevents cycling.
    let stallCount = 0;
    let candidates: number[] | undefined;
    let maxGain = 0;
    for (let nextDistance = combination.reset(points); nextDistance >= 0;) {
      if (nextDistance < distance || distance === Infinity) {
        distance = nextDistance;
        for (let axis = 0; axis < dimensions; axis++) offset[axis] = combination.offset[axis];
      } else if (++stallCount > MAX_STALLS_PER_DIMENSION * dimensions) break;
      if (nextDistance <= LENGTH_TOLERANCE) outcome = 'enclosed';
      if (distance <= LENGTH_TOLERANCE || distance === Infinity) break;
      const queryProjection = computeInnerProduct(
        combination.offset,
        0,
        combination.query,
        0,
        dimensions,
      );
      const threshold =
        queryProjection +
        nextDistance * (nextDistance - Math.max(MIN_GAIN_FRACTION * maxGain, LENGTH_TOLERANCE));
      let entering =
        candidates && findMinimumAmongColumns(combination.offset, points, threshold, candidates);
      if (entering === undefined) {
        candidates = points.columns < MIN_POINT_COUNT_FOR_CANDIDATES ? undefined : [];
        entering = findMinimumProjection(combination.offset, points, queryProjection, candidates);
        const minProjection = computeInnerProduct(
          combination.offset,
          0,
          points.values,
          entering * dimensions,
          dimensions,
        );
        // A plane at this distance from the query separates it from the hull.
        const separation = (minProjection - queryProjection) / nextDistance;
        maxGain = nextDistance - separation;
        if (separation > maxDistance)
          [outcome, halfSpaceConstant] = ['separated', minProjection - maxDistance * nextDistance];
        if (separation > maxDistance || maxGain <= LENGTH_TOLERANCE) break;
      }
      nextDistance = combination.addPoint(
        maxDistance < Infinity ? moveToFront(points, entering) : entering,
      );
    }
    return distance;
  };
  return {
    findNearestPoint(points, query) {
      minimizeDistance(points, query, Infinity);
      return query.map((value, axis) => value + offset[axis]);
    },
    isWithin: (points, query, distance) => minimizeDistance(points, query, distance) <= distance,
    createCertificate() {
      if (outcome === 'separated')
        return [...combination.offset.map((value) => -value), halfSpaceConstant];
      const halfSpaces = outcome && combination.computeBarycentricForms();
      const isStable = halfSpaces?.every((value) => Math.abs(value) <= MAX_BARYCENTRIC_COEFFICIENT);
      return isStable ? halfSpaces : undefined;
    },
  };
}
