import type {
  Context,
  IntervalOptions,
  Intervals,
  Points,
  PredictOptions,
  Predictor,
} from '@ridgeline/core';
import { computeStudentIntervals } from '../common/intervals.js';
import { readSites, type Sites } from '../common/trend.js';
import type { WarpedProcess } from './component.js';
import { createMixture } from './mixture.js';
import { computeCentredUnits } from './process.js';
import { sampleMixture } from './sampling.js';

export interface KrigingPredictor extends Predictor {
  /** They include the uncertainty of the hyperparameters. */
  standardErrors(x: Points, options?: PredictOptions): Float64Array;
  intervals(x: Points, options?: IntervalOptions): Intervals;
  /**
   * Joint draws of the true mean at `x`, for the average block, from the mixture over warps,
   * hyperparameters and the noise variance. Equal points get equal values.
   *
   * @param x At most 2,000 distinct points.
   * @param sampleCount From 1 to 1,000,000, with at most 50,000,000 values in total.
   * @param context `rng` seeds the draws; without it, every call gives the same ones.
   * @returns One array for each draw, with a value in natural units for each point.
   * @throws `too-large` beyond those limits, and `invalid-option` for an invalid `sampleCount`.
   */
  samplePosterior(x: Points, sampleCount: number, context?: Context): Float64Array[];
}

/** Enough for one batch of `predictTable`, and little memory for a model to retain. */
const MAX_CACHED_SITE_COUNT = 10_000;

/** `fittedOn` names all the data's inputs, including the constant ones. */
export function createKrigingPredictor(
  processes: readonly WarpedProcess[],
  fittedOn: readonly string[],
): KrigingPredictor {
  const { data, df } = processes[0].process;
  const units = { fittedOn, ...computeCentredUnits(data) };
  const mixture = createMixture(processes);
  const { computeMeans, computeStandardErrors, noiseVariance } = mixture;
  const encodePoints = (x: Points, options?: PredictOptions): Sites =>
    readSites(x, units, data.blocks, options);
  // Intervals for the mean and for a run are requested in turn, and standard errors dominate their cost.
  let cache: { sites: Sites; errors: Float64Array } | undefined;
  const getCachedErrors = (sites: Sites): Float64Array => {
    if (cache && areSitesEqual(cache.sites, sites)) return cache.errors;
    const errors = computeStandardErrors(sites);
    if (errors.length <= MAX_CACHED_SITE_COUNT) cache = { sites, errors };
    return errors;
  };
  return {
    inputs: data.inputs,
    predict: (x, options) => computeMeans(encodePoints(x, options)),
    standardErrors: (x, options) => computeStandardErrors(encodePoints(x, options)),
    intervals(x, options) {
      const sites = encodePoints(x, options);
      const estimates = {
        predictions: computeMeans(sites),
        standardErrors: getCachedErrors(sites),
      };
      return computeStudentIntervals({ ...estimates, noiseVariance, df }, options);
    },
    samplePosterior: (x, sampleCount, context) =>
      sampleMixture(mixture.processes, encodePoints(x), sampleCount, context),
  };
}

function areSitesEqual(first: Sites, second: Sites): boolean {
  const [left, right] = [first, second].map(({ columns, blockIndex }) => [
    ...columns,
    blockIndex ?? [],
  ]);
  return left.every(
    (column, index) =>
      column.length === right[index].length &&
      column.every((value, row) => value === right[index][row]),
  );
}
