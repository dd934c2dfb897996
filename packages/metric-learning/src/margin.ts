import { mean } from '@ridgeline/core';
import { getTieThreshold, type Neighbours } from '@ridgeline/numerics/internal';
import type { Metrics } from './metrics.js';
import { NeighbourAverage } from './neighbour-average.js';
import { groupRunsBySite } from './sites.js';
import { createMetricSearch, QUANTIZATION_STEP, type Training } from './training.js';

/** The three criteria of the large-margin objective. */
export interface MarginTerms {
  /** Equation 9: the squared distances to neighbours, down-weighted where the responses differ. */
  readonly f1: number;
  /**
   * Equation 10: about 1 for each neighbour that is further than another, but has a more similar
   * response.
   */
  readonly f2: number;
  /** Equation 11: the sum of all the weights. */
  readonly f3: number;
}

/** Differences of the coded response that are no larger than this are rounding error. */
const RESPONSE_TOLERANCE = 2 * QUANTIZATION_STEP;

/**
 * Returns a function that computes the criteria, with each run's neighbours recomputed under the
 * given metrics. As in equations 9 and 10, d is a squared distance and g the absolute difference of
 * two responses; j is the nearer of two neighbours of run i, and l the further. A neighbour tied
 * with the k-th is weighted by `tieFraction`.
 */
export function createMarginTermsEvaluator(
  training: Training,
  epsilon: number,
): (metrics: Metrics) => MarginTerms {
  const { runs, k } = training;
  const { sites, y, weights } = runs;
  const searchNeighbours = createMetricSearch(training, sites.points, k + 1);
  const siteRuns = groupRunsBySite(runs);
  const average = new NeighbourAverage(sites, 'uniform');
  const meanWeight = mean(weights);
  // One run's neighbours, nearest first.
  const [d, g, fractions] = [0, 1, 2].map(() => new Float64Array(y.length));
  const sums = new Float64Array(2);

  const addRun = (i: number, { rows, distances, tolerance }: Neighbours): void => {
    let size = 0;
    let untiedCount = 0;
    let f1 = 0;
    for (let index = 0; index < average.size; index++) {
      const others = siteRuns[rows[index]];
      for (let other = 0; other < others.length; other++) {
        if (others[other] === i) continue;
        d[size] = distances[index];
        g[size] = Math.abs(y[i] - y[others[other]]);
        fractions[size] = index < average.untiedCount ? 1 : average.tieFraction;
        f1 += fractions[size] * d[size] * (1 - g[size]);
        size++;
      }
      if (index < average.untiedCount) untiedCount = size;
    }
    // Neighbours tied with the k-th are equidistant, so only an untied neighbour can be j.
    let f2 = 0;
    for (let j = 0; j < untiedCount; j++) {
      const tieThreshold = getTieThreshold(d[j], tolerance);
      for (let l = j + 1; l < size; l++) {
        if (g[j] - g[l] <= RESPONSE_TOLERANCE || d[l] <= tieThreshold) continue;
        const product = (d[l] - d[j]) * (g[j] - g[l]);
        f2 += fractions[l] * (product + product / (product + epsilon));
      }
    }
    sums[0] += (weights[i] / meanWeight) * f1;
    sums[1] += (weights[i] / meanWeight) * f2;
  };
  const addSite = (site: number, neighbours: Neighbours): void => {
    const replicates = siteRuns[site];
    // With k replicates, all of a run's neighbours are at distance 0, and add nothing.
    if (replicates.length > k) return;
    average.leaveOutRun(runs, replicates[0], replicates);
    average.selectNeighbours(neighbours, k);
    for (let index = 0; index < replicates.length; index++) addRun(replicates[index], neighbours);
  };

  return (metrics) => {
    sums.fill(0);
    searchNeighbours(metrics, addSite);
    let f3 = 0;
    for (const metric of metrics.weights) for (const weight of metric) f3 += weight;
    return { f1: sums[0], f2: sums[1], f3 };
  };
}
