import {
  type BandwidthProblem,
  type BandwidthSelector,
  dataset,
  type Exemptions,
  extent,
  mean,
  RidgelineError,
} from '@ridgeline/core';
import {
  checkOptions,
  fitHighestEstimablePolynomial,
  formatNumber,
  rule,
} from '@ridgeline/core/internal';
import { createFixedFamily, FIXED_DEFAULTS } from './fixed.js';
import {
  type BandwidthFamily,
  type Bounds,
  createTuner,
  interpolateLogScale,
  isWithinBounds,
  TUNING_RULES,
  type TuningOptions,
} from './tuning.js';

export interface AdaptiveBandwidthOptions extends TuningOptions {
  /**
   * The equation of the bandwidth paper. Default 13. Equation 12 is the case b = 1 and C = N, so it
   * takes only N.
   */
  readonly equation?: 12 | 13;
  /** The weighting variable: y (the default), or the quadratic's absolute residuals. */
  readonly alpha?: 'y' | 'residuals';
  /** The fixed bandwidth that is adapted. Default: the one that FB selects. */
  readonly b?: number;
  /** The nearer C is to 1 / runs, the more the bandwidths differ. Default: tuned. */
  readonly C?: number;
  /** The bandwidths sum to bN. Default: tuned. */
  readonly N?: number;
}

const RAW_RESPONSE_EXEMPTION = "AB's bandwidths follow each run's fraction of the sum of y.";

/**
 * Creates the AB selector: run i has the bandwidth b N (C - s_i) / (C n - 1) for every input, where
 * s_i is its fraction of the sum of alpha (equations 12 and 13 of the bandwidth paper).
 *
 * @param options - `b`, `C` and `N`, or how to tune them. Default: by PRESS**, with no bandwidth
 *   above 1.
 * @returns A selector for `llr({ bandwidths })`.
 * @throws `RidgelineError` with code `invalid-option` if an option is invalid, or if a parameter is
 *   omitted without an `optimizer`. `select` throws `no-valid-fit` if no candidate has a finite
 *   criterion, `invalid-option` if `C` gives a negative bandwidth, and `invalid-data` if y sums to
 *   zero.
 * @example
 * ```ts
 * import { adaptiveBandwidth } from '@ridgeline/bandwidth-selectors';
 * import { dataset } from '@ridgeline/core';
 * import { llr } from '@ridgeline/smoothers';
 *
 * const data = dataset({ x: { t: [0, 1, 2, 3, 4, 5] }, y: [1, 3, 2, 5, 4, 7] });
 * const bandwidths = adaptiveBandwidth({ b: 0.5, C: 1, N: 6 });
 * console.log(llr({ bandwidths }).fit(data).bandwidths);
 * ```
 */
export function adaptiveBandwidth(options: AdaptiveBandwidthOptions = {}): BandwidthSelector {
  const equation13OnlyRule = { expected: 'left out of equation 12', accepts: () => false };
  const isEquation12 = options?.equation === 12;
  checkOptions('adaptiveBandwidth', options, {
    ...TUNING_RULES,
    equation: rule.oneOf(12, 13),
    alpha: rule.oneOf('y', 'residuals'),
    b: isEquation12 ? equation13OnlyRule : rule.positive,
    C: isEquation12 ? equation13OnlyRule : rule.nonNegative,
    N: rule.positive,
  });
  const { alpha = 'y', N } = options;
  const { b, C } = isEquation12 ? { b: 1, C: N } : options;
  const responseExemptions: Exemptions =
    alpha === 'y'
      ? { responseShift: RAW_RESPONSE_EXEMPTION, blockShift: RAW_RESPONSE_EXEMPTION }
      : {};

  if (b !== undefined && C !== undefined && N !== undefined) {
    return {
      name: 'AB',
      exempt: responseExemptions,
      select: (problem) => computeExplicitBandwidths(problem, alpha, b * N, C),
    };
  }
  const { tune, bounds, exempt } = createTuner('adaptiveBandwidth', options, {
    ...FIXED_DEFAULTS,
    bounds: [0, 1],
    starts: [1, 6],
  });
  const levelBounds: Bounds = [Math.max(bounds[0], bounds[1] / 50), bounds[1]];
  return {
    name: 'AB',
    exempt: { ...responseExemptions, ...exempt },
    select(problem, context) {
      // Only the product bN matters, so b is not searched separately when N is tuned.
      const total =
        N === undefined
          ? undefined
          : N * (b ?? tune(createFixedFamily(levelBounds), problem, context));
      if (total !== undefined && C !== undefined)
        return computeExplicitBandwidths(problem, alpha, total, C);
      const deviations = computeDeviations(problem, alpha);
      const family = isEquation12
        ? createEquation12Family(deviations, levelBounds)
        : createEquation13Family(deviations, levelBounds, total, C);
      const decodeBandwidths = (point: readonly number[]): number[][] | undefined => {
        const perRun = family.decodeBandwidths(point);
        return perRun?.every((value) => isWithinBounds(bounds, value))
          ? broadcastToInputs(problem, perRun)
          : undefined;
      };
      return tune({ parameterCount: family.parameterCount, decodeBandwidths }, problem, context);
    },
  };
}

