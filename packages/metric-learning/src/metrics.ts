import { findNearestCentres } from '@ridgeline/numerics/internal';

/**
 * Diagonal metrics, each applying to the points that lie nearest to its prototype. In coded units.
 */
export interface Metrics {
  readonly centres: readonly (readonly number[])[];
  readonly weights: readonly Float64Array[];
}

export function createEuclideanMetric(inputCount: number): Metrics {
  return {
    centres: [Array.from({ length: inputCount }, () => 0.5)],
    weights: [new Float64Array(inputCount).fill(1)],
  };
}

/** Returns a function that gives the metric of each of `points`, by index. */
export function createMetricLookup(
  { centres, weights }: Metrics,
  points: readonly Float64Array[],
): (point: number) => Float64Array {
  const prototypeIndexes = findNearestCentres(points, centres);
  return (point) => weights[prototypeIndexes[point]];
}
