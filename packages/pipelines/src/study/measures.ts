import { type Dataset, type Model, type Regressor, type Rng, sumOfSquares } from '@ridgeline/core';
import { checkOptions, rule, SUMMARY_STATISTICS, zipObject } from '@ridgeline/core/internal';
import { intervalAtBest } from '@ridgeline/optimizers';
import { type CrossValidationOptions, crossValidate } from '../validation/cross-validate.js';
import { RESAMPLING_RULE } from '../validation/resampling.js';
import type { Direction, Truth } from './truth.js';

/** One model on one replicate. */
export interface Trial {
  readonly data: Dataset;
  readonly regressor: Regressor;
  /** Fitted to all the data when it is first read. */
  readonly model: Model;
  /** Undefined for real data. */
  readonly truth: Truth | undefined;
  /** The same stream for every model, so that their comparison is paired. */
  readonly rng: Rng;
}

/**
 * Computes a statistic of a trial, or undefined where it does not apply. `better` defaults to
 * `'lower'`.
 */
export interface Measure {
  (trial: Trial): number | undefined;
  readonly better?: 'lower' | 'higher' | 'neither';
}

type StatisticName = (typeof SUMMARY_STATISTICS)[number];

const PREFERRED_DIRECTIONS: Readonly<Partial<Record<string, Measure['better']>>> = {
  r: 'higher',
  r2: 'higher',
  adjustedR2: 'higher',
  predictedR2: 'higher',
  n: 'neither',
  edf: 'neither',
};

/**
 * Creates a measure that reads one statistic of the model's `summary()`.
 *
 * @param figure - The statistic's name, such as `'aic'`.
 * @returns The measure. It is undefined for a model that lacks the statistic.
 * @throws `RidgelineError` with code `invalid-option` if `figure` is not a summary statistic.
 * @example
 * ```ts
 * import { rippledPolynomial } from '@ridgeline/datasets';
 * import { fitStatistic, runStudy, study } from '@ridgeline/pipelines';
 * import { ols } from '@ridgeline/smoothers';
 *
 * const scenarios = { ripple: rippledPolynomial(1, 0.5).draw };
 * const measures = { value: fitStatistic('r2') };
 * const [summary] = await runStudy(study({ scenarios, models: { quadratic: ols() }, measures }));
 * console.log(summary.measures.value?.mean);
 * ```
 */
export function fitStatistic(figure: StatisticName): Measure {
  checkOptions(
    'fitStatistic',
    { figure },
    { figure: rule.required(rule.oneOf(...SUMMARY_STATISTICS)) },
  );
  return Object.assign(({ model }: Trial) => model.summary()[figure], {
    better: PREFERRED_DIRECTIONS[figure],
  });
}

export interface HeldOutErrorOptions extends CrossValidationOptions {
  /** The member of the `crossValidate` result to report. Default `rmse`. */
  readonly figure?: 'rmse' | 'mse' | 'mae' | 'r2' | 'r';
}

/**
 * Creates a measure of cross-validation error. Every model of a replicate uses the same folds.
 *
 * @param options - The resampling and the statistic. Default: 10-fold RMSE.
 * @returns The measure.
 * @throws `RidgelineError` with code `invalid-option` if an option is invalid.
 * @example
 * ```ts
 * import { rippledPolynomial } from '@ridgeline/datasets';
 * import { heldOutError, runStudy, study } from '@ridgeline/pipelines';
 * import { ols } from '@ridgeline/smoothers';
 *
 * const scenarios = { ripple: rippledPolynomial(1, 0.5).draw };
 * const measures = { value: heldOutError({ figure: 'mae' }) };
 * const [summary] = await runStudy(study({ scenarios, models: { quadratic: ols() }, measures }));
 * console.log(summary.measures.value?.mean);
 * ```
 */
export function heldOutError(options: HeldOutErrorOptions = {}): Measure {
  checkOptions('heldOutError', options, {
    resampling: RESAMPLING_RULE,
    figure: rule.oneOf('rmse', 'mse', 'mae', 'r2', 'r'),
  });
  const { resampling, figure = 'rmse' } = options;
  const measure: Measure = ({ regressor, data, rng }) =>
    crossValidate(regressor, data, { resampling }, { rng })[figure];
  return Object.assign(measure, { better: PREFERRED_DIRECTIONS[figure] });
}

