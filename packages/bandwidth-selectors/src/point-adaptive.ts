import { type BandwidthSelector, pressStarStar, RidgelineError } from '@ridgeline/core';
import { checkOptions, formatCount, rule } from '@ridgeline/core/internal';
import {
  type BandwidthFamily,
  type Bounds,
  createTuner,
  interpolateLogScale,
  isWithinBounds,
  TUNING_RULES,
  type TuningOptions,
} from './tuning.js';

export interface PointAdaptiveBandwidthOptions extends TuningOptions {
  /** The scale of the bandwidths, one for each input. Default: tuned. */
  readonly T1?: readonly number[];
  /** Twice the coded value at which the bandwidth is zero, one for each input. Default: tuned. */
  readonly T2?: readonly number[];
}

/** At 100 the bandwidths are nearly constant across runs. */
const T2_RANGE: Bounds = [0.1, 100];

/**
 * Creates the PAB selector: a bandwidth for each run and input, T1 (1/2 - u / T2)^2 at coded value
 * u.
 *
 * With two parameters for each input it overfits a small design: its PRESS is far lower than its
 * error on new runs.
 *
 * @param options - `T1` and `T2`, or how to tune them. Default: by PRESS**, with no bandwidth above
 *   1.
 * @returns A selector for `llr({ bandwidths })`.
 * @throws `RidgelineError` with code `invalid-option` if an option is invalid, or if a parameter is
 *   omitted without an `optimizer`. `select` throws `no-valid-fit` if no candidate has a finite
 *   criterion, and `invalid-option` unless `T1` and `T2` have one value for each input.
 * @example
 * ```ts
 * import { pointAdaptiveBandwidth } from '@ridgeline/bandwidth-selectors';
 * import { dataset } from '@ridgeline/core';
 * import { llr } from '@ridgeline/smoothers';
 *
 * const data = dataset({ x: { t: [0, 1, 2, 3, 4, 5] }, y: [1, 3, 2, 5, 4, 7] });
 * const bandwidths = pointAdaptiveBandwidth({ T1: [1], T2: [6] });
 * console.log(llr({ bandwidths }).fit(data).bandwidths);
 * ```
 */
export function pointAdaptiveBandwidth(
  options: PointAdaptiveBandwidthOptions = {},
): BandwidthSelector {
  checkOptions('pointAdaptiveBandwidth', options, {
    ...TUNING_RULES,
    T1: rule.listOf(rule.positive),
    T2: rule.listOf(rule.positive),
  });
  const { T1, T2 } = options;
  if (T1 && T2) {
    return {
      name: 'PAB',
      select({ points }) {
        requireOnePerInput(options, points[0].length);
        return computeBandwidths(points, T1, T2);
      },
    };
  }
  const { tune, bounds, exempt } = createTuner('pointAdaptiveBandwidth', options, {
    criterion: pressStarStar,
    bounds: [0, 1],
    starts: [1, 30],
  });
  return {
    name: 'PAB',
    exempt,
    select(problem, context) {
      requireOnePerInput(options, problem.points[0].length);
      return tune(createPointAdaptiveFamily(problem.points, options, bounds), problem, context);
    },
  };
}

/** Equation 29 of the bandwidth paper. */
function computeBandwidth(u: number, T1: number, T2: number): number {
  return T1 * (0.5 - u / T2) ** 2;
}

function computeBandwidths(
  points: readonly number[][],
  T1: readonly number[],
  T2: readonly number[],
): number[][] {
  return points.map((point) => point.map((u, input) => computeBandwidth(u, T1[input], T2[input])));
}

/**
 * Parameterised by each input's maximum bandwidth, which occurs at u = 0 or 1, instead of T1. The
 * upper bound is then a box constraint, and not a discontinuity inside the search box.
 */
function createPointAdaptiveFamily(
  points: readonly number[][],
  options: PointAdaptiveBandwidthOptions,
  bounds: Bounds,
): BandwidthFamily<number[][]> {
  const inputCount = points[0].length;
  const maxBandwidthBounds: Bounds = [Math.max(bounds[0], bounds[1] / 100), bounds[1]];
  return {
    parameterCount: options.T1 || options.T2 ? inputCount : 2 * inputCount,
    decodeBandwidths(point) {
      const T2 =
        options.T2 ??
        point.slice(-inputCount).map((fraction) => interpolateLogScale(T2_RANGE, fraction));
      const T1 =
        options.T1 ??
        T2.map(
          (t2, input) =>
            interpolateLogScale(maxBandwidthBounds, point[input]) /
            Math.max(computeBandwidth(0, 1, t2), computeBandwidth(1, 1, t2)),
        );
      const bandwidths = computeBandwidths(points, T1, T2);
      return bandwidths.every((row) => row.every((b) => isWithinBounds(bounds, b)))
        ? bandwidths
        : undefined;
    },
  };
}

function requireOnePerInput(options: PointAdaptiveBandwidthOptions, inputCount: number): void {
  for (const name of ['T1', 'T2'] as const) {
    const count = options[name]?.length ?? inputCount;
    if (count === inputCount) continue;
    throw new RidgelineError(
      'invalid-option',
      `pointAdaptiveBandwidth: ${name} has ${formatCount(count, 'value')} for ${formatCount(inputCount, 'input')}. Give one for each input.`,
    );
  }
}
