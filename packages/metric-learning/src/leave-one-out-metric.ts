import type { Regressor } from '@ridgeline/core';
import { checkOptions } from '@ridgeline/core/internal';
import {
  createLearner,
  LEARNER_RULES,
  type LearnedMetricModel,
  type LearnerOptions,
  type LearningMethod,
  PAPER_BOUNDS,
} from './learner.js';
import { createPredictionErrorObjective } from './prediction-error.js';

const METHOD: LearningMethod = {
  name: 'leaveOneOutMetric',
  optimizationK: 8,
  bounds: PAPER_BOUNDS,
  scale: 'log',
  placement: 'k-means',
  // Replicates are left out together: they would predict each other under every metric.
  createObjective(training) {
    const { points, means, masses } = training.runs.sites;
    return createPredictionErrorObjective(training, {
      points,
      y: means,
      weights: masses,
      isHeldOut: true,
    });
  },
};

/**
 * Creates a nearest-neighbour regressor that learns the metrics with the minimum leave-one-out
 * error. An input that does not help to predict the response gets a small weight, so the weights
 * measure input importance.
 *
 * @param options - The optimizer, the neighbour counts, the prototypes and the weight bounds.
 * See {@link LearnerOptions} for the defaults.
 * @returns A regressor whose fitted model reports the learned weights and prototypes.
 * @throws `RidgelineError` with code `invalid-option` if `optimizer` is missing, or an option is
 * unknown or invalid. Its `fit` throws `too-few-runs` unless the runs outnumber 3, `k` and
 * `optimizationK` and have at least 2 and `prototypes` distinct settings; `too-large` for more than
 * 20,000 runs or 100 inputs; and `no-valid-fit` if the optimizer finds no finite objective value.
 * @example
 * ```ts
 * import { friedman1 } from '@ridgeline/datasets';
 * import { leaveOneOutMetric } from '@ridgeline/metric-learning';
 * import { hillClimb } from '@ridgeline/optimizers';
 *
 * const optimizer = hillClimb({ starts: 2 });
 * const model = leaveOneOutMetric({ optimizer }).fit(friedman1({ runs: 40, inputs: 6 }));
 * console.log(model.k, model.weights);
 * ```
 */
export function leaveOneOutMetric(options: LearnerOptions): Regressor<LearnedMetricModel> {
  checkOptions('leaveOneOutMetric', options, LEARNER_RULES);
  return createLearner(METHOD, options);
}
