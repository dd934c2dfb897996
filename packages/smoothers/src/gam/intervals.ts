import type { IntervalOptions, Intervals } from '@ridgeline/core';
import { computeTCriticalValue } from '@ridgeline/numerics/internal';
import { computeStudentIntervals, resolveIntervalOptions } from '../common/intervals.js';
import {
  computeVariance,
  computeVarianceDerivative,
  FAMILIES,
  type FamilyName,
  isPlainGaussian,
  LINKS,
  type LinkName,
} from './families.js';

interface Distribution {
  readonly family: FamilyName;
  readonly link: LinkName;
  readonly dispersion: number;
  readonly df: number;
}

interface Estimates {
  readonly eta: Float64Array;
  readonly means: Float64Array;
  /** Of eta. */
  readonly errors: Float64Array;
}

/**
 * An interval for the mean is computed on the link scale, so it stays within the family's range. An
 * interval for a new run is corrected for skewness and, for counts, rounded to attainable values.
 */
export function computeIntervals(
  { family: familyName, link: linkName, dispersion, df }: Distribution,
  { eta, means, errors }: Estimates,
  options: IntervalOptions = {},
): Intervals {
  const isPlain = isPlainGaussian(familyName, linkName);
  const noiseVariance = isPlain ? dispersion : 0;
  const linkIntervals = computeStudentIntervals(
    { predictions: eta, standardErrors: errors, noiseVariance, df },
    options,
  );
  if (isPlain) return linkIntervals;

  const [family, link] = [FAMILIES[familyName], LINKS[linkName]];
  const [min, max] = family.range;
  const clampToRange = (value: number): number => Math.min(max, Math.max(min, value));
  const [first, second] = [linkIntervals.lower, linkIntervals.upper].map((bounds) =>
    bounds.map((bound) =>
      clampToRange(link.computeMean(link.isPositive ? Math.max(0, bound) : bound)),
    ),
  );
  const lower = first.map((bound, row) => Math.min(bound, second[row]));
  const upper = first.map((bound, row) => Math.max(bound, second[row]));
  const { level, runs, of } = resolveIntervalOptions(options);
  if (of === 'mean') return { lower, upper };

  const multiplier = computeTCriticalValue(level, df);
  const computeRunQuantile = (row: number, z: number): number => {
    const mu = clampToRange(means[row]);
    const variance = computeVariance(family, mu);
    if (variance === 0) return mu;
    const error = errors[row] * link.computeDerivative(eta[row], mu);
    const deviation = Math.sqrt((dispersion * variance) / runs + error * error);
    const skewness = (computeVarianceDerivative(family, mu) * deviation) / variance;
    const bound = clampToRange(mu + deviation * computeSkewedQuantile(z, skewness));
    return family.isCount ? Math.round(bound * runs) / runs : bound;
  };
  return {
    lower: lower.map((bound, row) => Math.min(bound, computeRunQuantile(row, -multiplier))),
    upper: upper.map((bound, row) => Math.max(bound, computeRunQuantile(row, multiplier))),
  };
}

/**
 * The standardised quantile with this `skewness` that corresponds to the symmetric quantile `z`
 * (Wilson and Hilferty, 1931).
 */
function computeSkewedQuantile(z: number, skewness: number): number {
  if (Math.abs(skewness) < 1e-6) return z;
  const root = Math.max(0, 1 + (skewness * z) / 6 - skewness ** 2 / 36);
  return (2 / skewness) * (root ** 3 - 1);
}
