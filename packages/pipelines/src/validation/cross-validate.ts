import {
  type Context,
  type Dataset,
  mean,
  type Regressor,
  RidgelineError,
  rngOf,
  sumOfSquares,
} from '@ridgeline/core';
import {
  checkOptions,
  computeHeldOutResiduals,
  dot,
  gatherValues,
  sumValues,
} from '@ridgeline/core/internal';
import { kFold, RESAMPLING_RULE, type Resampling } from './resampling.js';

export interface CrossValidationOptions {
  /** The resampling scheme. Default `kFold()`. */
  readonly resampling?: Resampling;
}

/** Held-out errors, pooled over all the folds and weighted as the runs are. */
export interface CrossValidation {
  /** The row of each held-out prediction. A row may be repeated or absent. */
  readonly rows: readonly number[];
  /** y minus each held-out prediction. */
  readonly residuals: Float64Array;
  readonly mse: number;
  readonly rmse: number;
  /** The standard error of `rmse`, from the spread of the squared errors. */
  readonly rmseError: number;
  readonly mae: number;
  /** 1 - mse / variance of y; negative when the mean does better. Undefined for a constant y. */
  readonly r2: number | undefined;
  /** The correlation of y with its predictions. Undefined when either is constant. */
  readonly r: number | undefined;
}

/**
 * Estimates prediction error by resampling. The regressor is refitted in every fold, so its tuning
 * is cross-validated too.
 *
 * @param regressor - The regressor to evaluate.
 * @param data - The runs.
 * @param options - The resampling scheme. Default: 10-fold.
 * @param context - The random stream and abort signal. Default: a fixed seed.
 * @returns The held-out residuals and their pooled statistics.
 * @throws `RidgelineError` with code `invalid-option` if an option is invalid, or `too-few-runs` if
 *   no fold has both training and test runs. Errors from `regressor.fit` propagate.
 * @example
 * ```ts
 * import { dataset } from '@ridgeline/core';
 * import { crossValidate } from '@ridgeline/pipelines';
 * import { ols } from '@ridgeline/smoothers';
 *
 * const data = dataset({ x: { t: [0, 1, 2, 3, 4, 5] }, y: [1, 3, 2, 5, 4, 7] });
 * console.log(crossValidate(ols({ terms: 'linear' }), data).rmse);
 * ```
 */
export function crossValidate(
  regressor: Regressor,
  data: Dataset,
  options: CrossValidationOptions = {},
  context?: Context,
): CrossValidation {
  checkOptions('crossValidate', options, { resampling: RESAMPLING_RULE });
  const { resampling = kFold() } = options;
  const rng = rngOf(context);
  const foldResults: { rows: readonly number[]; residuals: Float64Array }[] = [];
  for (const fold of resampling.split(data, rng.fork('folds'))) {
    context?.signal?.throwIfAborted();
    if (fold.test.length === 0 || fold.train.length === 0) continue;
    const foldContext = { rng: rng.fork('fit', foldResults.length), signal: context?.signal };
    foldResults.push({
      rows: fold.test,
      residuals: computeHeldOutResiduals(regressor, data, fold, foldContext),
    });
  }
  if (foldResults.length === 0) {
    throw new RidgelineError(
      'too-few-runs',
      `The resampling "${resampling.name}" leaves none of the ${data.n} runs to test. Add runs, or use another.`,
    );
  }
  return poolResiduals(
    data,
    foldResults.flatMap(({ rows }) => rows),
    Float64Array.from(foldResults.flatMap(({ residuals }) => [...residuals])),
  );
}

/** Computes the pooled error statistics of the held-out `residuals` of `rows`. */
export function poolResiduals(
  data: Dataset,
  rows: readonly number[],
  residuals: Float64Array,
): CrossValidation {
  const y = gatherValues(data.y, rows);
  const weights = Float64Array.from(rows, (row) => data.weights?.[row] ?? 1);
  const squares = residuals.map((residual) => residual * residual);
  const mse = mean(squares, weights);
  const rmse = Math.sqrt(mse);
  const totalWeight = sumValues(weights);
  const centreValues = (values: Float64Array): Float64Array => {
    const centre = mean(values, weights);
    return values.map((value) => value - centre);
  };
  const [actual, predicted] = [y, y.map((value, index) => value - residuals[index])].map(
    centreValues,
  );
  const [total, explained] = [actual, predicted].map((values) => sumOfSquares(values, weights));
  // Repeated predictions of a row are not independent samples, so only distinct rows are counted.
  const mseError = Math.sqrt(
    sumOfSquares(squares, weights, mse) / totalWeight / Math.max(new Set(rows).size - 1, 1),
  );
  return {
    rows,
    residuals,
    mse,
    rmse,
    rmseError: rmse && mseError / (2 * rmse),
    mae: mean(residuals.map(Math.abs), weights),
    r2: total > 0 ? 1 - (mse * totalWeight) / total : undefined,
    r:
      total > 0 && explained > 0
        ? dot(actual, predicted, weights) / Math.sqrt(total * explained)
        : undefined,
  };
}
