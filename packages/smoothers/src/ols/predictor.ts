import {
  type Context,
  type IntervalOptions,
  type Intervals,
  type ModelFormat,
  modelFormat,
  type Points,
  type PredictOptions,
  type Predictor,
  RidgelineError,
  rngOf,
} from '@ridgeline/core';
import type { BlockNames, QueryUnits, Term } from '@ridgeline/core/internal';
import type { LeastSquares } from '@ridgeline/numerics';
import { getColumns, solveUpper } from '@ridgeline/numerics/internal';
import { computeStudentIntervals } from '../common/intervals.js';
import { computeRelativeVariances } from '../common/polynomial-fit.js';
import { checkSampleCount, drawStudentVectors, SAMPLE_BATCH_SIZE } from '../common/sampling.js';
import {
  buildTrendColumns,
  computeInBatches,
  createTrendEvaluator,
  readSites,
  type Sites,
} from '../common/trend.js';
import type { InputCoding } from './factorial-coding.js';

interface OlsState {
  readonly inputs: readonly string[];
  /** All the data's inputs, of which the terms may use only some. */
  readonly fittedOn: readonly string[];
  readonly coding: readonly InputCoding[];
  readonly terms: readonly Term[];
  readonly blocks?: BlockNames;
  readonly fit: LeastSquares;
  readonly residualDf: number;
}

export interface OlsPredictor extends Predictor {
  standardErrors(x: Points, options?: PredictOptions): Float64Array;
  intervals(x: Points, options?: IntervalOptions): Intervals;
  /**
   * Joint draws of the true mean at `x`, for the average block. Under the noninformative prior they
   * are multivariate Student t, and their quantiles are the classical `intervals`.
   *
   * @param x The points.
   * @param sampleCount From 1 to 1,000,000, with at most 50,000,000 values in total.
   * @param context `rng` seeds the draws; without it, every call gives the same ones.
   * @returns One array for each draw, with a value in natural units for each point.
   * @throws `too-large` beyond those limits, `invalid-option` for an invalid `sampleCount`, and
   * `too-few-runs` if there are no residual degrees of freedom.
   */
  samplePosterior(x: Points, sampleCount: number, context?: Context): Float64Array[];
}

function createOlsPredictor(state: OlsState): OlsPredictor {
  const { inputs, fittedOn, coding, terms, blocks, fit, residualDf } = state;
  const units = { fittedOn, ...buildQueryUnits(inputs, coding) };
  const encodePoints = (x: Points, options?: PredictOptions): Sites =>
    readSites(x, units, blocks, options);
  const computeMeans = (sites: Sites): Float64Array =>
    createTrendEvaluator(terms, blocks, [fit.coefficients])(sites).values;
  const computeErrors = (sites: Sites): Float64Array =>
    computeStandardErrors(state, computeSiteVariances(state, sites));
  return {
    inputs,
    predict: (x, options) => computeMeans(encodePoints(x, options)),
    standardErrors: (x, options) => computeErrors(encodePoints(x, options)),
    intervals(x, options) {
      const sites = encodePoints(x, options);
      const estimates = { predictions: computeMeans(sites), standardErrors: computeErrors(sites) };
      return computeStudentIntervals(
        { ...estimates, noiseVariance: fit.sse / residualDf, df: residualDf },
        options,
      );
    },
    samplePosterior: (x, sampleCount, context) =>
      samplePolynomials(state, encodePoints(x), sampleCount, context),
  };
}

/** Draws coefficients b + s R^-1 t, with R'R = X'WX and t multivariate Student, and evaluates them at `sites`. */
function samplePolynomials(
  state: OlsState,
  sites: Sites,
  sampleCount: number,
  context?: Context,
): Float64Array[] {
  const { terms, blocks, fit, residualDf } = state;
  checkSampleCount(sampleCount, sites.columns[0].length);
  const [residualDeviation] = computeStandardErrors(state, Float64Array.of(1));
  const rng = rngOf(context);
  const samples: Float64Array[] = [];
  while (samples.length < sampleCount) {
    context?.signal?.throwIfAborted();
    const batchSize = Math.min(SAMPLE_BATCH_SIZE, sampleCount - samples.length);
    const vectors = drawStudentVectors(fit.kept.length, batchSize, residualDf, rng);
    const polynomials = getColumns(solveUpper(fit.factor, vectors)).map((deviations) => {
      const coefficients = fit.coefficients.slice();
      fit.kept.forEach((column, index) => {
        coefficients[column] += residualDeviation * deviations[index];
      });
      return coefficients;
    });
    const values = createTrendEvaluator(terms, blocks, polynomials)(sites);
    for (const column of getColumns(values)) samples.push(column.slice());
    context?.onProgress?.(samples.length, sampleCount);
  }
  return samples;
}

export const OLS_FORMAT: ModelFormat<OlsState, OlsPredictor> = modelFormat(
  'ols',
  1,
  createOlsPredictor,
);

export function buildQueryUnits(
  inputs: readonly string[],
  coding: readonly InputCoding[],
): QueryUnits {
  const [lower, upper] = [-1, 1].map((sign) =>
    coding.map(({ centre, halfRange }) => centre + sign * halfRange),
  );
  const x = coding.map(({ centre, halfRange }) => ({ centre, spread: halfRange }));
  return { inputs, ranges: { lower, upper }, x };
}

/** The variance of the fitted mean at each site, per unit of error variance. */
export function computeSiteVariances({ fit, terms, blocks }: OlsState, sites: Sites): Float64Array {
  return computeInBatches(sites, (batch) =>
    computeRelativeVariances(fit, buildTrendColumns(terms, blocks, batch)),
  );
}

/** Standard errors, from variances per unit of error variance. */
export function computeStandardErrors(
  { fit, residualDf }: OlsState,
  relative: Float64Array,
): Float64Array {
  if (residualDf > 0)
    return relative.map((variance) => Math.sqrt((variance * fit.sse) / residualDf));
  throw new RidgelineError(
    'too-few-runs',
    `Too few runs: all ${fit.kept.length} go to fit the terms, and none is left to estimate the error. Add runs, or drop a term.`,
  );
}
