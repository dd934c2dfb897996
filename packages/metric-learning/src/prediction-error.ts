import { sumOfSquares } from '@ridgeline/core';
import { sumValues } from '@ridgeline/core/internal';
import type { Neighbours } from '@ridgeline/numerics/internal';
import type { Metrics } from './metrics.js';
import { NeighbourAverage } from './neighbour-average.js';
import { createMetricSearch, type Training } from './training.js';

/** Points to predict, in coded units. */
interface Targets {
  readonly points: readonly Float64Array[];
  readonly y: Float64Array;
  readonly weights: Float64Array;
  /** Whether the targets are the sites, each predicted with its runs left out. */
  readonly isHeldOut: boolean;
}

/**
 * Returns a function that computes the weighted mean squared error of predicting the targets from
 * the runs.
 */
export function createPredictionErrorObjective(
  training: Training,
  { points, y, weights, isHeldOut }: Targets,
): (metrics: Metrics) => number {
  const { runs, k } = training;
  const searchNeighbours = createMetricSearch(training, points, isHeldOut ? k + 1 : k);
  const average = new NeighbourAverage(runs.sites, 'inverse-square');
  const totalWeight = sumValues(weights);
  const predictions = new Float64Array(y.length);
  const predictTarget = (target: number, neighbours: Neighbours): void => {
    if (isHeldOut) average.leaveOutSite(target);
    predictions[target] = average.predict(neighbours, k);
  };
  return (metrics) => {
    searchNeighbours(metrics, predictTarget);
    return sumOfSquares(y, weights, predictions) / totalWeight;
  };
}
