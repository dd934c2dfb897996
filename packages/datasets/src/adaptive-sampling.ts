import { RidgelineError } from '@ridgeline/core';
import { checkOptions, readNumbers, rule, sumValues } from '@ridgeline/core/internal';

export interface AdaptiveSampleOptions {
  /** The maximum number of points, at least 2. */
  readonly points: number;
  /** The weight of uniform spacing, relative to spacing by change in the curve. Default 0.2. */
  readonly evenShare?: number;
}

/** The tolerance within which the cumulative sum counts as having reached a quantile. */
const ROUNDING_TOLERANCE = 1e-10;

/**
 * Subsamples a finely tabulated curve, with a density that increases with its rate of change. A
 * discontinuity is sampled once, so the result may have fewer than `points` entries.
 *
 * @param curve - The values on a uniform grid.
 * @param options - The sample size and the weight of uniform spacing.
 * @returns Ascending indexes into `curve`, including the first and last.
 * @throws `RidgelineError` with code `invalid-option` if an option is invalid, `invalid-data` if a
 *   value is not finite, or `too-few-runs` for under 2 values.
 * @example
 * ```ts
 * import { adaptiveSample } from '@ridgeline/datasets';
 *
 * const curve = Array.from({ length: 101 }, (_, index) => Math.tanh((index - 50) / 5));
 * console.log(adaptiveSample(curve, { points: 7 }));
 * ```
 */
export function adaptiveSample(curve: ArrayLike<number>, options: AdaptiveSampleOptions): number[] {
  checkOptions('adaptiveSample', options, {
    points: rule.required(rule.integer(2)),
    evenShare: rule.fraction,
  });
  const { points, evenShare = 0.2 } = options;
  const y = readNumbers(curve, 'The curve', curve?.length);
  const steps = y.length - 1;
  if (steps < 1) {
    throw new RidgelineError(
      'too-few-runs',
      `adaptiveSample needs a curve of at least 2 values, but has ${y.length}. Tabulate it finely.`,
    );
  }
  const changes = y.subarray(1).map((value, step) => Math.abs(value - y[step]));
  const totalChange = sumValues(changes);

  const indexes = [0];
  let [cumulativeChange, previousQuantile] = [0, 0];
  for (let index = 1; index < steps; index++) {
    cumulativeChange += changes[index - 1];
    const uniformFraction = index / steps;
    const progress =
      totalChange > 0
        ? (1 - evenShare) * (cumulativeChange / totalChange) + evenShare * uniformFraction
        : uniformFraction;
    const quantile = Math.min(
      Math.floor((progress + ROUNDING_TOLERANCE) * (points - 1)),
      points - 2,
    );
    if (quantile > previousQuantile) indexes.push(index);
    previousQuantile = quantile;
  }
  return [...indexes, steps];
}
