import { type BandwidthSelector, pressStarStar } from '@ridgeline/core';
import { checkOptions, rule } from '@ridgeline/core/internal';
import {
  type BandwidthFamily,
  type Bounds,
  createTuner,
  interpolateLogScale,
  TUNING_RULES,
  type TuningDefaults,
  type TuningOptions,
} from './tuning.js';

export interface FixedBandwidthOptions extends TuningOptions {
  /** The bandwidth, in coded units, or one for each input. Default: a single tuned value. */
  readonly b?: number | readonly number[];
}

export const FIXED_DEFAULTS: TuningDefaults = {
  criterion: pressStarStar,
  bounds: [0.02, 1],
  starts: [1, 3],
};

/**
 * Creates the FB selector: the same bandwidth for every run.
 *
 * @param options - The bandwidth `b`, or how to tune it. Default: by PRESS** within [0.02, 1].
 * @returns A selector for `llr({ bandwidths })`.
 * @throws `RidgelineError` with code `invalid-option` if an option is invalid, or if a parameter is
 *   omitted without an `optimizer`. `select` throws `no-valid-fit` if no candidate has a finite
 *   criterion.
 * @example
 * ```ts
 * import { fixedBandwidth } from '@ridgeline/bandwidth-selectors';
 * import { dataset } from '@ridgeline/core';
 * import { quasiNewton } from '@ridgeline/optimizers';
 * import { llr } from '@ridgeline/smoothers';
 *
 * const data = dataset({ x: { t: [0, 1, 2, 3, 4, 5] }, y: [1, 3, 2, 5, 4, 7] });
 * const bandwidths = fixedBandwidth({ optimizer: quasiNewton() });
 * console.log(llr({ bandwidths }).fit(data).bandwidths);
 * ```
 */
export function fixedBandwidth(options: FixedBandwidthOptions = {}): BandwidthSelector {
  checkOptions('fixedBandwidth', options, {
    ...TUNING_RULES,
    b: rule.oneOrList(rule.nonNegative),
  });
  const name = 'FB';
  const { b } = options;
  if (b !== undefined) return { name, select: () => (typeof b === 'number' ? b : [...b]) };

  const { tune, bounds, exempt } = createTuner('fixedBandwidth', options, FIXED_DEFAULTS);
  return {
    name,
    exempt,
    select: (problem, context) => tune(createFixedFamily(bounds), problem, context),
  };
}

export function createFixedFamily(bounds: Bounds): BandwidthFamily<number> {
  return {
    parameterCount: 1,
    decodeBandwidths: ([fraction]) => interpolateLogScale(bounds, fraction),
  };
}