/**
 * Creates a measure of the root mean square error against the true surface, at the scenario's test
 * points.
 *
 * @returns The measure. It is undefined for a scenario without `truth`.
 * @example
 * ```ts
 * import { rippledPolynomial } from '@ridgeline/datasets';
 * import { runStudy, study, truthError } from '@ridgeline/pipelines';
 * import { ols } from '@ridgeline/smoothers';
 *
 * const scenarios = { ripple: rippledPolynomial(1, 0.5).draw };
 * const measures = { value: truthError() };
 * const [summary] = await runStudy(study({ scenarios, models: { quadratic: ols() }, measures }));
 * console.log(summary.measures.value?.mean);
 * ```
 */
export function truthError(): Measure {
  return (trial) => {
    if (!trial.truth) return undefined;
    const { points, values } = trial.truth.sample();
    return Math.sqrt(sumOfSquares(values, undefined, trial.model.predict(points)) / values.length);
  };
}

export interface CoverageOptions {
  /** The direction of optimisation. Default `maximize`. */
  readonly goal?: Direction;
}

export interface RegretOptions extends CoverageOptions {
  /** Whether to divide by the truth's range over the domain. Default false: the units of y. */
  readonly relative?: boolean;
}

const GOAL_RULE = rule.oneOf('maximize', 'minimize');

/**
 * Creates a measure of regret: the gap between the true optimum in the domain and the true value at
 * the model's recommended settings.
 *
 * @param options - The goal and the scale. Default: maximise, in the units of y.
 * @returns The measure. It is undefined for a scenario without `truth`.
 * @throws `RidgelineError` with code `invalid-option` if an option is invalid.
 * @example
 * ```ts
 * import { rippledPolynomial } from '@ridgeline/datasets';
 * import { regret, runStudy, study } from '@ridgeline/pipelines';
 * import { ols } from '@ridgeline/smoothers';
 *
 * const scenarios = { ripple: rippledPolynomial(1, 0.5).draw };
 * const measures = { value: regret({ relative: true }) };
 * const [summary] = await runStudy(study({ scenarios, models: { quadratic: ols() }, measures }));
 * console.log(summary.measures.value?.mean);
 * ```
 */
export function regret(options: RegretOptions = {}): Measure {
  checkOptions('regret', options, { goal: GOAL_RULE, relative: rule.boolean });
  const { goal = 'maximize', relative = false } = options;
  return (trial) => {
    const { truth } = trial;
    if (!truth) return undefined;
    const gap = truth.best[goal]() - truth.at(truth.recommendedBy(trial.model, goal));
    const range = relative ? truth.best.maximize() - truth.best.minimize() : 1;
    return Math.max(goal === 'maximize' ? gap : -gap, 0) / (range || 1);
  };
}

/**
 * Creates a measure that is 1 if the 95% interval of `intervalAtBest` contains the true mean at the
 * recommended settings, and 0 otherwise.
 *
 * @param options - The goal. Default: maximise.
 * @returns The measure. It is undefined without `truth`, or for a model without intervals.
 * @throws `RidgelineError` with code `invalid-option` if an option is invalid.
 * @example
 * ```ts
 * import { rippledPolynomial } from '@ridgeline/datasets';
 * import { coverageAtBest, runStudy, study } from '@ridgeline/pipelines';
 * import { ols } from '@ridgeline/smoothers';
 *
 * const scenarios = { ripple: rippledPolynomial(1, 0.5).draw };
 * const measures = { value: coverageAtBest() };
 * const [summary] = await runStudy(study({ scenarios, models: { quadratic: ols() }, measures }));
 * console.log(summary.measures.value?.mean);
 * ```
 */
export function coverageAtBest(options: CoverageOptions = {}): Measure {
  checkOptions('coverageAtBest', options, { goal: GOAL_RULE });
  const { goal = 'maximize' } = options;
  const measure: Measure = (trial) => {
    const { truth, data } = trial;
    if (!truth || !trial.model.intervals) return undefined;
    const point = truth.recommendedBy(trial.model, goal);
    const interval = intervalAtBest(trial.model, zipObject(data.inputs, point), { goal });
    const value = truth.at(point);
    return interval && Number(interval[0] <= value && value <= interval[1]);
  };
  return Object.assign(measure, { better: 'neither' as const });
}

export function createDefaultMeasures(): Record<string, Measure> {
  return {
    r2: fitStatistic('r2'),
    edf: fitStatistic('edf'),
    gcv: fitStatistic('gcv'),
    truthError: truthError(),
  };
}
