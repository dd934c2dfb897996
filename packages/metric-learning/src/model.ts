import {
  type Dataset,
  type FitSummary,
  type Model,
  type ModelLoader,
  modelFormat,
  type Predictor,
  summarize,
} from '@ridgeline/core';
import {
  blockAdjustedLoader,
  type Coding,
  gatherValues,
  memoize,
  type OptionRule,
  readQueries,
  rule,
} from '@ridgeline/core/internal';
import {
  createTreeSearch,
  getColumns,
  indexPoints,
  type Neighbours,
  type PointIndex,
  sortQueriesByLeaf,
} from '@ridgeline/numerics/internal';
import { createMetricLookup, type Metrics } from './metrics.js';
import { NeighbourAverage, type Weighting } from './neighbour-average.js';
import { groupRunsBySite, type Runs, type Sites } from './sites.js';

/** The state that prediction needs, and that a saved model stores. */
export interface NeighbourState {
  readonly inputs: readonly string[];
  readonly coding: Coding;
  readonly sites: Sites;
  readonly k: number;
  readonly weighting: Weighting;
  readonly metrics: Metrics;
}

/** A fitted nearest-neighbour model. */
export interface NeighbourModel extends Model {
  /** How many neighbours a prediction uses. */
  readonly k: number;
}

/** The neighbour list is kept sorted, at a cost that is quadratic in its length. */
const MAX_NEIGHBOUR_COUNT = 10_000;

export const NEIGHBOUR_COUNT_RULE: OptionRule = rule.number(
  `a whole number from 1 to ${MAX_NEIGHBOUR_COUNT}`,
  (k) => Number.isInteger(k) && k >= 1 && k <= MAX_NEIGHBOUR_COUNT,
);

/**
 * Calls `visit` with the `count` sites nearest to each query. The order of the queries is
 * unspecified.
 */
export function visitNeighbours(
  { sites, metrics }: Pick<NeighbourState, 'sites' | 'metrics'>,
  index: PointIndex,
  queries: readonly Float64Array[],
  count: number,
  visit: (query: number, neighbours: Neighbours) => void,
): void {
  const order = sortQueriesByLeaf(index, queries);
  const orderedQueries = order ? queries.map((column) => gatherValues(column, order)) : queries;
  const search = createTreeSearch(index, orderedQueries, { count, resolution: sites.resolution });
  search(
    createMetricLookup(metrics, orderedQueries),
    order ? (position, neighbours) => visit(order[position], neighbours) : visit,
  );
}

function createPredictor(
  state: NeighbourState,
  index: PointIndex = indexPoints(state.sites.points),
): Predictor {
  const average = new NeighbourAverage(state.sites, state.weighting);
  const predict: Model['predict'] = (x) => {
    const queries = getColumns(readQueries(x, { inputs: state.inputs, ranges: state.coding }));
    const predictions = new Float64Array(queries[0].length);
    visitNeighbours(state, index, queries, state.k, (query, neighbours) => {
      predictions[query] = average.predict(neighbours, state.k);
    });
    return predictions;
  };
  return { inputs: state.inputs, predict };
}

const FORMAT = modelFormat<NeighbourState>('neighbours', 1, createPredictor);

/** For `loadModel`: they read every model that this package saves. */
export const neighbourLoaders: readonly ModelLoader[] = [blockAdjustedLoader, FORMAT];

/** Creates the model that `knn` and every learner return. */
export function createNeighbourModel(
  data: Dataset,
  runs: Runs,
  index: PointIndex,
  settings: Pick<NeighbourState, 'k' | 'weighting' | 'metrics'>,
): NeighbourModel {
  const state = { inputs: data.inputs, coding: runs.coding, sites: runs.sites, ...settings };
  return {
    k: state.k,
    ...createPredictor(state, index),
    warnings: [],
    save: () => FORMAT.save(state),
    summary: memoize(() => summarizeFit(data, runs, index, state)),
  };
}

/** The leave-one-out residuals hold the coding, k and the metrics fixed. */
function summarizeFit(
  data: Dataset,
  runs: Runs,
  index: PointIndex,
  state: NeighbourState,
): FitSummary {
  const { sites, k, weighting } = state;
  const [fitted, leverages, residuals] = [0, 1, 2].map(() => new Float64Array(data.n));
  const [fullAverage, looAverage] = [
    new NeighbourAverage(sites, weighting),
    new NeighbourAverage(sites, weighting),
  ];
  const siteRuns = groupRunsBySite(runs);
  visitNeighbours(state, index, sites.points, k + 1, (site, neighbours) => {
    const value = fullAverage.predict(neighbours, k);
    for (const run of siteRuns[site]) {
      fitted[run] = value;
      leverages[run] = runs.weights[run] * fullAverage.selfInfluence;
      looAverage.leaveOutRun(runs, run, siteRuns[site]);
      residuals[run] = runs.y[run] - looAverage.predict(neighbours, k);
    }
  });
  return summarize({ data, fitted, leverages, looResiduals: residuals });
}
