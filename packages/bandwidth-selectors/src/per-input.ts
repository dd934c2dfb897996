import { type BandwidthSelector, press } from '@ridgeline/core';
import { checkOptions, rule } from '@ridgeline/core/internal';
import {
  createTuner,
  getBoundRatio,
  interpolateLogScale,
  TUNING_RULES,
  type TuningOptions,
} from './tuning.js';

export interface PerInputBandwidthOptions extends TuningOptions {
  /** One bandwidth for each input, in coded units. Default: tuned. */
  readonly b?: readonly number[];
}

/**
 * Creates a selector with one bandwidth for each input. An input with a linear effect, or none, is
 * tuned to the upper bound.
 *
 * @param options - The bandwidths `b`, or how to tune them. Default: by PRESS within [0.005, 100].
 * @returns A selector for `llr({ bandwidths })`.
 * @throws `RidgelineError` with code `invalid-option` if an option is invalid, or if a parameter is
 *   omitted without an `optimizer`. `select` throws `no-valid-fit` if no candidate has a finite
 *   criterion.
 * @example
 * ```ts
 * import { perInputBandwidth } from '@ridgeline/bandwidth-selectors';
 * import { dataset } from '@ridgeline/core';
 * import { quasiNewton } from '@ridgeline/optimizers';
 * import { llr } from '@ridgeline/smoothers';
 *
 * const data = dataset({ x: { t: [0, 1, 2, 3, 4, 5] }, y: [1, 3, 2, 5, 4, 7] });
 * const bandwidths = perInputBandwidth({ optimizer: quasiNewton() });
 * console.log(llr({ bandwidths }).fit(data).bandwidths);
 * ```
 */
export function perInputBandwidth(options: PerInputBandwidthOptions = {}): BandwidthSelector {
  checkOptions('perInputBandwidth', options, { ...TUNING_RULES, b: rule.listOf(rule.nonNegative) });
  const name = 'per-input';
  const { b } = options;
  if (b !== undefined) return { name, select: () => [...b] };

  const { tune, bounds, exempt } = createTuner('perInputBandwidth', options, {
    criterion: press,
    bounds: [0.005, 100],
    starts: [2, 8],
  });
  return {
    name,
    exempt,
    select: (problem, context) =>
      tune(
        {
          parameterCount: problem.points[0].length,
          decodeBandwidths: (point) =>
            point.map((fraction) => interpolateLogScale(bounds, fraction)),
          logRate: Math.log(getBoundRatio(bounds)),
          // The criterion is asymptotically flat as a bandwidth grows, so a search stops before the
          // upper bound.
          simplifyPoint: (point, input) => point.with(input, 1),
        },
        problem,
        context,
      ),
  };
}
