import { type Dataset, mean, sumOfSquares } from '@ridgeline/core';
import {
  computeCoding,
  evaluateTerm,
  type QueryUnits,
  readQueries,
} from '@ridgeline/core/internal';
import { type Dense, fromColumns } from '@ridgeline/numerics';
import {
  computeCrossProduct,
  getColumns,
  multiplyMatrices,
  transpose,
} from '@ridgeline/numerics/internal';
import { buildTrendColumns, type Sites } from '../common/trend.js';
import type { CorrelationParameters } from './correlation.js';
import type { CovarianceKernel } from './kernels.js';
import { buildTrendTerms, type TrendForm, type TrendTerms } from './terms.js';
import { createWarp, type Warp, type WarpName } from './warps.js';

/**
 * The parameters of the covariance K = signal * C(scales) + curvature * GG' + bend * BB' + noise,
 * where C is the kernel's correlation. The member names are keys of saved models.
 */
export interface Hyperparameters extends CorrelationParameters {
  /** The variance of the kernel term, relative to the noise. */
  readonly signal: number;
  /** The variance of a coefficient of the quadratic's shrunk terms G, relative to the noise. */
  readonly curvature: number;
  /** The same for the higher-order terms B, which only a process with an input metric has. */
  readonly bend?: number;
}

/** The anisotropy that a pilot quadratic indicates. The member names are keys of saved models. */
export interface InputMetric {
  /** The kernel measures distances between the points multiplied by this symmetric matrix. */
  readonly metric: Dense;
  /** The importance of each input, from 0 to 1. */
  readonly sizes: readonly number[];
}

/** What defines a process, apart from its warp. */
export interface ProcessSpecification {
  readonly data: Dataset;
  readonly kernel: CovarianceKernel;
  readonly form: TrendForm;
  readonly inputMetric?: InputMetric;
}

/**
 * A Gaussian process over the runs, before its hyperparameters are set. Inputs are coded to [-1, 1]
 * and y is warped, then standardised. The noise is additive in y, so on the warped scale each run's
 * is multiplied by the warp's derivative there.
 */
export interface Process extends ProcessDesign {
  readonly warp: Warp;
  /** The columns with a flat prior, then y. */
  readonly trendAndResponse: Dense;
  /** Each run's noise variance, relative to a run of average weight at the midpoint of y's range. */
  readonly noise: Float64Array;
  /** The run count minus the number of coefficients with a flat prior. */
  readonly df: number;
  /** warped y = centre + spread * standardised y. */
  readonly centre: number;
  readonly spread: number;
}

/** The part of a process that does not depend on the warp. */
interface ProcessDesign extends ProcessSpecification, TrendTerms {
  readonly runs: Features;
  /** GG' and BB' over the runs. */
  readonly shrunkCovariances: readonly Float64Array[];
}

/** The inputs of the kernel and of the trend at some sites. */
export interface Features {
  /** The kernel's inputs, a row for each site. */
  readonly points: Dense;
  /** The columns with a flat prior, a row for each site. */
  readonly trend: Dense;
  /** G' and B', a column for each site. */
  readonly shrunk: readonly Dense[];
}

/** The coding from natural units to [-1, 1]. */
export function computeCentredUnits({ inputs, columns }: Dataset): QueryUnits {
  const ranges = computeCoding(columns);
  const x = ranges.lower.map((min, input) => {
    const spread = (ranges.upper[input] - min) / 2;
    return { centre: min + spread, spread };
  });
  return { inputs, ranges, x };
}

export function encodeRuns(data: Dataset): Sites {
  const columns = getColumns(readQueries(data.x, computeCentredUnits(data)));
  return { columns, blockIndex: data.blocks?.index };
}

export function createProcess(
  specification: ProcessSpecification,
  warpName: WarpName = 'identity',
): Process {
  const { data, kernel, form, inputMetric } = specification;
  const terms = buildTrendTerms(data.inputs.length, form, inputMetric?.sizes);
  const design = { data, kernel, form, inputMetric, ...terms };
  const runs = computeFeatures(design, encodeRuns(data));
  const shrunkCovariances = runs.shrunk.map((group) => computeCrossProduct(group).values);
  return applyWarp({ ...design, runs, shrunkCovariances }, warpName);
}

/** The process with the same design and the named warp of y. */
export function applyWarp(design: ProcessDesign, warpName: WarpName): Process {
  const { data, runs } = design;
  const warp = createWarp(data.y, warpName);
  const warped = data.y.map(warp.apply);
  const centre = mean(warped);
  const spread = Math.sqrt(sumOfSquares(warped, undefined, centre) / data.n);
  const response = warped.map((value) => (value - centre) / (spread || 1));
  const meanWeight = data.weights ? mean(data.weights) : 1;
  return {
    ...design,
    warp,
    trendAndResponse: fromColumns([...getColumns(runs.trend), response]),
    noise: data.y.map(
      (value, run) => (warp.differentiate(value) ** 2 * meanWeight) / (data.weights?.[run] ?? 1),
    ),
    df: data.n - runs.trend.columns,
    centre,
    spread,
  };
}

export function computeFeatures(
  { data, inputMetric, flatTerms, shrunkTerms }: ProcessSpecification & TrendTerms,
  sites: Sites,
): Features {
  const shrunk = shrunkTerms.map((group) => {
    const columns = group.map(({ term, priorScale }) =>
      evaluateTerm(term, sites.columns).map((value) => priorScale * value),
    );
    return transpose({ ...fromColumns(columns), rows: sites.columns[0].length });
  });
  return {
    points: applyInputMetric(inputMetric, sites),
    trend: fromColumns(buildTrendColumns(flatTerms, data.blocks, sites)),
    shrunk,
  };
}

export function applyInputMetric(inputMetric: InputMetric | undefined, { columns }: Sites): Dense {
  const points = fromColumns(columns);
  return inputMetric ? multiplyMatrices(points, inputMetric.metric) : points;
}

/** The variance of each group of shrunk terms. */
export function getShrunkVariances({ curvature, bend = 0 }: Hyperparameters): number[] {
  return [curvature, bend];
}