/**
 * With d_i = 1 - n s_i, equation 13 reads level * (1 + slope * d_i), where level = bN / n and
 * slope = 1 / (C n - 1). That form is smooth where C has its pole, so it is the one searched.
 */
function computeRunBandwidths(
  deviations: readonly number[],
  level: number,
  slope: number,
): number[] {
  return deviations.map((deviation) => level * (1 + slope * deviation));
}

function computeSlope(C: number, n: number): number {
  return 1 / (C * n - 1);
}

function createEquation12Family(
  deviations: readonly number[],
  levelBounds: Bounds,
): BandwidthFamily<number[]> {
  const n = deviations.length;
  return {
    parameterCount: 1,
    decodeBandwidths([fraction]) {
      const level = interpolateLogScale(levelBounds, fraction);
      return computeRunBandwidths(deviations, level, computeSlope(level * n, n));
    },
  };
}

/** Searches the maximum bandwidth unless `total` is given, and the slope unless `C` is. */
function createEquation13Family(
  deviations: readonly number[],
  levelBounds: Bounds,
  total: number | undefined,
  C: number | undefined,
): BandwidthFamily<number[]> {
  const n = deviations.length;
  const [min, max] = extent(deviations);
  // Outside these bounds a bandwidth is negative. A slope between -1 and 0 would need a negative C.
  const [minSlope, maxSlope] = [-1 / max, -1 / min];
  const decodeSlope = (fraction: number): number => {
    if (min === 0 || max === 0) return 0;
    if (minSlope > -1) return fraction * maxSlope;
    return fraction < 0.5
      ? minSlope - 2 * fraction * (minSlope + 1)
      : (2 * fraction - 1) * maxSlope;
  };
  return {
    parameterCount: Number(total === undefined) + Number(C === undefined),
    decodeBandwidths(point) {
      const slope = C === undefined ? decodeSlope(point[point.length - 1]) : computeSlope(C, n);
      const maxMultiplier = 1 + Math.max(slope * min, slope * max);
      const level =
        total === undefined
          ? interpolateLogScale(levelBounds, point[0]) / maxMultiplier
          : total / n;
      // At either slope bound the minimum bandwidth is zero, up to rounding error of either sign.
      return computeRunBandwidths(deviations, level, slope).map((value) =>
        Math.abs(value) < 1e-12 ? 0 : value,
      );
    },
  };
}

function computeExplicitBandwidths(
  problem: BandwidthProblem,
  alpha: 'y' | 'residuals',
  total: number,
  C: number,
): number[][] {
  const n = problem.y.length;
  const perRun = computeRunBandwidths(
    computeDeviations(problem, alpha),
    total / n,
    computeSlope(C, n),
  );
  const run = perRun.findIndex((value) => !(value >= 0 && value < Infinity));
  if (run < 0) return broadcastToInputs(problem, perRun);
  throw new RidgelineError(
    'invalid-option',
    `adaptiveBandwidth: C = ${C} gives run ${run + 1} a bandwidth of ${formatNumber(perRun[run])}. Move C further from 1 / runs = ${formatNumber(1 / n)}.`,
  );
}

/** 1 - n s_i for each run. All are 0 if alpha is constant up to rounding error. */
function computeDeviations(
  { points, y, weights }: BandwidthProblem,
  alpha: 'y' | 'residuals',
): number[] {
  const values =
    alpha === 'y'
      ? y
      : fitHighestEstimablePolynomial(dataset({ x: points, y, weights })).residuals.map(Math.abs);
  const [min, max] = extent(values);
  const responseScale = Math.max(...extent(y).map(Math.abs));
  if (max - min <= 1e-12 * responseScale) return Array.from(values, () => 0);
  const average = mean(values);
  if (Math.abs(average) > 1e-12 * responseScale)
    return Array.from(values, (value) => 1 - value / average);
  throw new RidgelineError(
    'invalid-data',
    "adaptiveBandwidth: y sums to zero, so a run's fraction of the sum is undefined. Use { alpha: 'residuals' }, or add a constant to y.",
  );
}

function broadcastToInputs({ points }: BandwidthProblem, perRun: readonly number[]): number[][] {
  return points.map((point, run) => point.map(() => perRun[run]));
}
