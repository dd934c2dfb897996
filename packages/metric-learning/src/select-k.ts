import { type Context, type Dataset, mean, sumOfSquares } from '@ridgeline/core';
import { computeCanonicalOrder, gatherValues, sampleEvenly } from '@ridgeline/core/internal';
import { isLowerBeyondTolerance, type PointIndex } from '@ridgeline/numerics/internal';
import { type NeighbourState, visitNeighbours } from './model.js';
import { NeighbourAverage } from './neighbour-average.js';
import { groupRunsBySite, type Runs } from './sites.js';

/**
 * A grid is searched only if the best k is at least `GRID_EXTENSION_FRACTION` of the previous
 * grid's maximum.
 */
const K_GRIDS = [
  Array.from({ length: 30 }, (_, position) => position + 1),
  [36, 43, 52, 62, 75],
  [90, 110, 130, 160, 200, 250],
];
const GRID_EXTENSION_FRACTION = 0.75;

/** More held-out runs than this would hardly change the choice. */
const MAX_HELD_OUT_COUNT = 5000;

/**
 * Errors below this fraction of the total sum of squares are rounding error, and count as equal.
 */
const ERROR_TOLERANCE = 1e-12;

/**
 * The k with the minimum leave-one-out error. One neighbour search evaluates a whole grid. Among
 * equal errors it selects the largest k: on a regular design, ties give a small k the same
 * neighbours at the runs, but not between them.
 */
export function selectK(
  data: Dataset,
  runs: Runs,
  index: PointIndex,
  { weighting, metrics }: Pick<NeighbourState, 'weighting' | 'metrics'>,
  context?: Context,
): number {
  const { sites, siteIndexes, y, weights } = runs;
  const siteRuns = groupRunsBySite(runs);
  const heldOut = selectHeldOutRuns(data, runs);
  const queriedSites = [...heldOut.keys()];
  const queries = sites.points.map((column) => gatherValues(column, queriedSites));
  // Under inverse-square weights a run is predicted by its replicates for every k. If all runs are
  // replicated, the error depends on k only if replicates are left out together.
  const leavesOutSites =
    weighting === 'inverse-square' &&
    siteRuns.length > 1 &&
    sites.counts.every((count) => count > 1);
  const errorOffset = ERROR_TOLERANCE * sumOfSquares(y, weights, mean(y, weights));
  const average = new NeighbourAverage(sites, weighting);
  // With k = 1 the run weights would have no effect.
  const minK = data.weights ? 2 : 1;

  let best = { k: minK, error: Infinity };
  for (const grid of K_GRIDS) {
    const candidates = grid.filter((k) => k >= minK && k < data.n);
    if (candidates.length === 0) break;
    const errors = candidates.map(() => errorOffset);
    visitNeighbours(
      { sites, metrics },
      index,
      queries,
      Math.max(...candidates) + 1,
      (query, neighbours) => {
        context?.signal?.throwIfAborted();
        for (const run of heldOut.get(queriedSites[query]) ?? []) {
          if (leavesOutSites) average.leaveOutSite(siteIndexes[run]);
          else average.leaveOutRun(runs, run, siteRuns[siteIndexes[run]]);
          candidates.forEach((k, candidate) => {
            const value =
              candidate === 0
                ? average.predict(neighbours, k)
                : average.extendPrediction(neighbours, k);
            errors[candidate] += weights[run] * (y[run] - value) ** 2;
          });
        }
      },
    );
    errors.forEach((error, candidate) => {
      if (!isLowerBeyondTolerance(best.error, error)) best = { k: candidates[candidate], error };
    });
    if (best.k < GRID_EXTENSION_FRACTION * Math.max(...grid)) break;
  }
  return best.k;
}

/**
 * The held-out runs, grouped by site: all runs or, for a large table, an evenly spaced sample that
 * is independent of row order.
 */
function selectHeldOutRuns(data: Dataset, { siteIndexes }: Runs): Map<number, number[]> {
  return Map.groupBy(
    sampleEvenly(computeCanonicalOrder(data), MAX_HELD_OUT_COUNT),
    (run) => siteIndexes[run],
  );
}
