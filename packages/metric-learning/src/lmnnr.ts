import type { Regressor } from '@ridgeline/core';
import { checkOptions, rule } from '@ridgeline/core/internal';
import {
  createLearner,
  LEARNER_RULES,
  type LearnedMetricModel,
  type LearnerOptions,
  type LearningMethod,
  PAPER_BOUNDS,
} from './learner.js';
import { createMarginTermsEvaluator, type MarginTerms } from './margin.js';

/** The options of `lmnnr`. */
export interface LmnnrOptions extends LearnerOptions {
  /** Combines the criteria into one objective (equation 8). Default F1 + sqrt(F2), equation 12. */
  readonly combine?: (terms: MarginTerms) => number;
  /** The multiple of F3 that is added to the result of `combine`. Default 0. */
  readonly regularization?: number;
  /** The constant in the denominator of equation 10. Default 1e-6. */
  readonly epsilon?: number;
}

const METHOD: Omit<LearningMethod, 'createObjective'> = {
  name: 'lmnnr',
  k: 3,
  optimizationK: 3,
  bounds: PAPER_BOUNDS,
  scale: 'linear',
  placement: 'k-means',
};

const combineByEquation12 = ({ f1, f2 }: MarginTerms): number => f1 + Math.sqrt(f2);

/**
 * Creates a large-margin nearest-neighbour regressor. With `geneticAlgorithm()` it is the paper's
 * LMNNR-EA, and with `gradientDescent()` LMNNR-AGD. Its weights do not measure input importance.
 *
 * @param options - The optimizer, the neighbour counts, the prototypes and the objective.
 * See {@link LmnnrOptions} for the defaults.
 * @returns A regressor whose fitted model reports the learned weights and prototypes.
 * @throws `RidgelineError` with code `invalid-option` if `optimizer` is missing, or an option is
 * unknown or invalid. Its `fit` throws `too-few-runs` unless the runs outnumber 3, `k` and
 * `optimizationK` and have at least 2 and `prototypes` distinct settings; `too-large` for more than
 * 20,000 runs or 100 inputs; and `no-valid-fit` if the optimizer finds no finite objective value.
 * @example
 * ```ts
 * import { friedman1 } from '@ridgeline/datasets';
 * import { lmnnr } from '@ridgeline/metric-learning';
 * import { gradientDescent } from '@ridgeline/optimizers';
 *
 * const optimizer = gradientDescent({ starts: 2 });
 * const model = lmnnr({ optimizer }).fit(friedman1({ runs: 40, inputs: 6 }));
 * console.log(model.weights, model.search.value);
 * ```
 */
export function lmnnr(options: LmnnrOptions): Regressor<LearnedMetricModel> {
  checkOptions('lmnnr', options, {
    ...LEARNER_RULES,
    combine: rule.function,
    regularization: rule.nonNegative,
    epsilon: rule.positive,
  });
  const { combine = combineByEquation12, regularization = 0, epsilon = 1e-6 } = options;
  const createObjective: LearningMethod['createObjective'] = (training) => {
    const computeTerms = createMarginTermsEvaluator(training, epsilon);
    return (metrics) => {
      const terms = computeTerms(metrics);
      return combine(terms) + regularization * terms.f3;
    };
  };
  return createLearner({ ...METHOD, createObjective }, options);
}
