import { fitAcrossBlocks, type Regressor } from '@ridgeline/core';
import { checkOptions, requireSize, rule } from '@ridgeline/core/internal';
import { indexPoints } from '@ridgeline/numerics/internal';
import { createEuclideanMetric } from './metrics.js';
import { createNeighbourModel, NEIGHBOUR_COUNT_RULE, type NeighbourModel } from './model.js';
import type { Weighting } from './neighbour-average.js';
import { selectK } from './select-k.js';
import { gatherRuns } from './sites.js';

/** The options of `knn`. */
export interface KnnOptions {
  /** How many neighbours a prediction uses. By default, the number with the minimum PRESS. */
  readonly k?: number;
  /** How the neighbours are weighted. Default `inverse-square`. */
  readonly weights?: Weighting;
}

const LIMITS = { maxRunCount: 2_000_000, maxInputCount: 1000 };

/**
 * Creates a nearest-neighbour regressor that uses the Euclidean distance between inputs coded to
 * [0, 1].
 *
 * @param options - The neighbour count and the weighting. See {@link KnnOptions} for the defaults.
 * @returns A regressor whose fitted model reports the `k` that it uses.
 * @throws `RidgelineError` with code `invalid-option` if an option is unknown or invalid. Its `fit`
 * throws `too-few-runs` for fewer than 2 or `k` runs, and `too-large` for more than 2,000,000 runs
 * or 1,000 inputs.
 * @example
 * ```ts
 * import { dataset } from '@ridgeline/core';
 * import { knn } from '@ridgeline/metric-learning';
 *
 * const x = { temperature: [150, 160, 170, 180, 190, 200] };
 * const y = [61, 72, 78, 79, 74, 65];
 * const model = knn({ k: 2 }).fit(dataset({ x, y }));
 * console.log(model.predict([{ temperature: 175 }])); // approximately [78.5]
 * ```
 */
export function knn(options: KnnOptions = {}): Regressor<NeighbourModel> {
  checkOptions('knn', options, {
    k: NEIGHBOUR_COUNT_RULE,
    weights: rule.oneOf('uniform', 'inverse-square'),
  });
  const { k, weights: weighting = 'inverse-square' } = options;
  return {
    name: 'knn',
    fit(data, context) {
      const minRunCount = Math.max(k ?? 0, 2);
      requireSize(data, k ? `knn with k = ${k}` : 'knn', { minRunCount, ...LIMITS });
      return fitAcrossBlocks(data, (adjusted) => {
        const runs = gatherRuns(adjusted);
        const index = indexPoints(runs.sites.points);
        const settings = { weighting, metrics: createEuclideanMetric(adjusted.inputs.length) };
        const selectedK = k ?? selectK(adjusted, runs, index, settings, context);
        return createNeighbourModel(adjusted, runs, index, { k: selectedK, ...settings });
      });
    },
  };
}
