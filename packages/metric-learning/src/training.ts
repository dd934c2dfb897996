import { type Dataset, dataset, type Rng } from '@ridgeline/core';
import {
  computeCanonicalOrder,
  computeCoding,
  encodeColumns,
  selectRuns,
  zipObject,
} from '@ridgeline/core/internal';
import { createRepeatedSearch, type Neighbours } from '@ridgeline/numerics/internal';
import { createMetricLookup, type Metrics } from './metrics.js';
import { gatherRuns, type Runs } from './sites.js';

/** The inputs from which an objective is built. */
export interface Training {
  /** From `prepareTrainingRuns`. */
  readonly runs: Runs;
  /** How many neighbours the objective uses. */
  readonly k: number;
  /** The minimum and maximum weight at which the objective is evaluated. */
  readonly bounds: readonly [number, number];
  readonly rng: Rng;
}

/**
 * The objectives are discontinuous where a neighbour changes, so gradient descent amplifies a
 * difference in the last digit into a different result. The search therefore uses coded values
 * rounded to this step, which are bit-identical in any units. Predictions use unrounded values.
 */
export const QUANTIZATION_STEP: number = 2 ** -28;

/** The runs with inputs and response coded to [0, 1], and in canonical order. */
export function prepareTrainingRuns(data: Dataset): Runs {
  const columns = [data.y, ...data.columns];
  const [y, ...inputs] = encodeColumns(computeCoding(columns), columns).map((column) =>
    column.map((value) => Math.round(value / QUANTIZATION_STEP) * QUANTIZATION_STEP),
  );
  const coded = dataset({
    x: zipObject(data.inputs, inputs),
    inputs: data.inputs,
    y,
    weights: data.weights,
  });
  const runs = gatherRuns(selectRuns(coded, computeCanonicalOrder(coded)));
  // Each of two distances may have an error of one quantization step along every input.
  return {
    ...runs,
    sites: { ...runs.sites, resolution: 2 * QUANTIZATION_STEP * Math.sqrt(inputs.length) },
  };
}

/** Calls `visit` with the neighbours of each of a fixed set of queries, under `metrics`. */
type MetricSearch = (
  metrics: Metrics,
  visit: (query: number, neighbours: Neighbours) => void,
) => void;

/**
 * Creates a search for the `count` sites nearest to each query, to be repeated under many metrics.
 */
export function createMetricSearch(
  { runs, bounds }: Training,
  queries: readonly Float64Array[],
  count: number,
): MetricSearch {
  const { points, resolution } = runs.sites;
  const minWeightRatio = bounds[0] / bounds[1];
  const search = createRepeatedSearch(points, queries, { count, resolution, minWeightRatio });
  return (metrics, visit) => search(createMetricLookup(metrics, queries), visit);
}
