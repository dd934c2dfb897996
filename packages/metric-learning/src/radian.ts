import type { Regressor } from '@ridgeline/core';
import { checkOptions, rule } from '@ridgeline/core/internal';
import {
  createLearner,
  LEARNER_RULES,
  type LearnedMetricModel,
  type LearnerOptions,
  type LearningMethod,
} from './learner.js';
import { createPredictionErrorObjective } from './prediction-error.js';

/** The options of `radian`. */
export interface RadianOptions extends LearnerOptions {
  /** The maximum perturbation of a coded input: the epsilon of equation 15. Default 0.001. */
  readonly noise?: number;
  /** Whether the coded response is perturbed in the same way. Default true. */
  readonly noisyOutput?: boolean;
}

const METHOD: Omit<LearningMethod, 'createObjective'> = {
  name: 'radian',
  k: 3,
  optimizationK: 3,
  // The paper has no bounds, but its short steps keep the weights near their start. A thorough
  // search suppresses the noise by giving inputs with few levels almost no weight, and then
  // predicts badly.
  bounds: [1, 10],
  scale: 'linear',
  placement: 'learned',
};

/**
 * Creates a RADIAN regressor, which learns the metrics that best predict a slightly perturbed copy
 * of the runs from the original runs. The paper's optimizer is `hillClimb`.
 *
 * @param options - The optimizer, the neighbour counts, the prototypes and the noise.
 * See {@link RadianOptions} for the defaults.
 * @returns A regressor whose fitted model reports the learned weights and prototypes.
 * @throws `RidgelineError` with code `invalid-option` if `optimizer` is missing, or an option is
 * unknown or invalid. Its `fit` throws `too-few-runs` unless the runs outnumber 3, `k` and
 * `optimizationK` and have at least 2 and `prototypes` distinct settings; `too-large` for more than
 * 20,000 runs or 100 inputs; and `no-valid-fit` if the optimizer finds no finite objective value.
 * @example
 * ```ts
 * import { friedman1 } from '@ridgeline/datasets';
 * import { radian } from '@ridgeline/metric-learning';
 * import { hillClimb } from '@ridgeline/optimizers';
 *
 * const optimizer = hillClimb({ starts: 2 });
 * const model = radian({ optimizer }).fit(friedman1({ runs: 40, inputs: 6 }));
 * console.log(model.weights, model.search.value);
 * ```
 */
export function radian(options: RadianOptions): Regressor<LearnedMetricModel> {
  checkOptions('radian', options, {
    ...LEARNER_RULES,
    noise: rule.number('a number above 0 and at most 1', (noise) => noise > 0 && noise <= 1),
    noisyOutput: rule.boolean,
  });
  const { noise = 0.001, noisyOutput = true } = options;
  const createObjective: LearningMethod['createObjective'] = (training) => {
    const { runs, rng } = training;
    const { sites, siteIndexes, coding, weights } = runs;
    const addNoise = (value: number): number => value + rng.uniform(-noise, noise);
    // A constant input is coded as 0 in every query, so it gets no noise.
    const points = sites.points.map((column, input) =>
      Float64Array.from(siteIndexes, (site) =>
        coding.lower[input] < coding.upper[input] ? addNoise(column[site]) : 0,
      ),
    );
    const y = noisyOutput ? runs.y.map(addNoise) : runs.y;
    return createPredictionErrorObjective(training, { points, y, weights, isHeldOut: false });
  };
  return createLearner({ ...METHOD, createObjective }, options);
}
