import type { Domain } from '@ridgeline/core';
import { type Coding, clampPoint, decodePoint, encodePoint } from '@ridgeline/core/internal';
import { type Dense, fromColumns } from '@ridgeline/numerics';
import { createHullSearch } from '@ridgeline/numerics/internal';

/**
 * The weight of the distance relative to a bound violation. Each iteration multiplies the violation
 * by about its square.
 */
const DISTANCE_WEIGHT = 1e-3;
/**
 * In coded units: a violation well within the hull's tolerance, and one that is only rounding
 * error.
 */
const CONVERGENCE_TOLERANCE = 1e-11;
const ROUNDING_TOLERANCE = 1e-14;
const MAX_ITERATIONS = 40;

/** For each input, the bound that is active, if any. */
type ActiveBounds = readonly (number | undefined)[];

/**
 * The projection onto the part of `hull` within `limits`, by the method of multipliers (Nocedal and
 * Wright, Numerical Optimization, section 17.4). Scaling the inputs that have an active bound turns
 * the penalty into Euclidean distance, so each iteration is one nearest-point search of the hull.
 */
export function createBoundedProjection(
  hull: Domain,
  limits: Coding,
): (point: readonly number[]) => number[] {
  const [lower, upper] = [limits.lower, limits.upper].map((bounds) => encodePoint(hull, bounds));
  const search = createHullSearch(lower.length);
  const scaleVertices = createRowScaler(
    fromColumns(hull.anchors.map((run) => encodePoint(hull, run))),
  );
  const findActiveBounds = (coded: readonly number[]): ActiveBounds =>
    clampPoint(coded, lower, upper).map((value, axis) =>
      value !== coded[axis] || lower[axis] === upper[axis] ? value : undefined,
    );

  const solvePenalized = (
    query: readonly number[],
    activeBounds: ActiveBounds,
    multipliers: number[],
  ): number[] => {
    const scales = activeBounds.map((limit) =>
      limit === undefined ? DISTANCE_WEIGHT : Math.hypot(1, DISTANCE_WEIGHT),
    );
    const target = activeBounds.map((limit, axis) => {
      const penaltyTarget = limit === undefined ? 0 : limit - multipliers[axis];
      return (DISTANCE_WEIGHT ** 2 * query[axis] + penaltyTarget) / scales[axis];
    });
    return search
      .findNearestPoint(scaleVertices(scales), target)
      .map((value, axis) => value / scales[axis]);
  };

  return (point) => {
    const query = encodePoint(hull, point);
    let [nearest, activeBounds, multipliers] = [query, findActiveBounds(query), query.map(() => 0)];
    for (let iteration = 0; iteration < MAX_ITERATIONS; iteration++) {
      nearest = solvePenalized(query, activeBounds, multipliers);
      const shifted = nearest.map((value, axis) => value + multipliers[axis]);
      const violations = computeViolations(shifted, activeBounds);
      activeBounds = findActiveBounds(shifted);
      // The multipliers are updated only once the active set is stable.
      if (!isClose(computeViolations(shifted, activeBounds), violations, ROUNDING_TOLERANCE))
        continue;
      if (isClose(multipliers, violations, CONVERGENCE_TOLERANCE)) break;
      multipliers = violations;
    }
    return clampPoint(decodePoint(hull, nearest), limits.lower, limits.upper);
  };
}

function computeViolations(point: readonly number[], activeBounds: ActiveBounds): number[] {
  return point.map((value, axis) => value - (activeBounds[axis] ?? value));
}

function isClose(first: readonly number[], second: readonly number[], tolerance: number): boolean {
  return first.every((value, axis) => Math.abs(value - second[axis]) <= tolerance);
}

/**
 * Scales each row of `points`. Only rows whose scale changed are recomputed, since a search repeats
 * its scales.
 */
function createRowScaler(points: Dense): (scales: readonly number[]) => Dense {
  const { rows, values } = points;
  const scaled = { ...points, values: values.slice() };
  const currentScales = new Float64Array(rows).fill(1);
  return (scales) => {
    scales.forEach((scale, row) => {
      if (scale === currentScales[row]) return;
      currentScales[row] = scale;
      for (let index = row; index < values.length; index += rows)
        scaled.values[index] = scale * values[index];
    });
    return scaled;
  };
}
