import type { Rng } from '@ridgeline/core';
import { getRow, sumValues } from '@ridgeline/core/internal';
import { isLowerBeyondTolerance } from '../ranking.js';
import type { Columns } from './scanner.js';

type Centres = readonly ArrayLike<number>[];

const START_COUNT = 5;
const MAX_ITERATIONS = 100;

function computeSquaredDistance(points: Columns, row: number, centre: ArrayLike<number>): number {
  let sum = 0;
  for (let input = 0; input < points.length; input++) {
    const difference = points[input][row] - centre[input];
    sum += difference * difference;
  }
  return sum;
}

/** The index of the centre nearest to each point. Of centres that tie, the first is taken. */
export function findNearestCentres(points: Columns, centres: Centres): Int32Array {
  const nearest = new Int32Array(points[0].length);
  if (centres.length === 1) return nearest;
  for (let row = 0; row < nearest.length; row++) {
    let minDistance = Infinity;
    for (let centre = 0; centre < centres.length; centre++) {
      const distance = computeSquaredDistance(points, row, centres[centre]);
      if (!isLowerBeyondTolerance(distance, minDistance)) continue;
      minDistance = distance;
      nearest[row] = centre;
    }
  }
  return nearest;
}

/**
 * The centres of `count` clusters: the best of a few runs of Lloyd's algorithm from k-means++
 * starts (Arthur and Vassilvitskii, 2007). The starts are drawn by row index.
 */
export function fitKMeans(
  points: Columns,
  weights: Float64Array,
  count: number,
  rng: Rng,
): number[][] {
  let best = { centres: [] as number[][], inertia: Infinity };
  for (let start = 0; start < START_COUNT; start++) {
    const centres = drawInitialCentres(points, weights, count, rng);
    const inertia = runLloyd(points, weights, centres).reduce(
      (sum, centre, row) =>
        sum + weights[row] * computeSquaredDistance(points, row, centres[centre]),
      0,
    );
    if (isLowerBeyondTolerance(inertia, best.inertia)) best = { centres, inertia };
  }
  return best.centres;
}

function drawInitialCentres(
  points: Columns,
  weights: Float64Array,
  count: number,
  rng: Rng,
): number[][] {
  const distances = weights.map(() => Infinity);
  let samplingWeights = weights;
  return Array.from({ length: count }, () => {
    let remainingWeight = rng.uniform() * sumValues(samplingWeights);
    let chosen = 0;
    for (
      ;
      chosen < samplingWeights.length - 1 && remainingWeight >= samplingWeights[chosen];
      chosen++
    )
      remainingWeight -= samplingWeights[chosen];
    const centre = getRow(points, chosen);
    distances.forEach((previous, row) => {
      distances[row] = Math.min(previous, computeSquaredDistance(points, row, centre));
    });
    samplingWeights = weights.map((weight, row) => weight * distances[row]);
    return centre;
  });
}

/**
 * Moves each centre to the weighted mean of its points until no assignment changes. Returns the
 * assignments.
 */
function runLloyd(points: Columns, weights: Float64Array, centres: number[][]): Int32Array {
  let assignments = findNearestCentres(points, centres);
  for (let iteration = 0; iteration < MAX_ITERATIONS; iteration++) {
    const totals = new Float64Array(centres.length);
    const sums = centres.map((centre) => centre.map(() => 0));
    assignments.forEach((cluster, row) => {
      totals[cluster] += weights[row];
      points.forEach((column, input) => {
        sums[cluster][input] += weights[row] * column[row];
      });
    });
    totals.forEach((total, cluster) => {
      if (total > 0) centres[cluster] = sums[cluster].map((sum) => sum / total);
    });
    const previous = assignments;
    assignments = findNearestCentres(points, centres);
    if (assignments.every((cluster, row) => cluster === previous[row])) break;
  }
  return assignments;
}
