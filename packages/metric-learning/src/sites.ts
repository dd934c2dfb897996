import { type Dataset, extent } from '@ridgeline/core';
import { type Coding, computeCoding, encodeColumns } from '@ridgeline/core/internal';
import { findDistinctRows } from '@ridgeline/numerics/internal';

/**
 * The distinct settings of some runs. Replicates have the same site, so they add no search cost.
 */
export interface Sites {
  /** Coded to [0, 1], by column. */
  readonly points: readonly Float64Array[];
  /** The maximum rounding error of a coded point's position. */
  readonly resolution: number;
  /** The number of runs at each site, their total weight, and their weighted mean response. */
  readonly counts: Int32Array;
  readonly masses: Float64Array;
  readonly means: Float64Array;
}

/** Runs, grouped by site. */
export interface Runs {
  readonly coding: Coding;
  readonly sites: Sites;
  readonly siteIndexes: Int32Array;
  readonly y: Float64Array;
  /** Scaled so that the maximum is 1. */
  readonly weights: Float64Array;
}

export function gatherRuns(data: Dataset): Runs {
  const { n, y } = data;
  const coding = computeCoding(data.columns);
  const { points, pointIndexes: siteIndexes } = findDistinctRows(
    encodeColumns(coding, data.columns),
  );
  const weights = data.weights ? normalizeWeights(data.weights) : new Float64Array(n).fill(1);
  const totals = computeSiteTotals(points[0].length, siteIndexes, y, weights);
  return {
    coding,
    sites: { points, resolution: computeResolution(coding), ...totals },
    siteIndexes,
    y,
    weights,
  };
}

function computeSiteTotals(
  siteCount: number,
  siteIndexes: Int32Array,
  y: Float64Array,
  weights: Float64Array,
): Pick<Sites, 'counts' | 'masses' | 'means'> {
  const counts = new Int32Array(siteCount);
  // With no replicates each site is one run. The arrays are reused, since allocation is much of the
  // cost of a large fit.
  if (siteCount === y.length) return { counts: counts.fill(1), masses: weights, means: y };
  const [masses, means] = [new Float64Array(siteCount), new Float64Array(siteCount)];
  for (let run = 0; run < y.length; run++) {
    const site = siteIndexes[run];
    counts[site]++;
    masses[site] += weights[run];
    means[site] += (weights[run] / masses[site]) * (y[run] - means[site]);
  }
  return { counts, masses, means };
}

/** Keeps a weight divided by a squared distance from underflowing to 0. */
const MIN_WEIGHT = 1e-200;

function normalizeWeights(weights: Float64Array): Float64Array {
  const [, maxWeight] = extent(weights);
  return weights.map((weight) => Math.max(weight / maxWeight, MIN_WEIGHT));
}

/** Allows for a few rounding operations on each value, as in a change of units. */
const RELATIVE_ROUNDING_ERROR = 8 * Number.EPSILON;
/** An input that varies only in its last digits must not make every run tie. */
const MAX_RESOLUTION = 1e-6;

/**
 * Coding amplifies rounding error by an input's magnitude divided by its range: by 80,000 for
 * 5000.00 to 5000.06.
 */
function computeResolution({ lower, upper }: Coding): number {
  const amplifications = lower.map((min, input) => {
    const range = upper[input] - min;
    return range > 0 ? Math.max(-min, upper[input]) / range : 0;
  });
  return Math.min(RELATIVE_ROUNDING_ERROR * Math.hypot(...amplifications), MAX_RESOLUTION);
}

/** The run indexes at each site. */
export function groupRunsBySite({ sites, siteIndexes }: Runs): number[][] {
  const siteRuns = Array.from(sites.counts, (): number[] => []);
  siteIndexes.forEach((site, run) => siteRuns[site].push(run));
  return siteRuns;
}
